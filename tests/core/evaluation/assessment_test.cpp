#include "core/base/parallel.h"
#include "core/evaluation/held_out.h"
#include "core/evaluation/topic_matching.h"
#include "core/evaluation/verdict.h"
#include "core/expansion/cooccurrence.h"
#include "tests/support/planted_runs.h"
#include "tests/support/random_data.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

#include <fstream>
#include <set>

using namespace leaven;
using test::fitPlanted;
using test::plantedSettings;
using test::PlantedTopics;

namespace {

/// DREx on vectors that group the words rightly, or at random.
Verdict verdictWithVectors(const PlantedTopics& planted, const Matrix& vectors)
{
    const QTemporaryDir folder;
    Settings settings = plantedSettings("drex", int(planted.topics));
    settings.expansion.scale = 10;
    settings.expansion.vectors = folder.filePath("vectors.txt").toStdString();
    std::ofstream file(settings.expansion.vectors);
    for (std::size_t word = 0; word < vectors.rows(); ++word) {
        file << "zq" << char('a' + word / 676) << char('a' + word / 26 % 26) << char('a' + word % 26);
        for (const float value : vectors[word])
            file << ' ' << value;
        file << '\n';
    }
    file.close();
    return judgeExpansion(*fitPlanted(settings, planted)).value();
}

double meanGain(const HeldOut& heldOut, const Matrix& weights)
{
    return spreadOf(predictionGains(heldOut, weights)).mean;
}

} // namespace

class AssessmentTest : public QObject {
    Q_OBJECT

private slots:
    void hiddenWordsLeaveNoTraceInCopiesOrRepeats()
    {
        Documents documents = PlantedTopics().data.documents;
        const std::size_t originals = documents.size();
        for (std::size_t row = 0; row < originals; ++row) {
            std::vector<WordId> copy(documents[row].rbegin(), documents[row].rend());
            copy.push_back(copy.front());
            documents.append(copy);
        }
        std::set<RowIndex> rows;
        for (int round = 0; round < hidingRounds; ++round) {
            const HeldOut heldOut = hideWords(documents, 100, 1, round);
            QVERIFY(heldOut.words.size() > 90 && heldOut.words.size() < 150);
            for (const auto [row, word] : heldOut.words) {
                QVERIFY(row < originals && rows.insert(row).second);
                std::vector<WordId> rest = distinctWords(documents[row]);
                QCOMPARE(std::erase(rest, word), 1U);
                QCOMPARE(distinctWords(heldOut.documents[row]), rest);
                QCOMPARE(distinctWords(heldOut.documents[row + originals]), rest);
            }
        }
    }

    void scoreRewardsTrueTopicsAndNotFlatWeights()
    {
        const PlantedTopics planted(4, 2000);
        const HeldOut heldOut = hideWords(planted.data.documents, 100, 1);
        Matrix sharp(2000, 4, 0.001F);
        Matrix flat(2000, 4, 0.2F);
        Matrix wrong = sharp;
        for (std::size_t row = 0; row < sharp.rows(); ++row) {
            sharp[row][planted.topicOfDocument[row]] = 0.997F;
            flat[row][planted.topicOfDocument[row]] = 0.4F;
            wrong[row][row % 4] = 0.997F;
        }
        QVERIFY(meanGain(heldOut, sharp) > 0.8);
        QVERIFY(std::abs(meanGain(heldOut, flat) - meanGain(heldOut, sharp)) < 0.01);
        QVERIFY(meanGain(heldOut, wrong) < 0.01);
    }

    void goodVectorsHelpAndBadOnesHurt()
    {
        const PlantedTopics sparse(16, 1500, 2);
        QCOMPARE(verdictWithVectors(sparse, sparse.vectors).outcome, Verdict::Outcome::Helped);
        const Verdict bad = verdictWithVectors(PlantedTopics(), test::randomMatrix(100, 4, 9));
        QCOMPARE(bad.outcome, Verdict::Outcome::Hurt);
        QVERIFY(describeVerdict(bad).starts_with("Expansion hurt"));
    }

    void hiddenHashtagsDoNotGiveThemselvesAway()
    {
        // Each text has a hashtag that has nothing to do with its two other words, which are rare.
        Table table{{{"text"}}};
        Random random(1);
        const auto word = [&](std::size_t choices) {
            const std::size_t number = random.below(choices);
            return std::string{'z', char('a' + number / 676), char('a' + number / 26 % 26),
                               char('a' + number % 26)};
        };
        for (int row = 0; row < 1500; ++row)
            table.columns[0].cells.append("#tag" + word(4) + ' ' + word(2000) + ' ' + word(2000));
        Settings settings = plantedSettings("hashtags");
        settings.cleaning.minCount = 1;
        const auto dataset =
            std::make_shared<const Dataset>(makeDataset("tags.csv", table, {.textColumns = {"text"}}));
        QVERIFY(heldOutScore(*Pipeline(dataset).fit(settings)).value() < 0.05);
    }

