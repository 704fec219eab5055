#include "core/evaluation/pair_counts.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace leaven {

/// The windows from `begin` up to `end`, each named by its first token.
struct WindowRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

using WindowRanges = std::vector<WindowRange>;

namespace {

std::size_t sharedWindows(const WindowRanges& first, const WindowRanges& second)
{
    std::size_t shared = 0;
    for (auto a = first.begin(), b = second.begin(); a != first.end() && b != second.end();) {
        const std::size_t begin = std::max(a->begin, b->begin);
        shared += std::max(begin, std::min(a->end, b->end)) - begin;
        ++(a->end < b->end ? a : b);
    }
    return shared;
}

Vocabulary wordsOfTopics(std::span<const WordList> topics)
{
    WordList words;
    for (const WordList& topic : topics)
        words.insert(words.end(), topic.begin(), topic.end());
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return Vocabulary(std::move(words));
}

} // namespace

/// One thread's counts.
class PairCounts::Tally {
public:
    explicit Tally(const Documents& partners)
        : m_partners(partners), m_counts(partners.values.size() + 1), m_ranges(partners.size())
    {
    }

    const std::vector<Count>& counts() const { return m_counts; }

    void add(Document document)
    {
        if (document.empty())
            return;
        const std::size_t windows = std::max(document.size(), windowLength) - windowLength + 1;
        m_counts.back().windows += windows;
        ++m_counts.back().documents;
        for (std::size_t place = 0; place < document.size(); ++place) {
            if (document[place] != otherWord) {
                mark(document[place],
                     {std::max(place + 1, windowLength) - windowLength, std::min(place + 1, windows)});
            }
        }
        for (const WordId word : m_present)
            countPairsOf(word);
        for (const WordId word : m_present)
            m_ranges[word].clear();
        m_present.clear();
    }

private:
    void mark(WordId word, WindowRange range)
    {
        WindowRanges& ranges = m_ranges[word];
        if (ranges.empty())
            m_present.push_back(word);
        if (!ranges.empty() && ranges.back().end >= range.begin)
            ranges.back().end = range.end;
        else
            ranges.push_back(range);
    }

    void countPairsOf(WordId word)
    {
        for (std::size_t pair = m_partners.offsets[word]; pair < m_partners.offsets[word + 1]; ++pair) {
            const WindowRanges& other = m_ranges[m_partners.values[pair]];
            if (!other.empty()) {
                m_counts[pair].windows += sharedWindows(m_ranges[word], other);
                ++m_counts[pair].documents;
            }
        }
    }

    const Documents& m_partners;
    std::vector<Count> m_counts;
    std::vector<WindowRanges> m_ranges; ///< Where each word is in the current document
    std::vector<WordId> m_present;
};

PairCounts::PairCounts(std::span<const WordList> topics) : m_words(wordsOfTopics(topics))
{
    std::vector<std::vector<WordId>> partners(m_words.size());
    for (const WordList& topic : topics) {
        std::vector<WordId> ids;
        for (const std::string& word : topic)
            ids.push_back(*m_words.find(word));
        std::ranges::sort(ids);
        for (auto id = ids.begin(); id != ids.end(); ++id)
            partners[*id].insert(partners[*id].end(), id, ids.end());
    }
    for (std::vector<WordId>& row : partners) {
        std::ranges::sort(row);
        m_partners.append({row.begin(), std::unique(row.begin(), row.end())});
    }
    m_counts.resize(m_partners.values.size() + 1);
}

void PairCounts::add(const Documents& documents, const Job& job)
{
    std::vector<Tally> tallies(threadCount(), Tally(m_partners));
    forEachBlock(documents.size(), 256, job, [&](const Block& block) {
        for (std::size_t index = block.begin; index < block.end; ++index)
            tallies[block.thread].add(documents[index]);
    });
    for (const Tally& tally : tallies) {
        for (std::size_t pair = 0; pair < m_counts.size(); ++pair) {
            m_counts[pair].windows += tally.counts()[pair].windows;
            m_counts[pair].documents += tally.counts()[pair].documents;
        }
    }
}

PairCounts::Count PairCounts::together(WordId first, WordId second) const
{
    const WordId earlier = std::min(first, second);
    const Document partners = m_partners[earlier];
    const auto place = std::ranges::lower_bound(partners, std::max(first, second)) - partners.begin();
    return m_counts[m_partners.offsets[earlier] + std::size_t(place)];
}

} // namespace leaven
