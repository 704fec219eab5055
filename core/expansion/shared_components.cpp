#include "core/expansion/shared_components.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <utility>

namespace leaven {
namespace {

/// The components of a block of documents, repeats and all.
struct SplitDocuments {
    Documents components;
    std::vector<std::uint32_t> hashes;
    std::vector<std::size_t> ends; ///< For each document, one past its last component
};

} // namespace

std::uint64_t hashWords(Document words)
{
    std::uint64_t hash = 0;
    for (const WordId word : words) {
        hash = (hash + word + 1) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 32;
    }
    return hash;
}

SharedComponents::SharedComponents(const MetricSpace& space, const Documents& documents, std::size_t first,
                                   const Asks& asks, BatchLimits limits, const Job& job)
    : m_limits(limits)
{
    // Threads split a wave of documents, and one thread then looks their components up.
    constexpr std::size_t blockSize = 256;
    constexpr std::size_t waveSize = 64 * blockSize;
    for (std::size_t next = first; next < documents.size() && !isFull();) {
        const std::size_t count = std::min(waveSize, documents.size() - next);
        std::vector<SplitDocuments> wave(blockCount(count, blockSize));
        forEachBlock(count, blockSize, job, [&](const Block& block) {
            SplitDocuments split;
            for (std::size_t document = next + block.begin; document < next + block.end; ++document) {
                if (asks(documents.length(document)) > 0)
                    space.appendComponents(documents[document], split.components);
                split.ends.push_back(split.components.size());
            }
            for (std::size_t i = 0; i < split.components.size(); ++i)
                split.hashes.push_back(std::uint32_t(hashWords(split.components[i])));
            wave[block.index] = std::move(split);
        });
        for (const SplitDocuments& split : wave) {
            for (std::size_t row = 0, i = 0; row < split.ends.size() && !isFull(); ++row, ++next) {
                for (const std::size_t asked = asks(documents.length(next)); i < split.ends[row]; ++i)
                    add(split.components[i], split.hashes[i], asked);
                ofDocument.endRow();
            }
        }
    }
}

bool SharedComponents::isFull() const
{
    return m_neighbours >= m_limits.neighbours || distinct.size() >= m_limits.components;
}

void SharedComponents::add(Document component, std::uint32_t hash, std::size_t count)
{
    if (2 * distinct.size() >= m_slots.size())
        growTable();
    std::size_t place = hash & (m_slots.size() - 1);
    while (m_slots[place].index != vacant &&
           (m_slots[place].hash != hash || !std::ranges::equal(distinct[m_slots[place].index], component)))
        place = (place + 1) & (m_slots.size() - 1);
    Slot& slot = m_slots[place];
    if (slot.index == vacant) {
        slot = {hash, std::uint32_t(distinct.size())};
        distinct.append(component);
        wanted.push_back(0);
    }
    m_neighbours += count - std::min(count, wanted[slot.index]);
    wanted[slot.index] = std::max(wanted[slot.index], count);
    ofDocument.values.push_back(slot.index);
}

void SharedComponents::growTable()
{
    for (const Slot& slot :
         std::exchange(m_slots, std::vector<Slot>(std::max<std::size_t>(4 * m_slots.size(), 64)))) {
        if (slot.index == vacant)
            continue;
        std::size_t place = slot.hash & (m_slots.size() - 1);
        while (m_slots[place].index != vacant)
            place = (place + 1) & (m_slots.size() - 1);
        m_slots[place] = slot;
    }
}

} // namespace leaven
