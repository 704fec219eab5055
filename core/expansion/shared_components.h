#pragma once

#include "core/expansion/metric_space.h"

namespace leaven {

std::uint64_t hashWords(Document words);

/// The components of a run of documents, each kept once however many documents have it.
class SharedComponents {
public:
    /// How many neighbours a document of some length asks of each of its components.
    using Asks = std::function<std::size_t(std::size_t length)>;

    /// Takes documents from `first` on, until their neighbour lists would fill the memory set aside for them.
    SharedComponents(const MetricSpace& space, const Documents& documents, std::size_t first,
                     const Asks& asks, const Job& job);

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

    std::vector<Slot> m_slots;
    std::size_t m_neighbours = 0;
};

} // namespace leaven
