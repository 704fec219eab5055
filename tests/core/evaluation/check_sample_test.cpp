#include "core/evaluation/check_sample.h"
#include "core/evaluation/verdict.h"
#include "tests/support/planted_runs.h"
#include "tests/support/test_registry.h"

using namespace leaven;

class CheckSampleTest : public QObject {
    Q_OBJECT

private slots:
    void aSmallRunIsTakenWhole()
    {
        const auto run = test::fitPlanted(test::plantedSettings());
        const CheckSample sample(*run, run->topics->usedRows);
        QCOMPARE(&sample.run(), run.get());
        QCOMPARE(describeSample({.stability = measureStability(*run, 1)}), "");
    }

    void aSampleKeepsEachRowTogetherAndFollowsTheSeed()
    {
        Table table{{{"id"}, {"text"}}};
        const char* texts[] = {"lost bag claim", "the", "slow refund money", "airport bag", "refund claim"};
        for (std::size_t row = 0; row < 1000; ++row) {
            table.columns[0].cells.append(std::to_string(row));
            table.columns[1].cells.append(texts[row % 5]);
        }
        Pipeline pipeline(
            std::make_shared<const Dataset>(makeDataset("a", table, {.textColumns = {"text"}})));
        const auto run = pipeline.fit(test::plantedSettings("none", 2));
        const CheckSample sample(*run, 200);
        const Run& taken = sample.run();
        QCOMPARE(sample.sampledRows(), 200U);
        int late = 0;
        for (std::size_t index = 0; index < 200; ++index) {
            const std::size_t row = std::stoul(std::string(taken.dataset->table.columns[0].cells[index]));
            QCOMPARE(taken.dataset->texts[index], texts[row % 5]);
            QVERIFY(std::ranges::equal(taken.corpus->documents[index], run->corpus->documents[row]));
            QVERIFY(taken.corpus->documents.length(index) > 0);
            QCOMPARE(taken.topics->mainTopics[index], run->topics->mainTopics[row]);
            QCOMPARE(taken.dataset->texts[taken.corpus->firstCopy[index]], texts[row % 5]);
            late += row >= 500 ? 1 : 0;
        }
        QVERIFY(late > 70 && late < 130);
        QVERIFY(CheckSample(*run, 200).run().dataset->table == taken.dataset->table);
        const auto other = pipeline.fit(test::plantedSettings("none", 2, 2));
        QVERIFY(CheckSample(*other, 200).run().dataset->table != taken.dataset->table);
    }

    void wordsThatAreRareInTheSampleAreDropped()
    {
        Table table{{{"text"}}};
        for (int row = 0; row < 24'000; ++row)
            table.columns[0].cells.append("often" + std::to_string(row % 2400) + " seldom" +
                                          std::to_string(row / 3));
        Settings settings = test::plantedSettings("none", 2);
        settings.cleaning.minCount = 3;
        settings.model.iterations = 1;
        const auto run = Pipeline(std::make_shared<const Dataset>(makeDataset("a", table, {}))).fit(settings);
        const CheckSample sample(*run, 12'000);
        const Corpus& corpus = *sample.run().corpus;
        const std::size_t words = corpus.vocabulary().size();
        QVERIFY(words > 2400 && words < run->corpus->vocabulary().size() / 2);
        QVERIFY(corpus.vocabulary().find("often7"));
        QVERIFY(std::ranges::max(corpus.documents.values) < words);
        QCOMPARE(measureStability(sample.run(), 1).found.size(), 2U);
    }

    void theChecksOfALargeRunSayThatTheyTookASample()
    {
        Settings settings = test::plantedSettings("cofe");
        settings.expansion.scale = 2;
        settings.model.iterations = 5;
        const auto run = test::fitPlanted(settings, test::PlantedTopics(4, mostCheckedRows + 500, 4));
        const Assessment checks{.verdict = judgeExpansion(*run), .stability = measureStability(*run, 1)};
        QCOMPARE(checks.verdict.value().sampledRows, mostCheckedRows);
        QCOMPARE(checks.stability->found, std::vector(4, 1));
        QCOMPARE(describeSample(checks), "Checked on a random sample of 100,000 texts.");
    }
};

LEAVEN_TEST(CheckSampleTest)
#include "check_sample_test.moc"
