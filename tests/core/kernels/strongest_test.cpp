#include "core/base/random.h"
#include "core/kernels/strongest.h"
#include "tests/support/targets.h"
#include "tests/support/test_registry.h"

#include <algorithm>

using namespace leaven;

class StrongestTest : public QObject {
    Q_OBJECT

private slots:
    void equalsSortingEverything()
    {
        test::forEachTarget([] {
            Random random(1);
            for (int trial = 0; trial < 300; ++trial) {
                // Few levels make ties; some scores are zero or negative.
                const std::size_t levels = 2 + random.below(trial % 2 == 0 ? 10 : 100'000);
                std::vector<float> scores(random.below(3000));
                std::vector<ScoredWord> plain;
                for (WordId word = 0; word < scores.size(); ++word) {
                    scores[word] = float(random.below(levels)) - 0.5F * float(levels);
                    if (scores[word] > 0)
                        plain.push_back({word, scores[word]});
                }
                std::ranges::sort(plain, stronger);
                std::vector<ScoredWord> fast(random.below(trial % 3 == 0 ? 4000 : 100));
                plain.resize(std::min(plain.size(), fast.size()));
                fast.resize(kernels::selectStrongest(scores, {}, fast));
                QVERIFY(fast == plain);
                QVERIFY(scores.empty() ||
                        std::ranges::max_element(scores) ==
                            scores.begin() + std::ptrdiff_t(kernels::placeOfLargest(scores)));
            }
        });
    }

    void tiesGoToTheLowerWordWhateverItsPlace()
    {
        std::vector<ScoredWord> chosen(2);
        kernels::selectStrongest(std::vector{1.0F, 1.0F, 2.0F}, std::vector<WordId>{9, 4, 7}, chosen);
        QVERIFY(chosen == (std::vector<ScoredWord>{{7, 2}, {4, 1}}));
    }
};

LEAVEN_TEST(StrongestTest)
#include "strongest_test.moc"
