#include "core/kernels/lda_sweep.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/lda_sweep.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/kernels/random_lanes-inl.h"
#include "core/kernels/running_sums-inl.h"
#include "core/kernels/transposed_rows-inl.h"
#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
using Floats = RandomLanes::Floats;
using Ints = hn::RebindToSigned<Floats>;
using Unsigned = hn::RebindToUnsigned<Floats>;
using Shorts = hn::Rebind<std::uint16_t, Floats>;

/// Samples as many documents as a register has lanes.
class LaneSampler {
public:
    LaneSampler(const TopicOdds& odds, Random& seed, CountChanges& changes)
        : m_random(seed), m_odds(odds), m_topics(odds.scales.size()), m_priors(m_topics),
          m_counts((m_topics + 1) * maxLanes), m_sums(m_topics * maxLanes), m_changes(changes)
    {
        for (std::size_t k = 0; k < m_topics; ++k)
            m_priors[k] = odds.alphas[k] * odds.scales[k];
    }

    /// `rowsEnd` bounds the prefetching.
    void sample(const std::uint32_t* rows, const std::uint32_t* rowsEnd, std::uint16_t* topics,
                std::size_t steps)
    {
        const Ints di;
        countTopics(topics, steps);
        // Rows that the second-level cache holds come fast enough unasked.
        const bool prefetches = m_odds.wordWeights.size_bytes() > std::size_t{768} << 10;
        auto drawn = hn::Set(di, noToken);
        for (std::size_t step = 0; step < steps; ++step, rows += maxLanes, topics += maxLanes) {
            const auto present = hn::PromoteTo(di, hn::LoadU(Shorts(), topics));
            const bool hasNext = prefetches && rowsEnd - rows >= std::ptrdiff_t(2 * maxLanes);
            const auto total = m_odds.beta ? accumulate<true>(rows, hasNext, present, drawn)
                                           : accumulate<false>(rows, hasNext, present, drawn);
            drawn = countPassed(Floats(), m_sums.data(), m_topics, hn::Mul(total, m_random.uniform()));
            drawn = hn::IfThenElse(hn::Eq(present, hn::Set(di, noToken)), present, drawn);
            hn::StoreU(hn::DemoteTo(Shorts(), drawn), Shorts(), topics);
            record(hn::LoadU(Unsigned(), rows), hn::BitCast(Unsigned(), present),
                   hn::BitCast(Unsigned(), drawn));
        }
    }

private:
    /// Recounting is cheaper than keeping a row of counts for every document. Idle lanes count in a spare
    /// row.
    HWY_INLINE void countTopics(const std::uint16_t* topics, std::size_t steps)
    {
        const Ints di;
        const std::size_t lanes = hn::Lanes(di);
        std::int32_t* counts = m_counts.data();
        std::fill_n(counts, (m_topics + 1) * lanes, 0);
        for (std::size_t step = 0; step < steps; ++step) {
            const auto row = hn::Min(hn::PromoteTo(di, hn::LoadU(Shorts(), topics + step * maxLanes)),
                                     hn::Set(di, std::int32_t(m_topics)));
            hn::Store(hn::Add(hn::Mul(row, hn::Set(di, std::int32_t(lanes))), hn::Iota(di, 0)), di, m_places);
            HWY_UNROLL(16)
            for (std::size_t lane = 0; lane < lanes; ++lane)
                ++counts[m_places[lane]];
        }
    }

