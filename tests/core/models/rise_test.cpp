#include "core/expansion/rise_vectors.h"
#include "core/io/word_vectors.h"
#include "core/models/cluster_tree.h"
#include "core/models/rise.h"
#include "core/project/pipeline.h"
#include "tests/support/planted_topics.h"
#include "tests/support/random_data.h"
#include "tests/support/test_registry.h"

#include <algorithm>
#include <numeric>

using namespace leaven;

class RiseTest : public QObject {
    Q_OBJECT

private slots:
    void findsPlantedTopicsAndHowManyThereAre()
    {
        for (const std::size_t topics : {3, 7, 12}) {
            const test::PlantedTopics planted(topics, 150 * topics, 6, topics);
            const auto run = Pipeline(planted.dataset()).fit({});
            QVERIFY(run->topicsWereChosen);
            QCOMPARE(run->model.topicCount(), topics);
            QVERIFY(planted.agreement(run->weights) > 0.97);
        }
    }

    void aLargeCorpusSettlesOnASampleAndEndsOnEveryText()
    {
        const test::PlantedTopics planted(5, 160'000, 5);
        TrainingSet data = planted.data;
        // The last texts bring a word each, so the sample lacks some of those words.
        constexpr std::size_t rareWords = 100;
        for (std::size_t i = 0; i < rareWords; ++i)
            data.documents[data.documents.size() - 1 - i][0] = WordId(data.vocabularySize++);
        Matrix vectors(data.vocabularySize, planted.vectors.columns());
        std::ranges::copy(planted.vectors.values(), vectors.data());
        for (const int iterations : {1, 40}) {
            const FittedModel model =
                test::fitAll(riseModelMethod(), {data, {.topics = 5, .iterations = iterations}, {}, vectors});
            QCOMPARE_GT(planted.agreement(riseModelMethod().place(model, data, {})), 0.95);
            for (std::size_t word = planted.data.vocabularySize; word < data.vocabularySize; ++word)
                QCOMPARE_GT(std::ranges::max(model.wordTopic[word]),
                            3 * std::ranges::min(model.wordTopic[word]));
        }
    }

    void neverReadsLabels()
    {
        const auto labelled = test::PlantedTopics().dataset();
        const auto plain =
            std::make_shared<const Dataset>(makeDataset("plain.csv", {{labelled->table.columns[0]}}, {}));
        QVERIFY(Pipeline(labelled).fit({})->weights == Pipeline(plain).fit({})->weights);
    }

    void scaleChangesTheResult()
    {
        Pipeline pipeline(test::PlantedTopics().dataset());
        const auto plain = pipeline.fit({.expansion = {.scale = 1}, .model = {.topics = 4}});
        const auto expanded = pipeline.fit({.expansion = {.scale = 8}, .model = {.topics = 4}});
        QVERIFY(expanded->tokens > 3 * plain->tokens);
        QVERIFY(expanded->weights != plain->weights);
    }

    void leadingWordsAreInTheTopicsTexts()
    {
        const auto run =
            Pipeline(std::make_shared<const Dataset>(sampleDataset())).fit({.expansion = {.scale = 20}});
        for (const Topic& topic : run->topics->list) {
            for (const TopicWord& word : std::span(topic.words).first(5))
                QVERIFY(word.ownCount > 0 && !word.mostlyAdded);
        }
    }

    void trustsOnlyVectorsThatTheCorpusBearsOut()
    {
        const test::PlantedTopics planted(10, 4000, 7);
        const auto shareOf = [&](const Matrix& values, double coverage) {
            return riseVectors(planted.data.documents, planted.data.vocabularySize,
                               {.values = values, .coverage = coverage}, {})
                .externalShare;
        };
        QCOMPARE(shareOf(planted.vectors, 1), 0.5);
        QCOMPARE(shareOf(planted.vectors, 0.4), 0.0);
        QVERIFY(shareOf(test::randomMatrix(planted.vectors.rows(), 16, 9), 1) < 0.15);
    }

    void seedWordsChooseTheTopicsNumbers()
    {
        const test::PlantedTopics planted;
        const Matrix none;
        const ModelSettings settings{.topics = 4, .iterations = 30};
        const FittedModel model =
            test::fitAll(riseModelMethod(), {planted.data, settings, none, none, {{3, 7, 2}, {0, 2, 3}}});
        QVERIFY(model.wordTopic[11][0] > 0.02 && model.wordTopic[10][1] > 0.02);
    }

    void copesWithTinyCorpora()
    {
        const std::vector<std::vector<std::string>> corpora{
            {"apple"}, {"apple pear", "plum"}, std::vector<std::string>(30, "apple pear")};
        for (const auto& texts : corpora) {
            Table table{{{"text"}}};
            for (const std::string& text : texts)
                table.columns[0].cells.append(text);
            Pipeline pipeline(std::make_shared<const Dataset>(makeDataset("tiny.txt", table, {})));
            for (const std::optional<int> topics :
                 {std::optional<int>(), std::optional(1), std::optional(int(texts.size()))}) {
                const auto run = pipeline.fit({.cleaning = {.minCount = 1}, .model = {.topics = topics}});
                for (std::size_t row = 0; row < texts.size(); ++row)
                    QVERIFY(std::abs(std::accumulate(run->weights[row].begin(), run->weights[row].end(),
                                                     -1.0)) < 1e-4);
            }
        }
    }

    void treeEqualsTryingEveryPair()
    {
        const Matrix points = test::randomMatrix(25, 6, 4);
        const auto dot = [](std::span<const float> a, std::span<const float> b) {
            return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
        };
        Matrix products(25, 25);
        for (std::size_t cell = 0; cell < products.values().size(); ++cell)
            products.values()[cell] = float(dot(points[cell / 25], points[cell % 25]));
        const ClusterTree tree(products, 2, {});

        const auto worthOf = [&](const std::vector<TopicId>& groups) {
            Matrix sums(25, 6);
            for (std::size_t cell = 0; cell < points.values().size(); ++cell)
                sums[std::size_t(groups[cell / 6])][cell % 6] += points.values()[cell];
            double worth = 0;
            for (std::size_t group = 0; group < 25; ++group)
                worth += std::sqrt(dot(sums[group], sums[group]));
            return worth;
        };
        for (TopicId count = 25; count > 2; --count) {
            double best = 0;
            for (TopicId from = 2; from < count; ++from) {
                for (TopicId into = 0; into < from; ++into) {
                    std::vector<TopicId> groups = tree.cut(std::size_t(count));
                    std::ranges::replace(groups, from, into);
                    best = std::max(best, worthOf(groups));
                }
            }
            const std::vector<TopicId> next = tree.cut(std::size_t(count) - 1);
            QVERIFY(next[0] == 0 && next[1] == 1);
            QVERIFY(std::abs(worthOf(next) - best) < 1e-4 &&
                    std::abs(tree.worth(std::size_t(count) - 1) - best) < 1e-4);
        }
    }
};

LEAVEN_TEST(RiseTest)
#include "rise_test.moc"
