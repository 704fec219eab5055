#include "core/kernels/biterms.h"

#include "core/base/parallel.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/biterms.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/kernels/random_lanes-inl.h"
#include "core/kernels/running_sums-inl.h"
#include "core/kernels/transposed_rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
using Floats = RandomLanes::Floats;
using Unsigned = RandomLanes::Words;

/// Samples as many distinct biterms as a register has lanes.
class BitermSampler {
public:
    BitermSampler(const BitermOdds& odds, Random& seed, std::uint32_t* counts)
        : m_random(seed), m_weights(odds.wordWeights.data()), m_factors(odds.factors),
          m_sums(m_factors.size() * maxLanes), m_counts(counts)
    {
    }

    void sample(const BitermBatch& batch, std::size_t lane)
    {
        const Floats d;
        const Unsigned du;
        const auto total = accumulate(m_weights + batch.first, &batch.seconds[lane]);
        const auto seconds = hn::LoadU(du, &batch.seconds[lane]);
        const hn::RebindToSigned<Floats> di;
        const auto counts =
            hn::PromoteTo(di, hn::LoadU(hn::Rebind<std::uint8_t, Floats>(), &batch.counts[lane]));
        for (int copy = 0; copy < batch.counts[lane]; ++copy) {
            const auto topics = hn::BitCast(
                du, countPassed(d, m_sums.data(), m_factors.size(), hn::Mul(total, m_random.uniform())));
            hn::StoreU(hn::Add(topics, hn::Set(du, batch.first)), du, m_firstCells + m_drawn);
            hn::StoreU(hn::Add(topics, seconds), du, m_secondCells + m_drawn);
            // Counts fall, so the lanes that are done come last, and the next store covers them.
            m_drawn += hn::CountTrue(di, hn::Gt(counts, hn::Set(di, copy)));
            if (m_drawn >= drawLimit)
                flush();
        }
    }

    void flush()
    {
        for (std::size_t i = 0; i < m_drawn; ++i) {
            ++m_counts[m_firstCells[i]];
            ++m_counts[m_secondCells[i]];
        }
        m_drawn = 0;
    }

private:
    /// Writes the running sum of the odds.
    HWY_INLINE hn::Vec<Floats> accumulate(const float* firstWeights, const std::uint32_t* seconds)
    {
        const Floats d;
        std::uint32_t offsets[maxLanes];
        std::copy_n(seconds, hn::Lanes(d), offsets);
        const float* HWY_RESTRICT weights = m_weights;
        const float* HWY_RESTRICT factors = m_factors.data();
        float* HWY_RESTRICT sums = m_sums.data();
        auto sum = hn::Zero(d);
        for (std::size_t first = 0, end = m_factors.size(); first < end; first += 4) {
            hn::Vec<Floats> columns[4];
            loadFourColumns(d, weights + first, offsets, columns);
            HWY_UNROLL(4)
            for (std::size_t j = 0; j < 4; ++j) {
                sum = hn::MulAdd(hn::Set(d, factors[first + j] * firstWeights[first + j]), columns[j], sum);
                hn::Store(sum, d, sums + (first + j) * hn::Lanes(d));
            }
        }
        return sum;
    }

    static constexpr std::size_t drawLimit = 512;

    RandomLanes m_random;
    const float* m_weights;
    std::span<const float> m_factors;
    AlignedVector<float> m_sums;
    std::uint32_t* m_counts;
    std::size_t m_drawn = 0;
    std::uint32_t m_firstCells[drawLimit + maxLanes];
    std::uint32_t m_secondCells[drawLimit + maxLanes];
};

void sampleBitermsFor(std::span<const BitermBatch> batches, const BitermOdds& odds, Random& random,
                      std::uint32_t* counts)
{
    BitermSampler sampler(odds, random, counts);
    for (const BitermBatch& batch : batches) {
        for (std::size_t lane = 0; lane < maxLanes && batch.counts[lane] > 0; lane += hn::Lanes(Floats()))
            sampler.sample(batch, lane);
    }
    sampler.flush();
}

void addBitermTopicsFor(Document document, std::size_t window, const BitermOdds& odds, float* sums)
{
    const Floats d;
    const std::size_t lanes = hn::Lanes(d);
    for (std::size_t i = 0; i < document.size(); ++i) {
        const float* first = odds.wordWeights[document[i]].data();
        for (std::size_t j = i + 1; j < std::min(i + window, document.size()); ++j) {
            const float* second = odds.wordWeights[document[j]].data();
            const auto product = [&](std::size_t k) HWY_ATTR {
                return hn::Mul(hn::Mul(hn::LoadU(d, &odds.factors[k]), hn::Load(d, first + k)),
                               hn::Load(d, second + k));
            };
            auto total = hn::Set(d, 1e-36F);
            for (std::size_t k = 0; k < odds.factors.size(); k += lanes)
                total = hn::Add(total, product(k));
            const auto scale = hn::Div(hn::Set(d, 1), hn::SumOfLanes(d, total));
            for (std::size_t k = 0; k < odds.factors.size(); k += lanes)
                hn::StoreU(hn::MulAdd(product(k), scale, hn::LoadU(d, sums + k)), d, sums + k);
        }
    }
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(sampleBitermsFor);
HWY_EXPORT(addBitermTopicsFor);

std::vector<BitermBatch> batchBiterms(const WordNetwork& biterms, std::size_t width, const Job& job)
{
    // A batch takes as long as its largest count, so a frequent biterm is spread over several lanes.
    constexpr std::uint32_t maxCount = 12;
    return buildRows<BitermBatch>(
               biterms.size(), 16, job,
               [&](const Block& block, Ragged<BitermBatch>& rows) {
                   std::array<std::vector<WordId>, maxCount + 1> byCount;
                   for (std::size_t word = block.begin; word < block.end; ++word) {
                       for (const WordLink link : biterms[word]) {
                           byCount[maxCount].insert(byCount[maxCount].end(), (link.count - 1) / maxCount,
                                                    link.word);
                           byCount[(link.count - 1) % maxCount + 1].push_back(link.word);
                       }
                       std::size_t lane = 0;
                       for (std::uint8_t count = maxCount; count > 0; byCount[count--].clear()) {
                           for (const WordId second : byCount[count]) {
                               if (lane == 0)
                                   rows.values.push_back({std::uint32_t(word * width)});
                               rows.values.back().seconds[lane] = std::uint32_t(second * width);
                               rows.values.back().counts[lane] = count;
                               lane = (lane + 1) % maxLanes;
                           }
                       }
                       rows.endRow();
                   }
               })
        .values;
}

void sampleBiterms(std::span<const BitermBatch> batches, const BitermOdds& odds, Random& random,
                   std::uint32_t* counts)
{
    HWY_DYNAMIC_DISPATCH(sampleBitermsFor)(batches, odds, random, counts);
}

void addBitermTopics(Document document, std::size_t window, const BitermOdds& odds, std::span<float> sums)
{
    HWY_DYNAMIC_DISPATCH(addBitermTopicsFor)(document, window, odds, sums.data());
}

} // namespace leaven::kernels
#endif
