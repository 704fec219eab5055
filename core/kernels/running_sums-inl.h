// Included once for each instruction set, after highway.h: hence Highway's toggling guard.
#if defined(LEAVEN_RUNNING_SUMS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LEAVEN_RUNNING_SUMS_INL_H
#undef LEAVEN_RUNNING_SUMS_INL_H
#else
#define LEAVEN_RUNNING_SUMS_INL_H
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// In each lane, the first topic whose running sum reaches the target. `sums` holds a vector for each topic,
/// and their number is a multiple of 4. A target that is at most the total never gives a padding topic.
template <typename D>
HWY_INLINE auto countPassed(D d, const float* sums, std::size_t topics, hn::Vec<D> target)
{
    const hn::RebindToSigned<D> di;
    auto passed = hn::Zero(di);
    for (std::size_t first = 0; first < topics; first += 4) {
        decltype(passed) below[4];
        HWY_UNROLL(4)
        for (std::size_t j = 0; j < 4; ++j) {
            // The sign bit of the difference: cheaper than a comparison, whose mask must become a number.
            below[j] = hn::ShiftRight<31>(
                hn::BitCast(di, hn::Sub(hn::Load(d, sums + (first + j) * hn::Lanes(d)), target)));
        }
        passed = hn::Sub(passed, hn::Add(hn::Add(below[0], below[1]), hn::Add(below[2], below[3])));
    }
    return passed;
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
