#include "core/kernels/fold_in.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/fold_in.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, maxLanes>;

void foldInFor(std::span<const std::uint32_t> words, const Matrix& wordTopic, const float* alphas,
               float* counts, float* shares)
{
    constexpr int maxRounds = 30;
    constexpr float tolerance = 2e-3F;
    const Floats d;
    const std::size_t width = wordTopic.columns();
    for (int round = 0; round < maxRounds; ++round) {
        auto moved = hn::Zero(d);
        for (std::size_t i = 0; i < words.size(); ++i) {
            const float* row = wordTopic[words[i]].data();
            float* share = shares + i * width;
            // The first round sees the prior alone, so that early words do not decide for the later ones.
            const auto odds = [&](std::size_t k) HWY_ATTR {
                const auto others =
                    round == 0
                        ? hn::Zero(d)
                        : hn::ZeroIfNegative(hn::Sub(hn::LoadU(d, counts + k), hn::Load(d, share + k)));
                return hn::Mul(hn::Add(others, hn::LoadU(d, alphas + k)), hn::Load(d, row + k));
            };
            auto sum = hn::Set(d, 1e-30F);
            for (std::size_t k = 0; k < width; k += hn::Lanes(d))
                sum = hn::Add(sum, odds(k));
            const auto factor = hn::Div(hn::Set(d, 1), hn::SumOfLanes(d, sum));
            for (std::size_t k = 0; k < width; k += hn::Lanes(d)) {
                const auto next = hn::Mul(odds(k), factor);
                const auto change = hn::Sub(next, hn::Load(d, share + k));
                hn::Store(next, d, share + k);
                hn::StoreU(hn::ZeroIfNegative(hn::Add(hn::LoadU(d, counts + k), change)), d, counts + k);
                moved = hn::Add(moved, hn::Abs(change));
            }
        }
        if (hn::GetLane(hn::SumOfLanes(d, moved)) < tolerance * float(words.size()))
            return;
    }
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(foldInFor);

void foldIn(std::span<const std::uint32_t> words, const Matrix& wordTopic, std::span<const float> alphas,
            std::span<float> counts, AlignedVector<float>& scratch)
{
    scratch.assign(words.size() * wordTopic.columns(), 0);
    std::ranges::fill(counts, 0);
    HWY_DYNAMIC_DISPATCH(foldInFor)(words, wordTopic, alphas.data(), counts.data(), scratch.data());
}

} // namespace leaven::kernels
#endif
