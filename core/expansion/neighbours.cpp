#include "core/expansion/neighbours.h"

#include "core/kernels/strongest.h"

#include <atomic>

namespace leaven {

Neighbours::Neighbours(const MetricSpace& space, const Documents& components,
                       std::span<const std::size_t> wanted, std::span<const WordId> banned, const Job& job)
    : m_found(components.size())
{
    for (const std::size_t count : wanted)
        m_lists.offsets.push_back(m_lists.offsets.back() + count);
    m_lists.values.resize(m_lists.offsets.back());

    std::atomic<std::size_t> samples = 0;
    const auto keepNearest = [&](std::size_t component, std::span<float> scores, float factor) {
        if (!space.repeatsOwnWords())
            setScores(scores, components[component], 0);
        setScores(scores, banned, 0);
        m_found[component] = kernels::selectStrongest(scores, {}, m_lists[component]);
        for (ScoredWord& edge : m_lists[component].first(m_found[component]))
            edge.score = space.edgeWeight(edge.score * factor);
        // Counting every component would have the threads fight over the counter.
        if (constexpr std::size_t interval = 256; component % interval == 0)
            job.report(Stage::Expanding, interval * samples++, components.size());
    };
    space.compare(components, keepNearest, job);
}

} // namespace leaven
