#include "core/base/error.h"
#include "core/expansion/drex.h"
#include "core/expansion/expander.h"
#include "core/expansion/neighbours.h"
#include "core/io/word_vectors.h"
#include "tests/support/planted_topics.h"
#include "tests/support/random_data.h"
#include "tests/support/targets.h"
#include "tests/support/test_registry.h"

#include <algorithm>
#include <numbers>
#include <numeric>
#include <set>

using namespace leaven;

namespace {

/// Chapter 3 of Bicalho 2017 as written, in doubles, with no index and no sharing.
struct BruteForceExpansion {
    const Corpus& corpus;
    const Matrix& vectors;
    ExpansionSettings settings;
    std::vector<std::set<std::size_t>> documentsOf = [this] {
        std::vector<std::set<std::size_t>> sets(corpus.vocabulary().size());
        for (std::size_t document = 0; document < corpus.documents.size(); ++document) {
            for (const WordId word : corpus.documents[document])
                sets[word].insert(document);
        }
        return sets;
    }();

    double dot(WordId a, WordId b) const
    {
        return std::inner_product(vectors[a].begin(), vectors[a].end(), vectors[b].begin(), 0.0);
    }
    double cosine(WordId a, WordId b) const
    {
        return dot(b, b) > 0 ? dot(a, b) / std::sqrt(dot(a, a) * dot(b, b)) : 0;
    }

    double similarity(WordId a, WordId b, WordId word) const
    {
        const auto shared = [&](WordId own) {
            return double(std::ranges::count_if(
                documentsOf[own], [&](std::size_t d) { return documentsOf[word].contains(d); }));
        };
        const auto jaccard = [&](WordId own) {
            return shared(own) / (double(documentsOf[own].size() + documentsOf[word].size()) - shared(own));
        };
        if (settings.method == "cofe")
            return jaccard(a);
        if (settings.method == "ste")
            return std::log2(shared(a) * double(corpus.documents.size()) /
                             double(documentsOf[a].size() * documentsOf[word].size()));
        const double pair = (cosine(a, word) + cosine(b, word)) / std::sqrt(2 + 2 * cosine(a, b));
        if (settings.method == "hybrid")
            return settings.hybridLambda * pair + (1 - settings.hybridLambda) * (jaccard(a) + jaccard(b)) / 2;
        return settings.angular && pair > 0 ? 1 - std::acos(pair) / std::numbers::pi : pair;
    }

    std::vector<std::pair<WordId, WordId>> components(Document document) const
    {
        std::vector<std::pair<WordId, WordId>> pairs;
        if (settings.method == "cofe" || settings.method == "ste") {
            for (const WordId word : std::set(document.begin(), document.end()))
                pairs.emplace_back(word, word);
            return pairs;
        }
        std::vector<WordId> known;
        std::ranges::copy_if(document, std::back_inserter(known),
                             [&](WordId word) { return dot(word, word) > 0; });
        for (std::size_t i = known.size() == 1 ? 0 : 1; i < known.size(); ++i)
            pairs.emplace_back(known[i > 0 ? i - 1 : 0], known[i]);
        return pairs;
    }

    /// Each word's summed edge weight.
    std::vector<double> weights(Document document, std::size_t count) const
    {
        std::vector<double> sums(documentsOf.size());
        for (const auto& [a, b] : components(document)) {
            std::vector<std::pair<double, WordId>> ranked;
            for (WordId word = 0; word < sums.size(); ++word) {
                if (const double weight = similarity(a, b, word); word != a && word != b && weight > 0)
                    ranked.emplace_back(-weight, word);
            }
            std::ranges::sort(ranked);
            for (std::size_t i = 0; i < std::min(count, ranked.size()); ++i)
                sums[ranked[i].second] -= ranked[i].first;
        }
        return sums;
    }
};

} // namespace

class ExpanderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        Strings texts = test::PlantedTopics(6, 120, 5).dataset()->texts;
        for (const char* text : {"zqaab", "zqaab zqaab zqaac zqaab", "lonely"})
            texts.append(text);
        m_corpus = buildCorpus(texts, {.pretokenized = true});
        m_vectors = {.name = "random",
                     .values = test::randomMatrix(m_corpus.vocabulary().size(), 19, 1),
                     .knownWords = 1,
                     .coverage = 0.9};
        for (std::size_t word = 2; word < m_vectors.values.rows(); word += 9)
            std::ranges::fill(m_vectors.values[word], 0);
    }

    void equalsBruteForce_data()
    {
        QTest::addColumn<QString>("method");
        QTest::addColumn<bool>("angular");
        for (const char* method : {"cofe", "drex", "ste", "hybrid"})
            QTest::newRow(method) << method << false;
        QTest::newRow("drex, angular") << "drex" << true;
    }

    void equalsBruteForce()
    {
        QFETCH(const QString, method);
        QFETCH(const bool, angular);
        const BruteForceExpansion plain{
            m_corpus,
            m_vectors.values,
            {.method = method.toStdString(), .angular = angular, .hybridLambda = 0.3}};
        for (const double scale : {1.0, 1.5, 4.0, 20.0}) {
            std::vector<AddedWords> results;
            test::forEachTarget(
                [&] { results.push_back(make(plain.settings)->expand(m_corpus.documents, scale)); });
            for (std::size_t row = 0; row < m_corpus.documents.size(); ++row) {
                const Document document = m_corpus.documents[row];
                const std::size_t count = wordsToAdd(document.size(), scale);
                const std::vector<double> weights = plain.weights(document, count);
                std::vector<double> heaviest = weights;
                std::ranges::sort(heaviest, std::greater());
                heaviest.resize(std::min(count, std::size_t(std::ranges::count_if(
                                                    weights, [](double weight) { return weight > 0; }))));
                for (const AddedWords& added : results) {
                    QCOMPARE(added.length(row), heaviest.size());
                    for (std::size_t i = 0; i < heaviest.size(); ++i) {
                        QVERIFY(std::abs(weights[added[row][i].word] - heaviest[i]) < 1e-4);
                        QVERIFY(std::abs(added[row][i].score * double(plain.components(document).size()) -
                                         heaviest[i]) < 1e-4);
                    }
                }
            }
        }
    }

    void scaleRoundsHalvesUp()
    {
        QCOMPARE(wordsToAdd(10, 1), 0U);
        QCOMPARE(wordsToAdd(10, 1.15), 2U);
        QCOMPARE(wordsToAdd(3, 1.5), 2U);
        QCOMPARE(wordsToAdd(5, 7), 30U);
    }

    void aDocumentExpandsAloneAsInCompany()
    {
        for (const ExpansionMethod& method : expansionMethods()) {
            if (!method.usesScale())
                continue;
            const auto expander = make({.method = std::string(method.key), .sampled = method.key == "cofe"});
            const AddedWords all = expander->expand(m_corpus.documents, 3);
            for (std::size_t row = 0; row < all.size(); ++row) {
                const ExpansionGraph graph = expander->explain(m_corpus.documents[row], 3);
                QVERIFY(std::ranges::equal(graph.added, all[row], {}, &ScoredWord::word, &ScoredWord::word));
                for (const ScoredWord& added : graph.added) {
                    double sum = 0;
                    for (const ScoredWord& edge : graph.edges.values)
                        sum += edge.word == added.word ? edge.score : 0;
                    QVERIFY(std::abs(sum - added.score) < 1e-4);
                }
            }
        }
    }

    void drexNeedsOnlyAFewGramRowsAtOnce()
    {
        const Embedding embedding = embedWords({.method = "drex"}, m_corpus, m_vectors);
        const DrexSpace whole(PairSearch(embedding.vectors), false);
        const DrexSpace tiled(PairSearch(embedding.vectors, 1000), false);
        Documents pairs;
        for (std::size_t row = 0; row < m_corpus.documents.size(); ++row)
            whole.appendComponents(m_corpus.documents[row], pairs);
        const std::vector<std::size_t> wanted(pairs.size(), 10);
        const Neighbours expected(whole, pairs, wanted, {}, {});
        const Neighbours found(tiled, pairs, wanted, {}, {});
        for (std::size_t pair = 0; pair < pairs.size(); ++pair)
            QVERIFY(std::ranges::equal(found.nearest(pair, 10), expected.nearest(pair, 10)));
    }

    void aBannedWordIsNeverAdded()
    {
        const auto addsFirstWord = [&](const ExpansionSettings& settings) {
            return std::ranges::count(make(settings)->expand(m_corpus.documents, 5).values, 0U,
                                      &ScoredWord::word) > 0;
        };
        for (const char* method : {"cofe", "drex", "blend", "auto"}) {
            QVERIFY(addsFirstWord({.method = method}));
            QVERIFY(!addsFirstWord({.method = method, .bannedWords = {m_corpus.vocabulary()[0]}}));
        }
    }

    void samplingAddsAsManyButOtherWords()
    {
        const AddedWords heaviest = make({.method = "drex"})->expand(m_corpus.documents, 3);
        const AddedWords sampled = make({.method = "drex", .sampled = true})->expand(m_corpus.documents, 3);
        QVERIFY(heaviest.offsets == sampled.offsets);
        QVERIFY(heaviest.values != sampled.values);
    }

    void drexWithoutVectorsIsRefused()
    {
        QVERIFY_THROWS_EXCEPTION(Error, embedWords({.method = "drex"}, m_corpus, {}));
    }

    void blendLearnsPlantedNeighboursWithoutVectors()
    {
        const test::PlantedTopics planted(4, 1500, 7);
        Corpus corpus = buildCorpus(planted.dataset()->texts, {.pretokenized = true});
        const ExpansionSettings settings{.method = "blend"};
        const Expander expander(settings, corpus,
                                std::make_shared<const Embedding>(embedWords(settings, corpus, {})));
        const AddedWords added = expander.expand(corpus.documents, 3);
        std::vector<std::size_t> topicOfWord(corpus.vocabulary().size());
        for (std::size_t token = 0; token < corpus.documents.values.size(); ++token)
            topicOfWord[corpus.documents.values[token]] = planted.data.documents.values[token] % 4;
        double onTopic = 0;
        for (std::size_t row = 0; row < added.size(); ++row)
            onTopic += double(std::ranges::count_if(added[row], [&](ScoredWord word) {
                return topicOfWord[word.word] == planted.topicOfDocument[row];
            }));
        QVERIFY(onTopic > 0.85 * double(added.values.size()));
    }

private:
    std::unique_ptr<Expander> make(const ExpansionSettings& settings) const
    {
        return std::make_unique<Expander>(
            settings, m_corpus, std::make_shared<const Embedding>(embedWords(settings, m_corpus, m_vectors)));
    }

    Corpus m_corpus;
    WordVectors m_vectors;
};

LEAVEN_TEST(ExpanderTest)
#include "expander_test.moc"
