#include "core/base/error.h"
#include "core/expansion/expansion_methods.h"
#include "core/kernels/strongest.h"
#include "core/text/corpus.h"
#include "tests/support/planted_topics.h"
#include "tests/support/test_registry.h"

using namespace leaven;

class PoolingTest : public QObject {
    Q_OBJECT

    /// The pooled documents as text, sorted. A row is a text and its author.
    static QStringList pooled(std::string_view key,
                              const std::vector<std::pair<const char*, const char*>>& rows,
                              const char* group = "author")
    {
        Table table{{{"text"}, {"author"}}};
        for (const auto& [text, author] : rows) {
            table.columns[0].cells.append(text);
            table.columns[1].cells.append(author);
        }
        const Dataset dataset =
            makeDataset("tweets.csv", table, {.textColumns = {"text"}, .groupColumn = group});
        const Corpus corpus = buildCorpus(
            dataset.texts,
            {.language = "en", .minCount = 1, .hashtags = TokenRule::Drop, .countDuplicatesOnce = true});
        const TrainingSet set = expansionMethod(key).pool({dataset, corpus, {}, 1}, {});
        QStringList documents;
        for (std::size_t index = 0; index < set.documents.size(); ++index) {
            QStringList words;
            for (const WordId word : set.documents[index])
                words << QString::fromStdString(corpus.vocabulary()[word]);
            documents << words.join(' ');
        }
        documents.sort();
        return documents;
    }

private slots:
    void textsJoinEachOfTheirHashtags()
    {
        const QStringList expected{"goal", "rain goal", "rain snow", "train"};
        QCOMPARE(pooled("hashtags", {{"rain #Weather #news", ""},
                                     {"snow #weather #weather", ""},
                                     {"goal #news #sport", ""},
                                     {"train", ""},
                                     {"train", ""},
                                     {"#sport", ""}}),
                 expected);
    }

    void textsJoinTheirGroup()
    {
        const QStringList expected{"bus", "goal", "rain snow", "train"};
        QCOMPARE(pooled("column", {{"rain", "ann"},
                                   {"goal", "bo"},
                                   {"snow", "ann"},
                                   {"train", ""},
                                   {"bus", ""},
                                   {"rain", "bo"},
                                   {"the", "cy"}}),
                 expected);
    }

    void wordsGetTheirNeighbours()
    {
        const QStringList expected{"", "rain", "rain", "snow wind"};
        QCOMPARE(pooled("wntm", {{"rain snow", ""}, {"wind rain", ""}, {"wind rain", ""}, {"goal", ""}}),
                 expected);
    }

    void declinesTextsWithNothingToPoolBy()
    {
        QVERIFY_THROWS_EXCEPTION(Error, pooled("hashtags", {{"rain", ""}, {"snow", ""}}));
        QVERIFY_THROWS_EXCEPTION(Error, pooled("hashtags", {{"rain #news", ""}, {"snow #news", ""}}));
        QVERIFY_THROWS_EXCEPTION(Error, pooled("column", {{"rain", "ann"}, {"snow", "bo"}}, ""));
        QVERIFY_THROWS_EXCEPTION(Error, pooled("column", {{"rain", "ann"}, {"snow", "ann"}}));
        QVERIFY_THROWS_EXCEPTION(Error, pooled("wntm", {{"rain", ""}, {"snow snow", ""}}));
    }

    void kMeansGathersTextsOfOneTopic()
    {
        const test::PlantedTopics planted;
        const auto dataset = planted.dataset();
        const Corpus corpus = buildCorpus(dataset->texts, {.pretokenized = true});
        const TrainingSet set = expansionMethod("kmeans").pool({*dataset, corpus, {.pools = 18}, 1}, {});
        QCOMPARE(set.documents.size(), 18);
        QCOMPARE(set.documents.values.size(), corpus.documents.values.size());
        Matrix topicsOfWord(set.vocabularySize, planted.topics);
        for (std::size_t row = 0; row < dataset->rowCount(); ++row) {
            for (const WordId word : corpus.documents[row])
                topicsOfWord[word][planted.topicOfDocument[row]] += 1;
        }
        double withTheirKind = 0;
        for (std::size_t pool = 0; pool < set.documents.size(); ++pool) {
            std::vector<double> together(planted.topics);
            for (const WordId word : set.documents[pool])
                together[kernels::placeOfLargest(topicsOfWord[word])] += 1;
            withTheirKind += std::ranges::max(together);
        }
        QCOMPARE_GT(withTheirKind / double(set.documents.values.size()), 0.85);
    }
};

LEAVEN_TEST(PoolingTest)
#include "pooling_test.moc"
