#include "core/base/parallel.h"
#include "core/evaluation/added_words.h"
#include "core/evaluation/label_scores.h"
#include "tests/support/random_data.h"
#include "tests/support/test_registry.h"

#include <cmath>
#include <numeric>

using namespace leaven;

class LabelScoresTest : public QObject {
    Q_OBJECT
    using Labels = std::vector<std::int32_t>;

private slots:
    void mutualInformationFollowsItsEquation()
    {
        QCOMPARE(normalizedMutualInformation(Labels{0, 0, 1, 1, -1}, Labels{5, 5, -1, -1, 5}), 1.0);
        QVERIFY(normalizedMutualInformation(Labels{0, 0, 1, 1}, Labels{0, 1, 0, 1}) < 1e-12);
        // Entropies of 1 and 1.5 bits, of which 1 is shared.
        QCOMPARE(normalizedMutualInformation(Labels{0, 0, 1, 1}, Labels{0, 0, 1, 2}), 0.8);
    }

    void macroF1WeighsClassesAlike()
    {
        const ClassScores scores = scorePredictions(Labels{0, 0, 0, 1}, Labels{0, 0, 0, 0});
        QCOMPARE(scores.accuracy, 0.75);
        QCOMPARE(scores.macroF1, 3.0 / 7);
    }

    void classifierLearnsACurvedBoundaryButNotNoise()
    {
        const Matrix points = test::randomMatrix(400, 2, 1);
        Labels ring;
        Labels noise;
        for (std::size_t row = 0; row < points.rows(); ++row) {
            ring.push_back(std::hypot(points[row][0], points[row][1]) < 0.8F ? 0 : 1);
            noise.push_back(std::int32_t(Random(row).below(2)));
        }
        const ClassScores scores = *crossValidate(points, ring);
        QVERIFY(scores.macroF1 > 0.93);
        QVERIFY(crossValidate(points, noise)->accuracy < 0.6);
        double onOneThread = 0;
        withThreads(1, [&] { onOneThread = crossValidate(points, ring)->macroF1; });
        QCOMPARE(onOneThread, scores.macroF1);
    }

    void classifierDeclinesWhatIsNoLabel()
    {
        const Matrix points = test::randomMatrix(50, 2, 1);
        Labels labels(points.rows());
        QVERIFY(!crossValidate(points, labels));
        std::iota(labels.begin(), labels.end(), 0);
        QVERIFY(!crossValidate(points, labels));
    }

    void addedWordsAreCountedByLabel()
    {
        const AddedWords added{{{7}, {3}, {3}, {5}, {5}, {3}}, {0, 2, 4, 6}};
        const MostAdded most = mostAddedWords(added, {{"x", "y"}, {0, 1, -1}}, 2);
        QVERIFY((most.overall == std::vector<WordCount>{{3, 3}, {5, 2}}));
        QVERIFY((most.byLabel[0] == std::vector<WordCount>{{3, 1}, {7, 1}}));
        QVERIFY((most.byLabel[1] == std::vector<WordCount>{{3, 1}, {5, 1}}));
    }
};

LEAVEN_TEST(LabelScoresTest)
#include "label_scores_test.moc"
