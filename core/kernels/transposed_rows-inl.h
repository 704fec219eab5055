// Included once for each instruction set, after highway.h: hence Highway's toggling guard.
#if defined(LEAVEN_TRANSPOSED_ROWS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LEAVEN_TRANSPOSED_ROWS_INL_H
#undef LEAVEN_TRANSPOSED_ROWS_INL_H
#else
#define LEAVEN_TRANSPOSED_ROWS_INL_H
#endif

#include <hwy/highway.h>

#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET != HWY_SCALAR
/// Four floats from each of offsets[0], offsets[4], ..., side by side.
template <typename D>
HWY_INLINE hn::Vec<D> loadQuads(D d, const float* base, const std::uint32_t* offsets)
{
    if constexpr (hn::MaxLanes(D()) <= 4) {
        return hn::LoadU(d, base + offsets[0]);
    } else {
        const hn::Half<D> half;
        return hn::Combine(d, loadQuads(half, base, offsets + hn::MaxLanes(half)),
                           loadQuads(half, base, offsets));
    }
}
#endif

/// Lane i of columns[j] becomes base[offsets[i] + j]. Several times faster than four gathers.
template <typename D>
HWY_INLINE void loadFourColumns(D d, const float* base, const std::uint32_t* offsets,
                                hn::Vec<D> (&columns)[4])
{
#if HWY_TARGET == HWY_SCALAR
    for (std::size_t j = 0; j < 4; ++j)
        columns[j] = hn::Set(d, base[offsets[0] + j]);
#else
    const auto a = loadQuads(d, base, offsets);
    const auto b = loadQuads(d, base, offsets + 1);
    const auto c = loadQuads(d, base, offsets + 2);
    const auto e = loadQuads(d, base, offsets + 3);
    const auto lowAC = hn::InterleaveLower(d, a, c);
    const auto lowBE = hn::InterleaveLower(d, b, e);
    const auto highAC = hn::InterleaveUpper(d, a, c);
    const auto highBE = hn::InterleaveUpper(d, b, e);
    columns[0] = hn::InterleaveLower(d, lowAC, lowBE);
    columns[1] = hn::InterleaveUpper(d, lowAC, lowBE);
    columns[2] = hn::InterleaveLower(d, highAC, highBE);
    columns[3] = hn::InterleaveUpper(d, highAC, highBE);
#endif
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
