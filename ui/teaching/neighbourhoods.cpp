#include "ui/teaching/neighbourhoods.h"

#include "core/base/error.h"
#include "core/expansion/cooccurrence.h"
#include "ui/teaching/excerpt.h"
#include "ui/widgets/text.h"

namespace leaven {

Neighbourhoods::Neighbourhoods(Pipeline& pipeline, const Settings& settings, const Job& job)
{
    const auto whole = pipeline.corpus(settings, job);
    const std::vector<RowIndex> rows = learntRowsOf(*whole);
    m_corpus.cleaning = whole->cleaning;
    for (const RowIndex row : evenSpread(rows, maxTexts)) {
        m_corpus.firstCopy.push_back(RowIndex(m_corpus.documents.size()));
        m_corpus.documents.append(whole->documents[row]);
    }
    m_corpus.exclusions.resize(m_corpus.documents.size());
    m_textsLeftOut = rows.size() - m_corpus.documents.size();

    for (std::size_t index = 0; index < methods.size(); ++index) {
        const ExpansionSettings method{.method = std::string(methods[index])};
        try {
            const auto vectors = expansionMethod(method.method).vectors == VectorUse::None
                                     ? std::make_shared<const WordVectors>()
                                     : pipeline.vectors(settings, job);
            auto embedding = std::make_shared<const Embedding>(embedWords(method, m_corpus, *vectors, job));
            m_expanders[index] = std::make_unique<Expander>(method, m_corpus, std::move(embedding), job);
        } catch (const Error& error) {
            m_problems[index] = QString::fromUtf8(error.what());
        }
    }
}

std::array<Neighbourhoods::List, 3> Neighbourhoods::around(WordId word, std::size_t count) const
{
    std::vector<std::size_t> shared(m_corpus.vocabulary().size());
    for (std::size_t text = 0; text < m_corpus.documents.size(); ++text) {
        if (const Document words = m_corpus.documents[text]; std::ranges::count(words, word) > 0) {
            for (const WordId other : distinctWords(words))
                ++shared[other];
        }
    }
    std::array<List, 3> lists;
    for (std::size_t index = 0; index < methods.size(); ++index) {
        List& list = lists[index];
        list.problem = m_problems[index];
        if (!m_expanders[index])
            continue;
        // A text of this one word, lengthened by one more than is wanted, since blend repeats the word.
        for (const ScoredWord& other : m_expanders[index]->explain({&word, 1}, double(count + 2)).added) {
            if (other.word != word && list.nearest.size() < count)
                list.nearest.push_back(
                    {fromUtf8(m_corpus.vocabulary()[other.word]), other.score, shared[other.word]});
        }
    }
    return lists;
}

} // namespace leaven