    void noVerdictWithoutExpansionOrEnoughWords()
    {
        QVERIFY(!judgeExpansion(*fitPlanted(plantedSettings())));
        Settings unscaled = plantedSettings("cofe");
        unscaled.expansion.scale = 1;
        QVERIFY(!judgeExpansion(*fitPlanted(unscaled)));
        QVERIFY(!judgeExpansion(*fitPlanted(plantedSettings("cofe"), PlantedTopics(4, 30))));
    }

    void plantedTopicsAreStableAndShuffledWordsAreNot_data()
    {
        QTest::addColumn<QString>("expansion");
        QTest::addColumn<QString>("model");
        QTest::newRow("lda") << "none" << "lda";
        QTest::newRow("default") << "auto" << "auto";
    }

    void plantedTopicsAreStableAndShuffledWordsAreNot()
    {
        QFETCH(QString, expansion);
        QFETCH(QString, model);
        Settings settings = plantedSettings(expansion.toStdString());
        settings.model.method = model.toStdString();
        PlantedTopics planted;
        QVERIFY(std::ranges::min(measureStability(*fitPlanted(settings, planted)).found) >= 8);
        Random(1).shuffle(planted.data.documents.values);
        QVERIFY(std::ranges::max(measureStability(*fitPlanted(settings, planted)).found) <= 1);
    }

    void checksDoNotDependOnThreadsAndCanBeStopped()
    {
        const auto run = fitPlanted(plantedSettings("cofe", 7));
        withThreads(1, [&, gain = judgeExpansion(*run)->gain, found = measureStability(*run, 3).found] {
            QCOMPARE(judgeExpansion(*run)->gain, gain);
            QCOMPARE(measureStability(*run, 3).found, found);
        });
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, judgeExpansion(*run, {stop.get_token()}));
        QVERIFY_THROWS_EXCEPTION(Cancelled, measureStability(*run, 3, {stop.get_token()}));
    }

    void metricsSeePlantedTopics()
    {
        const Metrics metrics = measureRun(*fitPlanted(plantedSettings()));
        QCOMPARE(metrics.topics.size(), 4U);
        QCOMPARE(metrics.diversity, 1.0);
        QVERIFY(metrics.mean.npmi > 0.2 && *metrics.nmi > 0.9 && *metrics.macroF1 > 0.95);
    }

    void matchingIsGreedyAndKeepsLeftovers()
    {
        Matrix similarities(3, 2);
        std::ranges::copy(std::array{0.5F, 0.75F, 0.25F, 1.0F, 0.0F, 0.875F}, similarities.data());
        QVERIFY((matchGreedily(similarities) ==
                 std::vector<TopicMatch>{{1, 1, 1}, {0, 0, 0.5}, {2, noTopic, 0}}));
    }

    void comparisonFollowsTopicsAcrossSeedsMergesAndVocabularies()
    {
        const auto first = fitPlanted(plantedSettings());
        const auto second = fitPlanted(plantedSettings("none", 4, 2));
        const RunComparison same = compareRuns(*first, *first->topics, *second, *second->topics);
        QVERIFY(same.sameTexts && same.rowsMoved < 10 && same.leftPurity > 0.9);
        QVERIFY(same.pairs.size() == 4 && same.pairs.back().similarity > 0.95);

        const Topics merged = describeTopics(*first, {{3, {.mergedInto = 0}}});
        const RunComparison fewer = compareRuns(*first, *first->topics, *first, merged);
        const TopicComparison& leftOver = fewer.pairs.back();
        QVERIFY(fewer.pairs.size() == 4 && leftOver.right == noTopic && leftOver.lost == leftOver.leftWords);
        QCOMPARE(leftOver.rowsMoved.size(), first->topics->list[std::size_t(leftOver.left)].rows);

        const auto longer = fitPlanted(plantedSettings(), PlantedTopics(4, 100, 60, 5));
        const RunComparison other = compareRuns(*first, *first->topics, *longer, *longer->topics);
        QVERIFY(!other.sameTexts && other.rowsCompared == 0);
        QVERIFY(other.pairs.back().similarity > 0.9 && other.leftPurity > 0.8);
    }
};

LEAVEN_TEST(AssessmentTest)
#include "assessment_test.moc"
