#pragma once

#include "core/kernels/lda_sweep.h"
#include "core/models/training_set.h"

namespace leaven {

/// Documents laid out for kernels::sampleTopics, with a topic for each token and the counts of those.
/// Documents of like length share a batch, so few lanes idle.
class LaneCorpus {
public:
    /// All tokens start in topic 0.
    LaneCorpus(const Documents& documents, std::size_t topics);

    /// The padded number of topics: the columns of every table that is passed in.
    std::size_t width() const { return m_width; }

    /// Sets the counts to `base` plus the tokens, once their topics are set.
    void countTokens(Matrix base, const Job& job);
    /// For each word and topic.
    const Matrix& counts() const { return m_copies.front(); }

    /// Redraws every token's topic. Odds with a beta take their weights from the counts, which change only
    /// between rounds of parts: so the result is the same at any thread count.
    void resample(const kernels::TopicOdds& odds, std::uint64_t seed, const Job& job);

    /// Batches are grouped into parts of about equal work, the same at any thread count.
    std::size_t partCount() const { return m_firstBatches.size() - 1; }

    /// Calls visit(document, first) for each document of a part. Its token i is at first + i × maxLanes.
    template <typename Visit>
    void forEachDocument(std::size_t part, const Visit& visit) const
    {
        const std::size_t end = std::min(m_order.size(), m_firstBatches[part + 1] * kernels::maxLanes);
        for (std::size_t place = m_firstBatches[part] * kernels::maxLanes; place < end; ++place)
            visit(m_order[place],
                  m_firstSteps[place / kernels::maxLanes] * kernels::maxLanes + place % kernels::maxLanes);
    }

    std::uint16_t& topic(std::size_t first, std::size_t token)
    {
        return m_topics[first + token * kernels::maxLanes];
    }
    std::uint16_t topic(std::size_t first, std::size_t token) const
    {
        return m_topics[first + token * kernels::maxLanes];
    }

private:
    kernels::LaneBatches part(std::size_t index);
    std::size_t placesOf(std::size_t part) const;
    void resampleRound(std::size_t round, std::size_t rounds, const kernels::TopicOdds& odds,
                       std::uint64_t seed, const Job& job);

    std::size_t m_width;
    std::vector<std::uint32_t> m_order; ///< The documents that have tokens, longest first
    std::vector<std::size_t> m_firstSteps{0};
    std::vector<std::size_t> m_firstBatches{0};
    AlignedVector<std::uint32_t> m_rows;
    AlignedVector<std::uint16_t> m_topics;
    std::vector<Matrix> m_copies; ///< Of the counts
    /// For each part of a round, the cells that its tokens have left, then those that they have entered.
    std::vector<std::vector<std::uint32_t>> m_changes;
};

} // namespace leaven
