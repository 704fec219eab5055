#include "ui/explore/row_query.h"

#include "core/base/parallel.h"
#include "ui/widgets/text.h"

#include <QStringDecoder>
#include <QStringMatcher>

#include <algorithm>

namespace leaven {
namespace {

/// One part of a search.
class SearchTerm {
public:
    SearchTerm(const QString& typed, const RowQuery& query)
        : m_matcher(typed, Qt::CaseInsensitive), m_run(query.run.get()),
          m_corpus(m_run != nullptr ? m_run->corpus.get() : query.corpus.get())
    {
        if (m_run != nullptr && typed.startsWith('+'))
            m_added = lookUp(typed.mid(1));
        else if (m_corpus != nullptr)
            m_token = lookUp(typed);
    }

    bool matches(std::size_t row, QStringView text) const
    {
        const auto holds = [](const auto& words, WordId word, const auto& idOf) {
            return std::ranges::find(words, word, idOf) != words.end();
        };
        return (m_token && holds(m_corpus->documents[row], *m_token, std::identity())) ||
               (m_added && holds((*m_run->added)[row], *m_added, &ScoredWord::word)) ||
               m_matcher.indexIn(text) >= 0;
    }

private:
    std::optional<WordId> lookUp(const QString& typed) const
    {
        const std::string word = typed.toStdString();
        const auto exact = m_corpus->vocabulary().find(word);
        return exact ? exact : findWord(word, m_corpus->cleaning);
    }

    QStringMatcher m_matcher;
    const Run* m_run;
    const Corpus* m_corpus;
    std::optional<WordId> m_token;
    std::optional<WordId> m_added;
};

std::vector<RowIndex> matchingRows(const RowQuery& query, const Job& job)
{
    std::vector<SearchTerm> terms;
    for (const QString& typed : query.search.simplified().split(' ', Qt::SkipEmptyParts))
        terms.emplace_back(typed, query);
    const auto fill = [&](const Block& block, Ragged<RowIndex>& found) {
        QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
        std::vector<QChar> buffer;
        const auto matches = [&](std::size_t row) {
            const std::string_view bytes = query.dataset->texts[row];
            buffer.resize(
                std::max(buffer.size(), std::size_t(decoder.requiredSpace(qsizetype(bytes.size())))));
            const QStringView text(buffer.data(),
                                   decoder.appendToBuffer(buffer.data(), QByteArrayView(bytes)));
            return std::ranges::all_of(terms,
                                       [&](const SearchTerm& term) { return term.matches(row, text); });
        };
        for (std::size_t row = block.begin; row < block.end; ++row)
            if ((query.topic == noTopic || query.topics->mainTopics[row] == query.topic) &&
                (terms.empty() || matches(row)))
                found.values.push_back(RowIndex(row));
    };
    return buildRows<RowIndex>(query.dataset->rowCount(), 8192, job, fill).values;
}

/// Equal keys stay in the file's order, whichever way the sort goes.
template <typename KeyOf>
void sortRowsBy(std::vector<RowIndex>& rows, bool descending, const Job& job, const KeyOf& keyOf)
{
    using Entry = std::pair<decltype(keyOf(0)), RowIndex>;
    std::vector<Entry> entries(rows.size());
    forEachBlock(rows.size(), 8192, job, [&](const Block& block) {
        for (std::size_t index = block.begin; index < block.end; ++index)
            entries[index] = {keyOf(rows[index]), rows[index]};
    });
    std::ranges::stable_sort(entries, [&](const Entry& a, const Entry& b) {
        return descending ? b.first < a.first : a.first < b.first;
    });
    std::ranges::transform(entries, rows.begin(), &Entry::second);
}

} // namespace

std::vector<RowIndex> findRows(const RowQuery& query, const Job& job)
{
    std::vector<RowIndex> rows = matchingRows(query, job);
    if (query.order == RowOrder::Text) {
        sortRowsBy(rows, query.descending, job, [&](RowIndex row) {
            return fromUtf8(query.dataset->texts[row]).trimmed().toCaseFolded();
        });
    } else if (query.order == RowOrder::Length && query.corpus) {
        sortRowsBy(rows, query.descending, job,
                   [&](RowIndex row) { return query.corpus->documents.length(row); });
    } else if (query.order == RowOrder::Topic && query.topics) {
        // As unsigned, noTopic comes after every topic.
        sortRowsBy(rows, query.descending, job, [&](RowIndex row) {
            const TopicId topic = query.topics->mainTopics[row];
            return std::pair(std::uint32_t(topic), topic == noTopic ? 0 : -query.topics->weights[row][topic]);
        });
    } else if (query.descending) {
        std::ranges::reverse(rows);
    }
    return rows;
}

} // namespace leaven
