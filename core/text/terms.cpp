#include "core/text/terms.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace leaven {

namespace {

std::string_view pairBytes(const WordId* first)
{
    return {reinterpret_cast<const char*>(first), 2 * sizeof(WordId)};
}

} // namespace

Terms::Terms(TokenStream stream, WordRules& rules, const Job& job) : m_rows(std::move(stream.rows))
{
    const std::vector<std::uint32_t> counts = countWords(m_rows, stream.types.size());
    std::vector<WordId> termOfType(counts.size(), gap);
    std::vector<std::uint32_t> shownCounts;
    for (WordId type = 0; type < counts.size(); ++type) {
        job.check();
        std::string word = rules.wordOf(stream.types[type]);
        if (word.empty())
            continue;
        const WordId term = termOfType[type] = m_keys.add(rules.keyOf(word));
        m_shown.resize(size());
        shownCounts.resize(size());
        if (counts[type] > shownCounts[term] || (counts[type] == shownCounts[term] && word < m_shown[term])) {
            shownCounts[term] = counts[type];
            m_shown[term] = std::move(word);
        }
    }
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        job.check();
        for (WordId& token : m_rows[row])
            token = termOfType[token];
    }
}

/// Normalised pointwise mutual information (Bouma 2009).
std::vector<std::string> Terms::findPhrases(const std::vector<RowIndex>& rows, std::size_t minCount,
                                            const Job& job) const
{
    constexpr double leastAssociation = 0.5;
    std::vector<std::uint32_t> counts(size());
    double total = 0;
    WordIndex pairs;
    std::vector<std::pair<const WordId*, std::uint32_t>> pairCounts;
    for (const RowIndex row : rows) {
        job.check();
        const Document terms = m_rows[row];
        total += double(terms.size());
        for (std::size_t at = 0; at < terms.size(); ++at) {
            if (terms[at] == gap)
                continue;
            ++counts[terms[at]];
            if (at + 1 == terms.size() || terms[at + 1] == gap || terms[at + 1] == terms[at])
                continue;
            const WordId pair = pairs.add(pairBytes(&terms[at]));
            if (pair == pairCounts.size())
                pairCounts.emplace_back(&terms[at], 0);
            ++pairCounts[pair].second;
        }
    }
    std::vector<std::string> phrases;
    for (const auto& [pair, count] : pairCounts) {
        if (count < minCount)
            continue;
        const double information = std::log(count * total / counts[pair[0]] / counts[pair[1]]);
        if (information >= leastAssociation * std::log(total / count))
            phrases.push_back(std::string(key(pair[0])) + ' ' + std::string(key(pair[1])));
    }
    std::ranges::sort(phrases);
    return phrases;
}

void Terms::joinPhrases(const std::vector<std::string>& phrases, const Job& job)
{
    if (phrases.empty())
        return;
    WordIndex pairs;
    std::vector<WordId> termOfPair;
    for (const std::string_view phrase : phrases) {
        const std::size_t space = phrase.find(' ');
        const auto first = m_keys.find(phrase.substr(0, space));
        const auto second = m_keys.find(phrase.substr(space + 1));
        if (!first || !second)
            continue;
        const WordId term = m_keys.add(std::string(key(*first)) + '_' + std::string(key(*second)));
        if (term == m_shown.size())
            m_shown.push_back(shown(*first) + '_' + shown(*second));
        const std::array pair{*first, *second};
        if (pairs.add(pairBytes(pair.data())) == termOfPair.size())
            termOfPair.push_back(term);
    }
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        job.check();
        const std::span<WordId> terms = m_rows[row];
        for (std::size_t at = 0; at + 1 < terms.size(); ++at) {
            if (const auto pair = pairs.find(pairBytes(&terms[at]))) {
                terms[at] = termOfPair[*pair];
                terms[++at] = gap;
            }
        }
    }
}

} // namespace leaven
