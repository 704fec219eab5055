#pragma once

#include "core/expansion/metric_space.h"

#include <algorithm>

namespace leaven {

std::uint64_t hashWords(Document words);

/// What is searched at once. A search may cost a row of similarities for every word, however few components
/// share it, so a batch grows with the vocabulary.
struct BatchLimits {
    explicit BatchLimits(std::size_t words) : components(16 * std::max<std::size_t>(words, 16'384)) {}

    std::size_t components;
    std::size_t neighbours = 48 * components;
};

/// The components of a run of documents, each kept once however many documents have it.
class SharedComponents {
public:
    /// How many neighbours a document of some length asks of each of its components.
    using Asks = std::function<std::size_t(std::size_t length)>;

    /// Takes documents from `first` on, until it has reached a limit.
    SharedComponents(const MetricSpace& space, const Documents& documents, std::size_t first,
                     const Asks& asks, BatchLimits limits, const Job& job);

    Documents distinct;
    std::vector<std::size_t>
        wanted; ///< For each distinct one, the most neighbours that a document asks of it
    Ragged<std::uint32_t> ofDocument; ///< Indices into distinct

private:
    /// Of an open-addressed table.
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t index = vacant;
    };
    static constexpr std::uint32_t vacant = ~std::uint32_t{0};

    bool isFull() const;
    void add(Document component, std::uint32_t hash, std::size_t count);
    void growTable();

    BatchLimits m_limits;
    std::vector<Slot> m_slots;
    std::size_t m_neighbours = 0;
};

} // namespace leaven
