#include "core/kernels/lda_wide_sweep.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/lda_wide_sweep.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/kernels/topic_picker-inl.h"
#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
using Floats = TopicPicker::Floats;

/// Samples a few documents at a time, so that one's draw need not wait for another's.
class WideSampler {
public:
    static constexpr std::size_t documents = 4;

    WideSampler(const TopicOdds& odds, Random& random, CountChanges& changes)
        : m_odds(odds), m_random(random), m_changes(changes), m_width(odds.scales.size()),
          m_smoothing(odds.beta.value_or(0)), m_picker(m_width / 4), m_counts(documents, m_width),
          m_factors(documents, m_width)
    {
        for (std::size_t k = 0; k < m_width; ++k)
            m_factors[0][k] = odds.alphas[k] * odds.scales[k];
        for (std::size_t document = 1; document < documents; ++document)
            std::ranges::copy(m_factors[0], m_factors[document].begin());
    }

    void sample(const std::uint32_t* rows, std::uint16_t* topics, std::size_t steps)
    {
        const std::size_t end = steps * maxLanes;
        countTokens(topics, end, 1);
        for (std::size_t step = 0; step < end; step += maxLanes) {
            for (std::size_t document = 0; document < documents; ++document) {
                if (const std::uint16_t topic = topics[step + document]; topic != noToken)
                    leaveOut(document, topic, rows[step + document]);
            }
            for (std::size_t document = 0; document < documents; ++document) {
                const std::size_t place = step + document;
                if (topics[place] != noToken)
                    topics[place] = redraw(document, topics[place], rows[place],
                                           rows[step + maxLanes < end ? place + maxLanes : place]);
            }
        }
        countTokens(topics, end, -1);
    }

private:
    HWY_INLINE void count(std::size_t document, std::size_t topic, float change)
    {
        const float count = m_counts[document][topic] += change;
        m_factors[document][topic] = (count + m_odds.alphas[topic]) * m_odds.scales[topic];
    }

    HWY_INLINE void countTokens(const std::uint16_t* topics, std::size_t end, float change)
    {
        for (std::size_t step = 0; step < end; step += maxLanes) {
            for (std::size_t document = 0; document < documents; ++document) {
                if (topics[step + document] != noToken)
                    count(document, topics[step + document], change);
            }
        }
    }

    /// The shared counts cannot give up the token, so the document's factor shrinks to the same effect.
    HWY_INLINE void leaveOut(std::size_t document, std::size_t topic, std::uint32_t row)
    {
        count(document, topic, -1);
        if (m_odds.beta) {
            const float weight = m_odds.wordWeights[row + topic];
            m_factors[document][topic] *= (weight - 1 + m_smoothing) / (weight + m_smoothing);
        }
    }

    /// First draws one of the sets of four topics that share a lane of adjacent vectors, then one of the
    /// four.
    HWY_INLINE std::uint16_t redraw(std::size_t document, std::uint16_t present, std::uint32_t row,
                                    std::uint32_t nextRow)
    {
        const Floats d;
        constexpr std::size_t lanes = TopicPicker::lanes;
        const float* weights = m_odds.wordWeights.data() + row;
        const float* next = m_odds.wordWeights.data() + nextRow;
        const float* factors = m_factors[document].data();
        const auto smoothing = hn::Set(d, m_smoothing);
        auto running = hn::Zero(d);
        for (std::size_t first = 0, end = m_width; first < end; first += 4 * lanes) {
            auto ofFour = hn::Zero(d);
            HWY_UNROLL(4)
            for (std::size_t j = 0; j < 4; ++j) {
                const std::size_t k = first + j * lanes;
                if (j * lanes % maxLanes == 0)
                    hwy::Prefetch(next + k);
                ofFour = hn::MulAdd(hn::Add(hn::Load(d, weights + k), smoothing), hn::Load(d, factors + k),
                                    ofFour);
            }
            m_picker.add(first / 4, ofFour, running);
        }
        const std::size_t set = m_picker.pick(TopicPicker::finish(running), m_random);
        const std::size_t first = set / lanes * 4 * lanes + set % lanes;
        std::array<float, 4> sums;
        float sum = 0;
        HWY_UNROLL(4)
        for (std::size_t j = 0; j < 4; ++j)
            sums[j] = sum += (weights[first + j * lanes] + m_smoothing) * factors[first + j * lanes];
        const float point = float(m_random.uniform()) * sum;
        const std::size_t passed =
            std::size_t(sums[0] < point) + std::size_t(sums[1] < point) + std::size_t(sums[2] < point);
        // Rounding can lead to a set of padding topics alone.
        const auto drawn = sum > 0 ? std::uint16_t(first + passed * lanes) : present;

        count(document, present, 0);
        count(document, drawn, 1);
        m_changes.from[m_changes.count] = row + present;
        m_changes.to[m_changes.count] = row + drawn;
        m_changes.count += drawn != present ? 1 : 0;
        return drawn;
    }

    TopicOdds m_odds;
    Random m_random;
    CountChanges& m_changes;
    std::size_t m_width;
    float m_smoothing;
    TopicPicker m_picker;
    Matrix m_counts;
    Matrix m_factors; ///< (count + alpha) × scale
};

void sampleManyTopicsFor(const LaneBatches& batches, const TopicOdds& odds, Random& random,
                         CountChanges& changes)
{
    WideSampler sampler(odds, random, changes);
    batches.forEachSlice(WideSampler::documents, [&](std::size_t first, std::size_t steps) HWY_ATTR {
        sampler.sample(batches.rows + first, batches.topics + first, steps);
    });
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(sampleManyTopicsFor);

void sampleManyTopics(const LaneBatches& batches, const TopicOdds& odds, Random& random,
                      CountChanges& changes)
{
    HWY_DYNAMIC_DISPATCH(sampleManyTopicsFor)(batches, odds, random, changes);
}

} // namespace leaven::kernels
#endif
