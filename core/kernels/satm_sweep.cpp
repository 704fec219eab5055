#include "core/kernels/satm_sweep.h"

#include "core/kernels/sparse.h"

#include <algorithm>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/satm_sweep.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/kernels/topic_picker-inl.h"
#include <hwy/cache_control.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
using Floats = TopicPicker::Floats;
using Ints = TopicPicker::Ints;
constexpr std::size_t lanes = TopicPicker::lanes;

template <std::size_t Vectors>
HWY_INLINE void addColumns(Document words, const std::uint16_t* table, float unit, std::size_t first,
                           std::span<float> scores)
{
    const Floats d;
    const Ints di;
    const hn::Rebind<std::uint16_t, Floats> d16;
    for (; first + Vectors * lanes <= scores.size(); first += Vectors * lanes) {
        hn::Vec<Ints> sums[Vectors];
        for (auto& sum : sums)
            sum = hn::Zero(di);
        for (const WordId word : words) {
            const std::uint16_t* row = table + word * scores.size() + first;
            HWY_UNROLL(8)
            for (std::size_t i = 0; i < Vectors; ++i)
                sums[i] = hn::Add(sums[i], hn::PromoteTo(di, hn::Load(d16, row + i * lanes)));
        }
        for (std::size_t i = 0; i < Vectors; ++i) {
            float* out = &scores[first + i * lanes];
            hn::Store(hn::MulAdd(hn::ConvertTo(d, sums[i]), hn::Set(d, unit), hn::Load(d, out)), d, out);
        }
    }
    if constexpr (Vectors > 1)
        addColumns<Vectors / 2>(words, table, unit, first, scores);
}

void addWordRowsFor(Document words, const std::uint16_t* table, float unit, std::span<float> scores)
{
    constexpr std::size_t run = 32768; // So many 16-bit numbers fit in a signed 32-bit sum.
    for (std::size_t first = 0; first < words.size(); first += run)
        addColumns<8>(words.subspan(first, std::min(run, words.size() - first)), table, unit, 0, scores);
}

/// To one part in 10,000, which is finer than the scores, in a third of the time of Highway's.
HWY_INLINE hn::Vec<Floats> roughExp(hn::Vec<Floats> value)
{
    const Floats d;
    const auto binary = hn::Mul(hn::Max(value, hn::Set(d, -60)), hn::Set(d, std::numbers::log2e_v<float>));
    const auto whole = hn::NearestInt(binary);
    const auto x = hn::Mul(hn::Sub(binary, hn::ConvertTo(d, whole)), hn::Set(d, std::numbers::ln2_v<float>));
    auto series = hn::Set(d, 1.0F / 24);
    for (const float coefficient : {1.0F / 6, 0.5F, 1.0F, 1.0F})
        series = hn::MulAdd(series, x, hn::Set(d, coefficient));
    return hn::BitCast(d, hn::Add(hn::BitCast(Ints(), series), hn::ShiftLeft<23>(whole)));
}

void keepLikelySharesFor(std::span<float> scores, float threshold, std::vector<PseudoShare>& shares)
{
    const Floats d;
    auto largest = hn::Load(d, scores.data());
    for (std::size_t first = lanes; first < scores.size(); first += lanes)
        largest = hn::Max(largest, hn::Load(d, &scores[first]));
    largest = hn::MaxOfLanes(d, largest);
    auto sums = hn::Zero(d);
    for (std::size_t first = 0; first < scores.size(); first += lanes) {
        const auto odds = roughExp(hn::Sub(hn::Load(d, &scores[first]), largest));
        hn::Store(odds, d, &scores[first]);
        sums = hn::Add(sums, odds);
    }
    const float total = hn::GetLane(hn::SumOfLanes(d, sums));
    const float least = std::min(threshold * total, 0.999F);
    // The chosen places are packed a stretch at a time, with no branch on a score.
    constexpr std::size_t stretch = 512;
    std::int32_t places[stretch];
    for (std::size_t first = 0; first < scores.size();) {
        std::size_t count = 0;
        for (const std::size_t end = std::min(first + stretch, scores.size()); first < end; first += lanes) {
            const auto likely =
                hn::RebindMask(Ints(), hn::Ge(hn::Load(d, &scores[first]), hn::Set(d, least)));
            hn::StoreU(hn::Compress(hn::Add(hn::Iota(Ints(), 0), hn::Set(Ints(), int(first))), likely),
                       Ints(), places + count);
            count += hn::CountTrue(Ints(), likely);
        }
        for (const std::int32_t place : std::span(places, count))
            shares.push_back({std::uint32_t(place), scores[std::size_t(place)] / total});
    }
}

