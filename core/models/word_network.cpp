#include "core/models/word_network.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <utility>

namespace leaven {
namespace {

struct TokenPlace {
    std::uint32_t document = 0;
    std::uint32_t position = 0;
};

Ragged<TokenPlace> placesOfWords(const Documents& documents, std::size_t vocabularySize, const Job& job)
{
    Ragged<TokenPlace> places{std::vector<TokenPlace>(documents.values.size())};
    for (const std::uint32_t count : countWords(documents, vocabularySize))
        places.offsets.push_back(places.offsets.back() + count);
    std::vector<std::size_t> next = places.offsets;
    for (std::uint32_t index = 0; index < documents.size(); ++index) {
        job.check();
        std::uint32_t position = 0;
        for (const WordId word : documents[index])
            places.values[next[word]++] = {index, position++};
    }
    return places;
}

/// `weigh(document, i, j)` says how often the token at j counts in the row of the token at i.
template <typename Weigh>
WordNetwork linkWords(const Documents& documents, std::size_t vocabularySize, std::size_t window,
                      const Job& job, const Weigh& weigh)
{
    struct Scratch {
        std::vector<std::uint32_t> counts;
        std::vector<WordId> met;
    };
    const Ragged<TokenPlace> places = placesOfWords(documents, vocabularySize, job);
    std::vector<Scratch> scratch(
        threadCount(), {std::vector<std::uint32_t>(vocabularySize), std::vector<WordId>(vocabularySize + 1)});
    return buildRows<WordLink>(vocabularySize, 16, job, [&](const Block& block, WordNetwork& rows) {
        auto& [counts, met] = scratch[block.thread];
        for (std::size_t word = block.begin; word < block.end; ++word) {
            job.check();
            std::size_t metCount = 0;
            for (const auto [index, i] : places[word]) {
                const Document document = documents[index];
                const std::size_t end = std::min(i + window, document.size());
                for (std::size_t j = i + 1 - std::min<std::size_t>(i + 1, window); j < end; ++j) {
                    // Without a branch, which would go wrong for every other pair.
                    const std::uint32_t weight = weigh(document, i, j);
                    met[metCount] = document[j];
                    metCount += std::size_t(counts[document[j]] == 0) & std::size_t(weight != 0);
                    counts[document[j]] += weight;
                }
            }
            for (const WordId other : std::span(met).first(metCount))
                rows.values.push_back({other, std::exchange(counts[other], 0)});
            rows.endRow();
        }
    });
}

} // namespace

WordNetwork countBiterms(const Documents& documents, std::size_t vocabularySize, std::size_t window,
                         const Job& job)
{
    return linkWords(documents, vocabularySize, window, job,
                     [](Document document, std::size_t i, std::size_t j) -> std::uint32_t {
                         return (std::uint64_t(document[j]) << 32 | j) <
                                (std::uint64_t(document[i]) << 32 | i);
                     });
}

WordNetwork countWindowPairs(const Documents& documents, std::size_t vocabularySize, std::size_t window,
                             const Job& job)
{
    return linkWords(
        documents, vocabularySize, window, job, [window](Document document, std::size_t i, std::size_t j) {
            const std::size_t lastStart = document.size() - std::min(document.size(), window);
            const std::size_t end = std::max(i, j) + 1;
            const std::size_t starts = std::min({i, j, lastStart}) + 1 - (end - std::min(end, window));
            return std::uint32_t(document[i] != document[j] ? starts : 0);
        });
}

} // namespace leaven
