#include "core/expansion/neighbours.h"

#include "core/kernels/strongest.h"

#include <algorithm>
#include <atomic>
#include <numeric>

namespace leaven {

Neighbours::Neighbours(const MetricSpace& space, const Documents& components,
                       std::span<const std::size_t> wanted, std::span<const WordId> banned, const Job& job)
    : m_storage(allocateUninitialised<ScoredWord>(std::reduce(wanted.begin(), wanted.end())))
{
    // Own and banned words are found like any other, and dropped afterwards.
    const bool dropsOwn = !space.repeatsOwnWords();
    std::vector<std::size_t> sought;
    for (ScoredWord* next = m_storage.get(); const std::size_t count : wanted) {
        sought.push_back(count + banned.size() + (dropsOwn ? components.length(sought.size()) : 0));
        m_lists.emplace_back(next, count);
        next += count;
    }

    std::atomic<std::size_t> samples = 0;
    const auto keepNearest = [&](std::size_t component, std::span<const WordId> words,
                                 std::span<const float> scores) {
        thread_local std::vector<ScoredWord> found;
        found.resize(sought[component]);
        const Document own = dropsOwn ? components[component] : Document();
        std::span<ScoredWord>& list = m_lists[component];
        std::size_t kept = 0;
        for (std::size_t i = 0, count = kernels::selectStrongest(scores, words, found);
             i < count && kept < list.size(); ++i) {
            list[kept] = found[i];
            const WordId word = found[i].word;
            const bool isAllowed =
                std::ranges::count(own, word) == 0 && !std::ranges::binary_search(banned, word);
            kept += isAllowed ? 1 : 0;
        }
        list = list.first(kept);
        space.weighEdges(list);
        // Counting every component would have the threads fight over the counter.
        if (constexpr std::size_t interval = 256; component % interval == 0)
            job.report(Stage::Expanding, interval * samples++, components.size());
    };
    space.compare(components, sought, keepNearest, job);
}

} // namespace leaven