/// Changes one count by rewriting its whole vector: a load of that vector would stall on a narrower store.
template <typename Tag>
HWY_INLINE void bump(Tag d, hn::TFromD<Tag>* row, std::size_t topic, hn::TFromD<Tag> change)
{
    const Ints di;
    const auto isTopic = hn::RebindMask(d, hn::Eq(hn::Iota(di, 0), hn::Set(di, int(topic % lanes))));
    hn::TFromD<Tag>* values = row + topic / lanes * lanes;
    hn::Store(hn::Add(hn::Load(d, values), hn::IfThenElseZero(isTopic, hn::Set(d, change))), d, values);
}

/// Equation 3 costs candidates × topics for each token. Its sum over the candidates is kept up to date
/// instead, so the topic is drawn from that sum, and then the pseudo-document given the topic.
class TextSampler {
public:
    explicit TextSampler(Aggregation& state)
        : m_state(state), m_picker(state.topicCount), m_alphas(state.pseudoTopics.columns()),
          m_mix(m_alphas.size()), m_shares(state.pseudoSizes.size()), m_weights(state.pseudoSizes.size())
    {
        std::fill_n(m_alphas.begin(), state.topicCount, state.alpha);
    }

    void sample(std::size_t document, std::span<const PseudoShare> candidates, Random& random)
    {
        for (const auto [pseudo, share] : candidates)
            m_shares[pseudo] = share;
        const std::vector<WordId>& words = m_state.documents.values;
        const std::size_t begin = m_state.documents.offsets[document];
        for (std::size_t token = begin; token < m_state.documents.offsets[document + 1]; ++token) {
            if ((token - begin) % 64 == 0) // Also clears the rounding errors of a long text
                sumCandidates(candidates);
            const float* ahead = m_state.wordTopics[words[std::min(token + 2, words.size() - 1)]].data();
            for (std::size_t k = 0; k < m_picker.width(); k += maxLanes)
                hwy::Prefetch(ahead + k);
            count(words[token], m_state.pseudos[token], m_state.topics[token], -1);
            const std::size_t topic = pickTopic(words[token], random);
            const std::size_t pseudo = pickPseudo(candidates, topic, random);
            count(words[token], pseudo, topic, 1);
            m_state.topics[token] = std::uint16_t(topic);
            m_state.pseudos[token] = std::uint16_t(pseudo);
        }
        for (const PseudoShare& candidate : candidates)
            m_shares[candidate.pseudo] = 0;
    }

private:
    HWY_INLINE float weightOf(std::size_t pseudo) const
    {
        return m_shares[pseudo] /
               (float(m_state.pseudoSizes[pseudo]) + m_state.alpha * float(m_state.topicCount));
    }

    HWY_INLINE void addToMix(std::size_t pseudo, float weight)
    {
        const Floats d;
        const float* counts = m_state.pseudoTopics[pseudo].data();
        const float* alphas = m_alphas.data();
        float* mix = m_mix.data();
        for (std::size_t k = 0, end = m_picker.width(); k < end; k += lanes) {
            const auto smoothed = hn::Add(hn::Load(d, counts + k), hn::Load(d, alphas + k));
            hn::Store(hn::MulAdd(hn::Set(d, weight), smoothed, hn::Load(d, mix + k)), d, mix + k);
        }
    }

