#include "core/kernels/biterms.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/biterms.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/kernels/topic_picker-inl.h"

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
using Floats = TopicPicker::Floats;

void sampleBitermsFor(const WordNetwork& biterms, std::size_t begin, std::size_t end, const BitermOdds& odds,
                      Random random, std::uint32_t* counts)
{
    const Floats d;
    const std::size_t stride = odds.wordWeights.columns();
    TopicPicker picker(odds.topicCount);
    AlignedVector<float> firstOdds(stride);
    for (std::size_t word = begin; word < end; ++word) {
        std::ranges::transform(odds.factors, odds.wordWeights[word], firstOdds.begin(), std::multiplies());
        for (const WordLink link : biterms[word]) {
            const float* second = odds.wordWeights.data() + link.word * stride;
            auto running = hn::Zero(d);
            for (std::size_t k = 0; k < picker.width(); k += TopicPicker::lanes)
                picker.add(k, hn::Mul(hn::Load(d, &firstOdds[k]), hn::Load(d, second + k)), running);
            const TopicPicker::Totals totals = TopicPicker::finish(running);
            for (std::uint32_t copy = 0; copy < link.count; ++copy) {
                const std::size_t topic = picker.pick(totals, random);
                ++counts[word * stride + topic];
                ++counts[link.word * stride + topic];
            }
        }
    }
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
            for (std::size_t k = 0; k < odds.topicCount; k += lanes)
                total = hn::Add(total, product(k));
            const auto scale = hn::Div(hn::Set(d, 1), hn::SumOfLanes(d, total));
            for (std::size_t k = 0; k < odds.topicCount; k += lanes)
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

void sampleBiterms(const WordNetwork& biterms, std::size_t begin, std::size_t end, const BitermOdds& odds,
                   Random random, std::uint32_t* counts)
{
    HWY_DYNAMIC_DISPATCH(sampleBitermsFor)(biterms, begin, end, odds, random, counts);
}

void addBitermTopics(Document document, std::size_t window, const BitermOdds& odds, std::span<float> sums)
{
    HWY_DYNAMIC_DISPATCH(addBitermTopicsFor)(document, window, odds, sums.data());
}

} // namespace leaven::kernels
#endif
