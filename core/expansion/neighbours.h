#pragma once

#include "core/expansion/metric_space.h"

namespace leaven {

/// Each component's nearest words with their edge weights (Bicalho 2017, definition 1).
class Neighbours {
public:
    /// Searches the space for the wanted[i] nearest words of component i. `banned` is in rising order.
    Neighbours(const MetricSpace& space, const Documents& components, std::span<const std::size_t> wanted,
               std::span<const WordId> banned, const Job& job);

    /// The nearest `count`, strongest first; fewer where the space has no more with a positive weight.
    std::span<const ScoredWord> nearest(std::size_t component, std::size_t count) const
    {
        return m_lists[component].first(std::min(count, m_lists[component].size()));
    }

private:
    Uninitialised<ScoredWord> m_storage;
    std::vector<std::span<ScoredWord>> m_lists;
};

} // namespace leaven
