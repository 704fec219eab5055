#include "core/base/random.h"
#include "core/evaluation/statistics.h"
#include "tests/support/test_registry.h"

#include <cmath>

using namespace leaven;

namespace {

/// Tries every way of giving signs to the differences' ranks.
double wilcoxonByEnumeration(const std::vector<double>& differences)
{
    std::vector<double> ranks;
    double observed = 0;
    for (const double difference : differences) {
        double rank = 0.5;
        for (const double other : differences)
            rank += std::abs(other) < std::abs(difference)    ? 1
                    : std::abs(other) == std::abs(difference) ? 0.5
                                                              : 0;
        ranks.push_back(rank);
        observed += std::copysign(rank, difference);
    }
    const unsigned ways = 1U << ranks.size();
    double asExtreme = 0;
    for (unsigned signs = 0; signs < ways; ++signs) {
        double sum = 0;
        for (std::size_t index = 0; index < ranks.size(); ++index)
            sum += (signs >> index & 1) != 0 ? ranks[index] : -ranks[index];
        asExtreme += std::abs(sum) >= std::abs(observed) ? 1 : 0;
    }
    return asExtreme / ways;
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void spreadIsThatOfASample()
    {
        const Spread spread = spreadOf(std::vector{1.0, 3.0, 5.0});
        QCOMPARE(spread.mean, 3.0);
        QCOMPARE(spread.deviation, 2.0);
        QCOMPARE(spread.standardError(), 2 / std::sqrt(3.0));
        QCOMPARE(spreadOf(std::vector{1.0}).deviation, 0.0);
    }

    void wilcoxonEqualsEnumerationWithTies()
    {
        Random random(1);
        for (std::size_t count = 1; count <= 12; ++count) {
            std::vector<double> differences(count);
            for (double& difference : differences)
                difference = double(random.below(9)) - 2.5;
            QCOMPARE(wilcoxonTest(differences), wilcoxonByEnumeration(differences));
        }
    }

    void wilcoxonDropsZeros()
    {
        QCOMPARE(wilcoxonTest(std::vector{0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 0.0}), 0.0625);
        QCOMPARE(wilcoxonTest(std::vector{0.0}), 1.0);
    }

    void approximationContinuesTheExactTest()
    {
        std::vector<double> differences;
        for (int rank = 1; rank <= 100; ++rank)
            differences.push_back(rank % 5 < 2 ? -rank : rank);
        const double exact = wilcoxonTest(differences);
        differences.push_back(0.5);
        QVERIFY(exact > 0.02 && std::abs(wilcoxonTest(differences) - exact) < 0.01);
    }
};

LEAVEN_TEST(StatisticsTest)
#include "statistics_test.moc"
