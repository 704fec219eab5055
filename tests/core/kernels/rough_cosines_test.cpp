#include "core/kernels/rough_cosines.h"
#include "tests/support/random_data.h"
#include "tests/support/targets.h"
#include "tests/support/test_registry.h"

#include <algorithm>
#include <set>

using namespace leaven;

class RoughCosinesTest : public QObject {
    Q_OBJECT

private slots:
    void leadingSumsHoldTheTrueLeaders()
    {
        test::forEachTarget([] {
            Random random(1);
            for (std::uint64_t trial = 0; trial < 200; ++trial) {
                // A narrow spread puts many sums within one rounding step of each other.
                const float spread = trial % 2 == 0 ? 1 : 0.03F;
                Matrix cosines = test::randomMatrix(2, 1 + random.below(1500), trial);
                for (float& value : cosines.values())
                    value *= spread;
                std::vector rows(2, std::vector<std::uint8_t>(kernels::roughPadded(cosines.columns()), 255));
                kernels::roughen(cosines[0], rows[0].data());
                kernels::roughen(cosines[1], rows[1].data());
                const std::size_t wanted = random.below(trial % 5 == 0 ? 2000 : 50);
                std::vector<WordId> places;
                kernels::findLeadingSums(rows[0], rows[1], wanted, places);
                const std::set found(places.begin(), places.end());
                QCOMPARE(found.size(), places.size());
                QVERIFY(found.empty() || *found.rbegin() < cosines.columns());
                QVERIFY(spread < 1 || found.size() <= 2 * wanted + 20);

                std::vector<float> rough(cosines.columns());
                kernels::scaleRoughSums(rows[0], rows[1], 1 / kernels::roughScale, rough);
                std::vector<ScoredWord> plain;
                for (WordId word = 0; word < cosines.columns(); ++word) {
                    plain.push_back({word, cosines[0][word] + cosines[1][word]});
                    QCOMPARE_LT(std::abs(rough[word] - plain.back().score), 1.001F / kernels::roughScale);
                }
                std::ranges::sort(plain, stronger);
                for (const ScoredWord& word : std::span(plain).first(std::min(wanted, plain.size())))
                    QVERIFY(word.score <= 0 || found.contains(word.word));
            }
        });
    }
};

LEAVEN_TEST(RoughCosinesTest)
#include "rough_cosines_test.moc"
