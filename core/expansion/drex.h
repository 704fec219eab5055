#pragma once

#include "core/expansion/metric_space.h"
#include "core/expansion/pair_search.h"

namespace leaven {

/// Adjacent pairs of words, compared with each word by cosine (Bicalho 2017, section 3.3).
class DrexSpace : public MetricSpace {
public:
    DrexSpace(PairSearch search, bool angular) : m_search(std::move(search)), m_angular(angular) {}

    void appendComponents(Document document, Documents& components) const override;
    void compare(const Documents& components, std::span<const std::size_t> wanted, const Visit& visit,
                 const Job& job) const override;
    void weighEdges(std::span<ScoredWord> edges) const override;

protected:
    const PairSearch& search() const { return m_search; }

private:
    PairSearch m_search;
    bool m_angular;
};

/// The external vectors, scaled to length 1.
Embedding unitVectors(const SpaceInput& input, const WordVectors& vectors);

ExpansionMethod drexMethod();

} // namespace leaven
