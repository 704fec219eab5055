#include "core/base/random.h"
#include "core/models/word_network.h"
#include "tests/support/test_registry.h"

#include <map>

using namespace leaven;

class WordNetworkTest : public QObject {
    Q_OBJECT

    using PairCounts = std::map<std::pair<WordId, WordId>, std::uint32_t>;
    static constexpr std::size_t words = 40;
    static constexpr std::size_t window = 5;

    Documents m_documents;

    static PairCounts pairsOf(const WordNetwork& network)
    {
        PairCounts pairs;
        for (WordId word = 0; word < network.size(); ++word) {
            for (const WordLink link : network[word])
                pairs[{word, link.word}] = link.count;
        }
        return pairs;
    }

private slots:
    void initTestCase()
    {
        Random random(1);
        for (std::size_t document = 0; document < 100; ++document) {
            for (std::size_t token = 0; token < document % 14; ++token)
                m_documents.values.push_back(WordId(random.below(words - 1)));
            m_documents.endRow();
        }
    }

    void bitermsEqualPlainPairs()
    {
        PairCounts plain;
        for (std::size_t index = 0; index < m_documents.size(); ++index) {
            const Document document = m_documents[index];
            for (std::size_t i = 0; i < document.size(); ++i) {
                for (std::size_t j = i + 1; j < std::min(i + window, document.size()); ++j)
                    ++plain[{std::max(document[i], document[j]), std::min(document[i], document[j])}];
            }
        }
        QVERIFY(pairsOf(countBiterms(m_documents, words, window)) == plain);
    }

    void windowPairsEqualASlidingWindow()
    {
        PairCounts plain;
        for (std::size_t index = 0; index < m_documents.size(); ++index) {
            const Document document = m_documents[index];
            const std::size_t length = std::min(window, document.size());
            for (std::size_t start = 0; start + length <= document.size(); ++start) {
                for (const WordId a : document.subspan(start, length)) {
                    for (const WordId b : document.subspan(start, length)) {
                        if (a != b)
                            ++plain[{a, b}];
                    }
                }
            }
        }
        QVERIFY(pairsOf(countWindowPairs(m_documents, words, window)) == plain);
    }
};

LEAVEN_TEST(WordNetworkTest)
#include "word_network_test.moc"
