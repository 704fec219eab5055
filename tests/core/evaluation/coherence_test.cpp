#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/evaluation/coherence.h"
#include "core/evaluation/pair_counts.h"
#include "core/text/corpus.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

#include <cmath>
#include <fstream>

using namespace leaven;

namespace {

Corpus corpusOfLetters(const std::vector<std::string>& texts)
{
    Corpus corpus;
    corpus.cleaning.vocabulary = Vocabulary({"a", "b", "c", "d", "e", "f"});
    for (const std::string& text : texts) {
        for (const char letter : text)
            corpus.documents.values.push_back(WordId(letter - 'a'));
        corpus.documents.endRow();
    }
    return corpus;
}

PairCounts::Count countPlainly(const Documents& documents, WordId first, WordId second)
{
    const auto holds = [&](Document text) {
        return std::ranges::count(text, first) > 0 && std::ranges::count(text, second) > 0 ? 1 : 0;
    };
    PairCounts::Count count;
    for (std::size_t index = 0; index < documents.size(); ++index) {
        const Document text = documents[index];
        const std::size_t length = std::min<std::size_t>(text.size(), 10);
        count.documents += holds(text);
        for (std::size_t start = 0; start + length <= text.size(); ++start)
            count.windows += holds(text.subspan(start, length));
    }
    return count;
}

std::vector<Coherence> scoreOnText(const std::vector<WordList>& topics, const std::string& text)
{
    const QTemporaryDir folder;
    const std::filesystem::path path = folder.filePath("reference.txt").toStdString();
    std::ofstream(path, std::ios::binary) << text;
    return scoreTopics(topics, path);
}

} // namespace

class CoherenceTest : public QObject {
    Q_OBJECT

private slots:
    void countsEqualPlainSlidingWindows()
    {
        Random random(1);
        Documents documents;
        for (int index = 0; index < 700; ++index) {
            for (std::size_t length = random.below(60); length > 0; --length) {
                const auto word = WordId(random.below(30));
                documents.values.push_back(word < 4 ? word : PairCounts::otherWord);
            }
            documents.endRow();
        }
        for (const int threads : {1, 2}) {
            PairCounts counts(std::vector<WordList>{{"c", "a", "b"}, {"d", "a", "b", "c"}});
            withThreads(threads, [&] { counts.add(documents, {}); });
            for (WordId first = 0; first < 4; ++first) {
                for (WordId second = 0; second < 4; ++second) {
                    const auto plain = countPlainly(documents, first, second);
                    QCOMPARE(counts.together(first, second).windows, plain.windows);
                    QCOMPARE(counts.together(first, second).documents, plain.documents);
                }
            }
        }
    }

    void measuresFollowTheirEquations()
    {
        const auto scores = scoreTopics(std::vector<WordList>{{"a", "b"}, {"a", "d"}},
                                        corpusOfLetters({"ab", "abc", "", "ac", "ae", "d"}));
        const double pmi = std::log(0.4 / (0.8 * 0.4));
        QVERIFY(std::abs(scores[0].pmi - pmi) < 1e-9);
        QVERIFY(std::abs(scores[0].npmi - pmi / -std::log(0.4)) < 1e-9);
        QCOMPARE(scores[0].umass, std::log(3.0 / 4));
        QVERIFY(scores[1].npmi > -1 && scores[1].npmi < -0.9);
    }

    void wordsInEveryWindowScoreOne()
    {
        QCOMPARE(scoreTopics(std::vector<WordList>{{"a", "b"}}, corpusOfLetters({"ab", "ba"}))[0].npmi, 1.0);
    }

    void unknownWordsAreLeftOutAndCounted()
    {
        const auto scores =
            scoreTopics(std::vector<WordList>{{"a", "b"}, {"a", "zebra", "b", "f"}, {"a", "f"}},
                        corpusOfLetters({"ab", "abc", "d"}));
        QCOMPARE(scores[1].npmi, scores[0].npmi);
        QCOMPARE(scores[1].unknownWords, 2U);
        QVERIFY(!scores[2].scored);
        QCOMPARE(scores[2].npmi, -1.0);
        QCOMPARE(meanCoherence(scores).npmi, scores[0].npmi);
        QCOMPARE(meanCoherence(scores).unknownWords, 3U);
    }

    void referenceFileScoresAsItsTokens()
    {
        const std::vector<WordList> topics{{"a", "b", "c"}};
        const auto expected = scoreTopics(topics, corpusOfLetters({"abffffffffffcb", "ac", "d"}));
        const auto scores = scoreOnText(topics, "A, b: the of x y z p q r s t C-b\r\n\r\n12 a c\r\nd");
        QCOMPARE(scores[0].npmi, expected[0].npmi);
        QCOMPARE(scores[0].pmi, expected[0].pmi);
    }

    void referenceFindsWordsOfAnyScriptAndPhrases()
    {
        const auto scores = scoreOnText({{"café", "возврат", "订单", "credit card"}},
                                        "CAFÉ Возврат\n我的订单还没到\nmy credit card\n");
        QCOMPARE(scores[0].unknownWords, 0U);
    }

    void referenceWithoutWordsIsRefused()
    {
        QVERIFY_THROWS_EXCEPTION(Error, scoreOnText({{"a", "b"}}, "1 2 3\n"));
        QVERIFY_THROWS_EXCEPTION(Error, scoreTopics({}, std::filesystem::path("no-such-file.txt")));
    }

    void purityAndDiversityCountSharedWords()
    {
        const std::vector<WordList> topics{{"a", "b", "c"}, {"a", "d", "e"}};
        QCOMPARE(diversity(topics), 5.0 / 6);
        QCOMPARE(purity(topics, std::vector<WordList>{{"a", "x", "y"}, {"b", "c", "z"}}), 3.0 / 6);
        QCOMPARE(purity(topics, topics), 1.0);
    }
};

LEAVEN_TEST(CoherenceTest)
#include "coherence_test.moc"
