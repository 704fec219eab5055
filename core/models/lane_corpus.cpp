#include "core/models/lane_corpus.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace leaven {

LaneCorpus::LaneCorpus(const Documents& documents, std::size_t rowWidth)
{
    constexpr std::size_t stepsPerPart = 256;
    for (std::uint32_t document = 0; document < documents.size(); ++document) {
        if (documents.length(document) > 0)
            m_order.push_back(document);
    }
    std::ranges::stable_sort(m_order, std::greater(),
                             [&](std::uint32_t document) { return documents.length(document); });
    for (std::size_t first = 0; first < m_order.size(); first += kernels::maxLanes) {
        m_firstSteps.push_back(m_firstSteps.back() + documents.length(m_order[first]));
        if (m_firstSteps.back() - m_firstSteps[m_firstBatches.back()] >= stepsPerPart ||
            first + kernels::maxLanes >= m_order.size())
            m_firstBatches.push_back(m_firstSteps.size() - 1);
    }
    m_rows.resize(m_firstSteps.back() * kernels::maxLanes);
    m_topics.assign(m_rows.size(), kernels::noToken);
    forEachBlock(partCount(), 1, {}, [&](const Block& block) {
        forEachDocument(block.index, [&](std::size_t document, std::size_t place) {
            for (const WordId word : documents[document]) {
                m_rows[place] = std::uint32_t(word * rowWidth);
                m_topics[place] = 0;
                place += kernels::maxLanes;
            }
        });
    });
}

kernels::LaneBatches LaneCorpus::part(std::size_t index)
{
    const std::size_t first = m_firstBatches[index];
    return {std::span(m_firstSteps).subspan(first, m_firstBatches[index + 1] - first + 1), m_rows.data(),
            m_topics.data()};
}

} // namespace leaven
