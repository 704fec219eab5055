#include "core/kernels/softmax.h"

#include "core/kernels/dense.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/softmax.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

double exponentiateFor(std::span<float> values, float& largest)
{
    constexpr float least = -46;
    const hn::CappedTag<float, maxLanes> d;
    const std::size_t lanes = hn::Lanes(d);
    const std::size_t whole = values.size() / lanes * lanes;
    auto top = hn::Set(d, values.front());
    for (std::size_t i = 0; i < whole; i += lanes)
        top = hn::Max(top, hn::LoadU(d, &values[i]));
    largest = hn::GetLane(hn::MaxOfLanes(d, top));
    for (const float value : values.subspan(whole))
        largest = std::max(largest, value);

    top = hn::Set(d, largest);
    auto sums = hn::Zero(d);
    for (std::size_t i = 0; i < whole; i += lanes) {
        const auto power = hn::Exp(d, hn::Max(hn::Sub(hn::LoadU(d, &values[i]), top), hn::Set(d, least)));
        hn::StoreU(power, d, &values[i]);
        sums = hn::Add(sums, power);
    }
    double sum = hn::GetLane(hn::SumOfLanes(d, sums));
    for (float& value : values.subspan(whole))
        sum += value = std::exp(std::max(value - largest, least));
    return sum;
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(exponentiateFor);

Exponentials exponentiate(std::span<float> values)
{
    Exponentials result;
    result.sum = HWY_DYNAMIC_DISPATCH(exponentiateFor)(values, result.largest);
    return result;
}

} // namespace leaven::kernels
#endif
