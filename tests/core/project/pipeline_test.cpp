#include "core/base/error.h"
#include "core/project/pipeline.h"
#include "tests/support/planted_topics.h"
#include "tests/support/test_registry.h"

using namespace leaven;

class PipelineTest : public QObject {
    Q_OBJECT

private slots:
    void aStageIsRecomputedOnlyWhenItsInputsChange()
    {
        Pipeline pipeline(m_dataset);
        Settings settings{.expansion = {.method = "blend", .scale = 2},
                          .model = {.method = "lda", .topics = 4, .iterations = 5}};
        const auto first = pipeline.fit(settings);
        settings.model.topics = 5;
        QVERIFY(pipeline.fit(settings)->added == first->added);
        settings.expansion.scale = 3;
        const auto scaled = pipeline.fit(settings);
        QVERIFY(scaled->added != first->added);
        QVERIFY(scaled->expander == first->expander && scaled->vectors == first->vectors);
        settings.cleaning.minCount = 20;
        QVERIFY(pipeline.fit(settings)->embedding != first->embedding);
    }

    void aRunsStagesServeANewPipeline()
    {
        const auto run = Pipeline(m_dataset).fit({});
        const auto again = Pipeline(*run).fit(run->settings);
        QVERIFY(again->added == run->added && again->vectors == run->vectors);
        QVERIFY(again->weights == run->weights);
    }

    void watchingChangesNothingAndStoppingKeepsTheModel()
    {
        Pipeline pipeline(m_dataset);
        const auto watched =
            pipeline.fit(m_lda, {}, [](const SweepState& state) { return liveWords(state, 5).size() == 4; });
        QVERIFY(!watched->stoppedEarly && watched->trace.size() > 10);
        QVERIFY(watched->weights == pipeline.fit(m_lda)->weights);

        const auto stopped = pipeline.fit(m_lda, {}, [](const SweepState& state) { return state.done < 7; });
        QVERIFY(stopped->stoppedEarly);
        QCOMPARE(stopped->sweeps, 7);
        QCOMPARE(stopped->topics->usedRows, m_dataset->rowCount());
    }

    void aCancelledStageLeavesThePipelineUsable()
    {
        for (const Stage stage : {Stage::Vectors, Stage::Expanding, Stage::Choosing, Stage::Fitting}) {
            Pipeline pipeline(m_dataset);
            std::stop_source source;
            const Job job{source.get_token(), [&](const Progress& progress) {
                              if (progress.stage == stage)
                                  source.request_stop();
                          }};
            QVERIFY_THROWS_EXCEPTION(Cancelled, pipeline.fit({}, job));
            QCOMPARE(pipeline.fit({})->model.topicCount(), 4U);
        }
    }

    void impossibleSettingsAreRefused()
    {
        Pipeline pipeline(m_dataset);
        for (const Settings& settings :
             std::vector<Settings>{{.expansion = {.scale = 21}},
                                   {.expansion = {.method = "magic"}},
                                   {.expansion = {.method = "wntm"}, .model = {.method = "btm"}},
                                   {.model = {.topics = 0}},
                                   {.model = {.topics = 401}},
                                   {.model = {.alpha = 0.0}}})
            QVERIFY_THROWS_EXCEPTION(Error, pipeline.fit(settings));
    }

    void mergingAddsUpAndKeepsTheNumbers()
    {
        const auto run = Pipeline(m_dataset).fit(m_lda);
        const std::vector<Topic>& before = run->topics->list;
        const Topics merged =
            describeTopics(*run, {{0, {.mergedInto = 1}}, {1, {.mergedInto = 3}}, {2, {.name = "Mine"}}});
        QCOMPARE(merged.list[0].mergedInto, 3);
        QCOMPARE(merged.list[0].rows, 0U);
        QCOMPARE(merged.list[2].name, "Mine");
        QVERIFY(merged.list[3].rows >= before[0].rows + before[1].rows + before[3].rows);
        QVERIFY(std::abs(merged.list[2].share + merged.list[3].share - 1) < 1e-9);
        double probability = 0;
        for (std::size_t word = 0; word < merged.wordTopic.rows(); ++word)
            probability += merged.wordTopic[word][3];
        QVERIFY(std::abs(probability - 1) < 1e-4);
    }

    void labelsAreLaidOverKnownTopicsAsIfDescribedAnew()
    {
        const auto run = Pipeline(m_dataset).fit(m_lda);
        const Topics known =
            describeTopics(*run, {{0, {.name = "Old", .mergedInto = 1}}, {1, {.name = "Old"}}});
        for (const TopicId into : {noTopic, 1, 2}) {
            const TopicEdits edits{{0, {.mergedInto = into}}, {3, {"Mine", "A note", true}}};
            const auto quick = editedTopics(*run, edits, &known);
            const Topics plain = describeTopics(*run, edits);
            QVERIFY(quick->weights == plain.weights && quick->mainTopics == plain.mainTopics);
            QVERIFY(std::ranges::equal(quick->list, plain.list, [](const Topic& a, const Topic& b) {
                return a.name == b.name && a.note == b.note && a.junk == b.junk && a.rows == b.rows;
            }));
            QCOMPARE(quick->weights.values().data() == run->weights.values().data(), into == noTopic);
        }
    }

    void topicsAreNamedByTheirPhrasesAndQuoteTheirOwnTexts()
    {
        Table table{{{"text"}}};
        for (int i = 0; i < 10; ++i) {
            for (const char* text : {"lost bag claim", "airport lost bag", "lost bag", "refund money",
                                     "slow refund", "money slow refunds"})
                table.columns[0].cells.append(text);
        }
        const auto run = Pipeline(std::make_shared<const Dataset>(makeDataset("named.txt", table, {})))
                             .fit({.model = {.topics = 2}});
        const Topic& bags = run->topics->list[std::size_t(run->topics->mainTopics[0])];
        QVERIFY2(bags.name.starts_with("Lost bag, "), bags.name.c_str());
        QVERIFY(!bags.typicalRows.empty());
        for (const RowIndex row : bags.typicalRows)
            QVERIFY(row < 3);
    }

private:
    std::shared_ptr<const Dataset> m_dataset = test::PlantedTopics().dataset();
    Settings m_lda{.expansion = {.method = "cofe", .scale = 2},
                   .model = {.method = "lda", .topics = 4, .iterations = 60}};
};

LEAVEN_TEST(PipelineTest)
#include "pipeline_test.moc"
