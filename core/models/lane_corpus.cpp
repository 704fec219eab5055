#include "core/models/lane_corpus.h"

#include "core/base/parallel.h"
#include "core/kernels/lda_wide_sweep.h"
#include "core/models/topic_counts.h"

#include <algorithm>

namespace leaven {

namespace {

bool areMany(std::size_t topics)
{
    return topics > 256;
}

} // namespace

LaneCorpus::LaneCorpus(const Documents& documents, std::size_t topics)
    : m_width(areMany(topics) ? blockCount(topics, kernels::wideGroup) * kernels::wideGroup
                              : kernels::paddedTopics(topics))
{
    const std::size_t stepsPerPart = m_width < 48 ? 256 : 64;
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
                m_rows[place] = std::uint32_t(word * m_width);
                m_topics[place] = 0;
                place += kernels::maxLanes;
            }
        });
    });
}

void LaneCorpus::countTokens(Matrix base, const Job& job)
{
    for (std::size_t place = 0; place < m_topics.size(); ++place) {
        if (place % 65536 == 0)
            job.check();
        if (m_topics[place] != kernels::noToken)
            base.data()[m_rows[place] + m_topics[place]] += 1;
    }
    m_copies.assign(copiesForThreads(base) - 1, base);
    m_copies.push_back(std::move(base));
}

void LaneCorpus::resample(const kernels::TopicOdds& odds, std::uint64_t seed, const Job& job)
{
    // The more topics, the smaller the counts, and the more a word's tokens need to see each other move.
    const std::size_t forFreshness =
        odds.beta ? std::min<std::size_t>({m_width / 12, 16, partCount() / 8}) : 1;
    constexpr std::size_t mostPlaces = std::size_t{1} << 21;
    const std::size_t rounds =
        std::max({forFreshness, blockCount(m_topics.size(), mostPlaces), std::size_t{1}});
    for (std::size_t round = 0; round < std::min(rounds, partCount()); ++round)
        resampleRound(round, rounds, odds, seed, job);
}

void LaneCorpus::resampleRound(std::size_t round, std::size_t rounds, const kernels::TopicOdds& odds,
                               std::uint64_t seed, const Job& job)
{
    m_changes.resize(blockCount(partCount() - round, rounds));
    const auto sample = areMany(m_width) ? kernels::sampleManyTopics : kernels::sampleTopics;
    forEachBlock(m_changes.size(), 1, job, [&](const Block& block) {
        const std::size_t index = round + block.index * rounds;
        Random random(seed, index);
        kernels::TopicOdds ofThread = odds;
        if (odds.beta)
            ofThread.wordWeights = m_copies[block.thread % m_copies.size()].values();
        // Other threads have read the part's list, and writing to it bit by bit would wait for each line.
        thread_local std::vector<std::uint32_t> scratch;
        const std::size_t room = placesOf(index) + kernels::maxLanes;
        scratch.resize(std::max(scratch.size(), 2 * room));
        kernels::CountChanges changes{scratch.data(), scratch.data() + room};
        sample(part(index), ofThread, random, changes);
        m_changes[block.index].assign(changes.from, changes.from + changes.count);
        m_changes[block.index].insert(m_changes[block.index].end(), changes.to, changes.to + changes.count);
    });
    forEachBlock(m_copies.size(), 1, job, [&](const Block& block) {
        float* counts = m_copies[block.index].data();
        for (const std::span<const std::uint32_t> cells : m_changes) {
            for (std::size_t i = 0, count = cells.size() / 2; i < count; ++i) {
                counts[cells[i]] -= 1;
                counts[cells[count + i]] += 1;
            }
        }
    });
}

std::size_t LaneCorpus::placesOf(std::size_t part) const
{
    return (m_firstSteps[m_firstBatches[part + 1]] - m_firstSteps[m_firstBatches[part]]) * kernels::maxLanes;
}

kernels::LaneBatches LaneCorpus::part(std::size_t index)
{
    const std::size_t first = m_firstBatches[index];
    return {std::span(m_firstSteps).subspan(first, m_firstBatches[index + 1] - first + 1), m_rows.data(),
            m_topics.data()};
}

} // namespace leaven