    HWY_INLINE void sumCandidates(std::span<const PseudoShare> candidates)
    {
        m_entries.clear();
        float total = 0;
        for (const PseudoShare& candidate : candidates) {
            total += m_weights[candidate.pseudo] = weightOf(candidate.pseudo);
            m_entries.push_back({candidate.pseudo, m_weights[candidate.pseudo]});
        }
        sumRows(m_entries, m_state.pseudoTopics, m_mix);
        addScaled(m_mix, m_alphas, total);
    }

    HWY_INLINE void count(WordId word, std::size_t pseudo, std::size_t topic, int change)
    {
        bump(Floats(), m_state.wordTopics[word].data(), topic, float(change));
        bump(Ints(), m_state.topicSizes.data(), topic, change);
        m_state.pseudoSizes[pseudo] += change;
        if (m_shares[pseudo] > 0) {
            const float weight = weightOf(pseudo);
            addToMix(pseudo, weight - m_weights[pseudo]);
            bump(Floats(), m_mix.data(), topic, weight * float(change));
            m_weights[pseudo] = weight;
        }
        bump(Floats(), m_state.pseudoTopics[pseudo].data(), topic, float(change));
    }

    HWY_INLINE std::size_t pickTopic(WordId word, Random& random)
    {
        const Floats d;
        const auto beta = hn::Set(d, m_state.beta);
        const auto betaSum = hn::Set(d, m_state.beta * float(m_state.wordTopics.rows()));
        const float* counts = m_state.wordTopics[word].data();
        auto running = hn::Zero(d);
        for (std::size_t k = 0; k < m_picker.width(); k += lanes) {
            const auto size = hn::ConvertTo(d, hn::Load(Ints(), &m_state.topicSizes[k]));
            const auto likelihood = hn::Div(hn::Add(hn::Load(d, counts + k), beta), hn::Add(size, betaSum));
            m_picker.add(k, hn::Mul(hn::Max(hn::Load(d, &m_mix[k]), hn::Zero(d)), likelihood), running);
        }
        return m_picker.pick(TopicPicker::finish(running), random);
    }

    HWY_INLINE std::size_t pickPseudo(std::span<const PseudoShare> candidates, std::size_t topic,
                                      Random& random) const
    {
        float rest = float(random.uniform()) * m_mix[topic];
        for (const PseudoShare& candidate : candidates.first(candidates.size() - 1)) {
            rest -=
                m_weights[candidate.pseudo] * (m_state.pseudoTopics[candidate.pseudo][topic] + m_state.alpha);
            if (rest < 0)
                return candidate.pseudo;
        }
        return candidates.back().pseudo;
    }

    Aggregation& m_state;
    TopicPicker m_picker;
    AlignedVector<float> m_alphas;
    AlignedVector<float> m_mix;   ///< For each topic, the sum of weight × (count + alpha) over the candidates
    std::vector<float> m_shares;  ///< For each pseudo-document; zero unless it is a candidate
    std::vector<float> m_weights; ///< A candidate's share over its smoothed size
    std::vector<ScoredWord> m_entries;
};

void sampleAggregationFor(Aggregation& state, std::size_t first, const Ragged<PseudoShare>& shares,
                          Random& random)
{
    TextSampler sampler(state);
    for (std::size_t row = 0; row < shares.size(); ++row)
        sampler.sample(first + row, shares[row], random);
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(addWordRowsFor);
HWY_EXPORT(keepLikelySharesFor);
HWY_EXPORT(sampleAggregationFor);

void addWordRows(Document words, const std::uint16_t* table, float unit, std::span<float> scores)
{
    HWY_DYNAMIC_DISPATCH(addWordRowsFor)(words, table, unit, scores);
}

void keepLikelyShares(std::span<float> scores, float threshold, std::vector<PseudoShare>& shares)
{
    HWY_DYNAMIC_DISPATCH(keepLikelySharesFor)(scores, threshold, shares);
}

void sampleAggregation(Aggregation& state, std::size_t first, const Ragged<PseudoShare>& shares,
                       Random& random)
{
    HWY_DYNAMIC_DISPATCH(sampleAggregationFor)(state, first, shares, random);
}

} // namespace leaven::kernels
#endif
