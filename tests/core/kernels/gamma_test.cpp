#include "core/kernels/gamma.h"
#include "tests/support/targets.h"
#include "tests/support/test_registry.h"

#include <algorithm>
#include <random>

using namespace leaven;

class GammaTest : public QObject {
    Q_OBJECT

private slots:
    void drawsAreDistributedAsTheStandardLibrarys()
    {
        constexpr std::size_t count = 40'001;
        for (const float shape : {0.01F, 0.3F, 1.01F, 7.0F, 30'000.0F}) {
            std::mt19937_64 engine(1);
            std::gamma_distribution<double> gamma(shape);
            std::vector<double> plain(count);
            std::ranges::generate(plain, [&] { return gamma(engine); });
            std::ranges::sort(plain);
            test::forEachTarget([&] {
                std::vector<float> draws(count, shape);
                Random random(2);
                kernels::drawGammas(draws, random);
                std::ranges::sort(draws);
                QVERIFY(draws.front() > 0);
                // Kolmogorov and Smirnov's distance, above the floor on tiny draws.
                for (std::size_t rank = 0; rank < count; rank += 100) {
                    const auto plainRank =
                        double(std::ranges::lower_bound(plain, draws[rank]) - plain.begin());
                    QVERIFY(draws[rank] < 1e-18F || std::abs(plainRank - double(rank)) / count < 0.015);
                }
            });
        }
    }
};

LEAVEN_TEST(GammaTest)
#include "gamma_test.moc"
