#include "ui/explore/row_query.h"

#include "core/base/parallel.h"
#include "core/text/caseless_finder.h"
#include "ui/widgets/text.h"

#include <algorithm>
#include <array>

namespace leaven {
namespace {

constexpr std::size_t rowsAtOnce = 8192;

/// One part of a search.
class SearchTerm {
public:
    SearchTerm(const QString& typed, const RowQuery& query)
        : m_finder(typed.toStdString()), m_run(query.run.get()),
          m_corpus(m_run != nullptr ? m_run->corpus.get() : query.corpus.get())
    {
        if (m_run != nullptr && typed.startsWith('+'))
            m_added = lookUp(typed.mid(1));
        else if (m_corpus != nullptr)
            m_token = lookUp(typed);
    }

    bool matches(std::size_t row, std::string_view text) const
    {
        const auto holds = [](const auto& words, WordId word, const auto& idOf) {
            return std::ranges::find(words, word, idOf) != words.end();
        };
        return (m_token && holds(m_corpus->documents[row], *m_token, std::identity())) ||
               (m_added && holds((*m_run->added)[row], *m_added, &ScoredWord::word)) || m_finder.isIn(text);
    }

private:
    std::optional<WordId> lookUp(const QString& typed) const
    {
        const std::string word = typed.toStdString();
        const auto exact = m_corpus->vocabulary().find(word);
        return exact ? exact : findWord(word, m_corpus->cleaning);
    }

    CaselessFinder m_finder;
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
        const auto matches = [&](std::size_t row) {
            return std::ranges::all_of(
                terms, [&](const SearchTerm& term) { return term.matches(row, query.dataset->texts[row]); });
        };
        for (std::size_t row = block.begin; row < block.end; ++row)
            if ((query.topic == noTopic || query.topics->mainTopics[row] == query.topic) && matches(row))
                found.values.push_back(RowIndex(row));
    };
    return buildRows<RowIndex>(query.dataset->rowCount(), rowsAtOnce, job, fill).values;
}

/// Equal keys stay in the file's order, whichever way the sort goes. `keyOf` takes a place in `rows`.
/// A merge sort, so that it uses every thread and can be stopped.
template <typename KeyOf>
void sortRowsBy(std::vector<RowIndex>& rows, bool descending, const Job& job, const KeyOf& keyOf)
{
    using Entry = std::pair<decltype(keyOf(0)), RowIndex>;
    const auto precedes = [descending](const Entry& a, const Entry& b) {
        return descending ? b.first < a.first : a.first < b.first;
    };
    std::vector<Entry> entries(rows.size());
    std::vector<Entry> merged(rows.size());
    forEachBlock(rows.size(), rowsAtOnce, job, [&](const Block& block) {
        for (std::size_t index = block.begin; index < block.end; ++index)
            entries[index] = {keyOf(index), rows[index]};
        std::stable_sort(entries.data() + block.begin, entries.data() + block.end, precedes);
    });
    for (std::size_t sorted = rowsAtOnce; sorted < rows.size(); sorted *= 2, entries.swap(merged)) {
        forEachBlock(rows.size(), 2 * sorted, job, [&](const Block& block) {
            const Entry* first = entries.data();
            const Entry* middle = first + std::min(block.begin + sorted, block.end);
            std::merge(first + block.begin, middle, middle, first + block.end, &merged[block.begin],
                       precedes);
        });
    }
    std::ranges::transform(entries, rows.begin(), &Entry::second);
}

void sortRowsByText(std::vector<RowIndex>& rows, const Strings& texts, bool descending, const Job& job)
{
    std::vector<Ragged<char16_t>> folded(blockCount(rows.size(), rowsAtOnce));
    forEachBlock(rows.size(), rowsAtOnce, job, [&](const Block& block) {
        for (std::size_t index = block.begin; index < block.end; ++index) {
            const QString text = fromUtf8(texts[rows[index]]).trimmed().toCaseFolded();
            folded[block.index].append({QStringView(text).utf16(), std::size_t(text.size())});
        }
    });
    // The first eight letters stand in the key, so that most comparisons fetch no text.
    sortRowsBy(rows, descending, job, [&](std::size_t index) {
        const std::span<const char16_t> text = folded[index / rowsAtOnce][index % rowsAtOnce];
        std::array<std::uint64_t, 2> start{};
        for (std::size_t place = 0; place < std::min<std::size_t>(text.size(), 8); ++place)
            start[place / 4] |= std::uint64_t(text[place]) << (48 - 16 * (place % 4));
        return std::tuple(start[0], start[1], std::u16string_view(text.data(), text.size()));
    });
}

} // namespace

std::vector<RowIndex> findRows(const RowQuery& query, const Job& job)
{
    std::vector<RowIndex> rows = matchingRows(query, job);
    if (query.order == RowOrder::Text) {
        sortRowsByText(rows, query.dataset->texts, query.descending, job);
    } else if (query.order == RowOrder::Length && query.corpus) {
        sortRowsBy(rows, query.descending, job, [&](std::size_t index) {
            return std::uint32_t(query.corpus->documents.length(rows[index]));
        });
    } else if (query.order == RowOrder::Topic && query.topics) {
        // As unsigned, noTopic comes after every topic.
        sortRowsBy(rows, query.descending, job, [&](std::size_t index) {
            const RowIndex row = rows[index];
            const TopicId topic = query.topics->mainTopics[row];
            return std::pair(std::uint32_t(topic), topic == noTopic ? 0 : -query.topics->weights[row][topic]);
        });
    } else if (query.descending) {
        std::ranges::reverse(rows);
    }
    return rows;
}

} // namespace leaven