    /// Writes the running sum of the odds. In the same pass, the documents' counts take in the topics drawn
    /// at the last step and give up the present ones.
    template <bool LeaveOut>
    HWY_INLINE hn::Vec<Floats> accumulate(const std::uint32_t* rows, bool prefetch, hn::Vec<Ints> present,
                                          hn::Vec<Ints> drawn)
    {
        const Floats d;
        const Ints di;
        const std::size_t lanes = hn::Lanes(d);
        const auto one = hn::Set(di, 1);
        const auto beta = hn::Set(d, m_odds.beta.value_or(0));
        const float* weights = m_odds.wordWeights.data();
        const float* scales = m_odds.scales.data();
        const float* priors = m_priors.data();
        std::int32_t* counts = m_counts.data();
        float* sums = m_sums.data();
        auto sum = hn::Zero(d);
        auto topic = hn::Zero(di);
        for (std::size_t first = 0, end = m_topics; first < end; first += 4) {
            if (prefetch) {
                // A quarter of the next step's rows each time, so each row is asked for once a cache line.
                HWY_UNROLL(4)
                for (std::size_t lane = 0; lane < (lanes + 3) / 4; ++lane)
                    hwy::Prefetch(weights + rows[maxLanes + (lane * 4 + first / 4 % 4) % lanes] + first);
            }
            hn::Vec<Floats> columns[4];
            loadFourColumns(d, weights + first, rows, columns);
            // Summing each four apart keeps the chain of dependent additions short.
            auto ofFour = hn::Zero(d);
            HWY_UNROLL(4)
            for (std::size_t j = 0; j < 4; ++j) {
                const std::size_t k = first + j;
                const auto isPresent = hn::Eq(present, topic);
                auto count = hn::Load(di, counts + k * lanes);
                count = hn::IfThenElse(isPresent, hn::Sub(count, one), count);
                count = hn::IfThenElse(hn::Eq(drawn, topic), hn::Add(count, one), count);
                hn::Store(count, di, counts + k * lanes);
                if constexpr (LeaveOut) {
                    columns[j] = hn::IfThenElse(hn::RebindMask(d, isPresent),
                                                hn::Sub(columns[j], hn::Set(d, 1)), columns[j]);
                    columns[j] = hn::Add(columns[j], beta);
                }
                ofFour = hn::MulAdd(
                    hn::MulAdd(hn::ConvertTo(d, count), hn::Set(d, scales[k]), hn::Set(d, priors[k])),
                    columns[j], ofFour);
                hn::Store(hn::Add(sum, ofFour), d, sums + k * lanes);
                topic = hn::Add(topic, one);
            }
            sum = hn::Add(sum, ofFour);
        }
        return sum;
    }

    HWY_INLINE void record(hn::Vec<Unsigned> rows, hn::Vec<Unsigned> from, hn::Vec<Unsigned> to)
    {
        const auto changed = hn::Ne(from, to);
        hn::StoreU(hn::Compress(hn::Add(rows, from), changed), Unsigned(), m_changes.from + m_changes.count);
        hn::StoreU(hn::Compress(hn::Add(rows, to), changed), Unsigned(), m_changes.to + m_changes.count);
        m_changes.count += hn::CountTrue(Unsigned(), changed);
    }

    RandomLanes m_random;
    TopicOdds m_odds;
    std::size_t m_topics;
    std::vector<float> m_priors;
    AlignedVector<std::int32_t> m_counts;
    AlignedVector<float> m_sums;
    CountChanges& m_changes;
    HWY_ALIGN std::int32_t m_places[maxLanes];
};

void sampleTopicsFor(const LaneBatches& batches, const TopicOdds& odds, Random& random, CountChanges& changes)
{
    LaneSampler sampler(odds, random, changes);
    const std::uint32_t* rowsEnd = batches.rows + batches.firstSteps.back() * maxLanes;
    batches.forEachSlice(hn::Lanes(Floats()), [&](std::size_t first, std::size_t steps) HWY_ATTR {
        sampler.sample(batches.rows + first, rowsEnd, batches.topics + first, steps);
    });
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(sampleTopicsFor);

void sampleTopics(const LaneBatches& batches, const TopicOdds& odds, Random& random, CountChanges& changes)
{
    HWY_DYNAMIC_DISPATCH(sampleTopicsFor)(batches, odds, random, changes);
}

} // namespace leaven::kernels
#endif
