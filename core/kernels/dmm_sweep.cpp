#include "core/kernels/dmm_sweep.h"

#include <algorithm>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/dmm_sweep.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/kernels/topic_picker-inl.h"
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
using Floats = TopicPicker::Floats;
using Ints = TopicPicker::Ints;

/// A product of positive floats that cannot underflow: their binary exponents are summed apart.
/// That costs three integer operations a factor, where a logarithm would cost twenty.
struct LongProduct {
    hn::Vec<Floats> mantissa;
    hn::Vec<Ints> exponent; ///< Offset by a constant for each factor, the same in all lanes

    /// Needs a carry() at least every 126 times.
    HWY_INLINE void multiply(hn::Vec<Floats> factor) { mantissa = hn::Mul(mantissa, split(factor)); }
    HWY_INLINE void carry() { mantissa = split(mantissa); }

    HWY_INLINE hn::Vec<Floats> split(hn::Vec<Floats> value)
    {
        const Ints di;
        const auto bits = hn::BitCast(di, value);
        exponent = hn::Add(exponent, hn::ShiftRight<23>(bits));
        return hn::BitCast(Floats(), hn::Or(hn::And(bits, hn::Set(di, 0x7fffff)), hn::Set(di, 0x3f800000)));
    }
};

/// The odds of one vector of topics. The document stays in the counts, which saves two writes a token
/// whenever it keeps its topic: in that topic's lane, the rising factorials fall instead.
HWY_INLINE LongProduct documentOdds(const Mixture& mixture, const MixtureCounts& counts, std::size_t document,
                                    std::size_t first)
{
    const Floats d;
    const Ints di;
    const auto isOwn =
        hn::RebindMask(d, hn::Eq(hn::Iota(di, int(first)), hn::Set(di, mixture.topics[document])));
    const auto own = hn::IfThenElseZero(isOwn, hn::Set(d, 1));
    const auto direction = hn::IfThenElse(isOwn, hn::Set(d, -1), hn::Set(d, 1));
    const auto beta = hn::Set(d, mixture.beta);
    const auto betaSum = hn::Set(d, mixture.beta * float(counts.words.rows()));
    auto total = hn::Sub(hn::ConvertTo(d, hn::Load(di, &counts.tokens[first])), own);

    LongProduct odds{hn::Set(d, 1), hn::Zero(di)};
    const auto others = hn::Sub(hn::ConvertTo(d, hn::Load(di, &counts.documents[first])), own);
    odds.multiply(hn::Add(others, hn::Set(d, mixture.alpha)));
    const std::size_t end = mixture.documents.offsets[document + 1];
    for (std::size_t token = mixture.documents.offsets[document]; token < end; odds.carry()) {
        for (const std::size_t stop = std::min(token + 64, end); token < stop; ++token) {
            const auto stored = hn::Load(d, &counts.words[mixture.documents.values[token]][first]);
            const auto count =
                hn::MulAdd(direction, hn::Set(d, mixture.repeats[token]), hn::Sub(stored, own));
            odds.multiply(hn::Div(hn::Add(count, beta), hn::Add(total, betaSum)));
            total = hn::Add(total, direction);
        }
    }
    return odds;
}

void sampleDocumentsFor(const Mixture& mixture, const MixtureCounts& counts, std::size_t begin,
                        std::size_t end, Random& random,
                        const std::function<void(const DocumentMove&)>& onMove)
{
    const Floats d;
    const Ints di;
    TopicPicker picker(mixture.topicCount);
    AlignedVector<float> mantissas(picker.width());
    AlignedVector<std::int32_t> exponents(picker.width());
    for (std::size_t document = begin; document < end; ++document) {
        if (mixture.documents.length(document) == 0)
            continue;
        auto largest = hn::Zero(di);
        for (std::size_t first = 0; first < picker.width(); first += TopicPicker::lanes) {
            const LongProduct odds = documentOdds(mixture, counts, document, first);
            const auto isTopic = hn::Lt(hn::Iota(di, int(first)), hn::Set(di, int(mixture.topicCount)));
            const auto exponent = hn::IfThenElseZero(isTopic, odds.exponent);
            hn::Store(odds.mantissa, d, &mantissas[first]);
            hn::Store(exponent, di, &exponents[first]);
            largest = hn::Max(largest, exponent);
        }
        largest = hn::MaxOfLanes(di, largest);
        auto running = hn::Zero(d);
        for (std::size_t first = 0; first < picker.width(); first += TopicPicker::lanes) {
            const auto exponent = hn::Load(di, &exponents[first]);
            const auto logOdds = hn::MulAdd(hn::ConvertTo(d, hn::Sub(exponent, largest)),
                                            hn::Set(d, std::numbers::ln2_v<float>),
                                            hn::Log(d, hn::Load(d, &mantissas[first])));
            const auto odds =
                hn::Exp(d, hn::Max(hn::Mul(logOdds, hn::Set(d, mixture.power)), hn::Set(d, -80)));
            picker.add(first, hn::IfThenElseZero(hn::RebindMask(d, hn::Gt(exponent, hn::Zero(di))), odds),
                       running);
        }
        if (const auto topic = TopicId(picker.pick(TopicPicker::finish(running), random));
            topic != mixture.topics[document])
            onMove({document, mixture.topics[document], topic});
    }
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(sampleDocumentsFor);

void sampleDocuments(const Mixture& mixture, const MixtureCounts& counts, std::size_t begin, std::size_t end,
                     Random& random, const std::function<void(const DocumentMove&)>& onMove)
{
    HWY_DYNAMIC_DISPATCH(sampleDocumentsFor)(mixture, counts, begin, end, random, onMove);
}

} // namespace leaven::kernels
#endif
