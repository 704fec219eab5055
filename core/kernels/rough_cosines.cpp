#include "core/kernels/rough_cosines.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/rough_cosines.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, 64>;

void roughenFor(const float* cosines, std::size_t count, std::uint8_t* out)
{
    const hn::CappedTag<float, 16> d;
    const hn::Rebind<std::uint8_t, decltype(d)> narrow;
    const auto scale = hn::Set(d, roughScale);
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d)) {
        const auto whole = hn::NearestInt(hn::MulAdd(hn::LoadU(d, cosines + i), scale, scale));
        hn::StoreU(hn::DemoteTo(narrow, whole), narrow, out + i);
    }
    for (; i < count; ++i)
        out[i] = std::uint8_t(std::clamp(std::lround((cosines[i] + 1) * roughScale), 0L, 255L));
    std::fill(out + count, out + roughPadded(count), 0);
}

void scaleRoughSumsFor(const std::uint8_t* a, const std::uint8_t* b, float factor, float* out,
                       std::size_t count)
{
    const hn::CappedTag<float, 16> d;
    const hn::RebindToSigned<decltype(d)> di;
    const hn::Rebind<std::uint8_t, decltype(d)> narrow;
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d)) {
        const auto sum =
            hn::Add(hn::PromoteTo(di, hn::LoadU(narrow, a + i)), hn::PromoteTo(di, hn::LoadU(narrow, b + i)));
        hn::StoreU(hn::Mul(hn::ConvertTo(d, hn::Sub(sum, hn::Set(di, roughZeroSum))), hn::Set(d, factor)), d,
                   out + i);
    }
    for (; i < count; ++i)
        out[i] = float(a[i] + b[i] - roughZeroSum) * factor;
}

/// A mean that at least `wanted` places reach, or 0: the wanted-th highest maximum of interleaved groups.
HWY_INLINE int floorOfMeans(const std::uint8_t* a, const std::uint8_t* b, std::size_t count,
                            std::size_t wanted, std::span<std::uint8_t> maxima)
{
    const Bytes d;
    std::ranges::fill(maxima, 0);
    for (std::size_t first = 0; first < count; first += maxima.size()) {
        for (std::size_t i = 0, end = std::min(maxima.size(), count - first); i < end; i += hn::Lanes(d)) {
            const auto mean = hn::AverageRound(hn::LoadU(d, a + first + i), hn::LoadU(d, b + first + i));
            hn::StoreU(hn::Max(mean, hn::LoadU(d, &maxima[i])), d, &maxima[i]);
        }
    }
    int floor = 0;
    for (int step = 128; step > 0; step /= 2) {
        std::size_t reaching = 0;
        for (std::size_t i = 0; i < maxima.size(); i += hn::Lanes(d))
            reaching += hn::CountTrue(d, hn::Gt(hn::LoadU(d, &maxima[i]), hn::Set(d, floor + step - 1)));
        floor += step * int(reaching >= wanted);
    }
    return floor;
}

/// Writes a mask and its first place for each vector in which some mean is above `level`. Returns how many.
HWY_INLINE std::size_t markMeansAbove(const std::uint8_t* a, const std::uint8_t* b, std::size_t count,
                                      int level, std::uint64_t* masks, std::uint32_t* firsts,
                                      std::size_t& marked)
{
    const Bytes d;
    std::size_t vectors = 0;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        std::uint64_t bits = 0;
        const auto mean = hn::AverageRound(hn::LoadU(d, a + i), hn::LoadU(d, b + i));
        hn::StoreMaskBits(d, hn::Gt(mean, hn::Set(d, level)), reinterpret_cast<std::uint8_t*>(&bits));
        masks[vectors] = bits;
        firsts[vectors] = std::uint32_t(i);
        vectors += bits != 0 ? 1 : 0;
        marked += hwy::PopCount(bits);
    }
    return vectors;
}

void findLeadingSumsFor(const std::uint8_t* a, const std::uint8_t* b, std::size_t count, std::size_t wanted,
                        std::vector<WordId>& places)
{
    thread_local std::vector<std::uint8_t> maxima;
    thread_local std::vector<std::uint64_t> maskStore;
    thread_local std::vector<std::uint32_t> firstStore;
    maxima.resize(std::min(roughPadded(6 * wanted + 1), count));
    maskStore.resize(count / hn::Lanes(Bytes()));
    firstStore.resize(maskStore.size());
    std::uint64_t* masks = maskStore.data();
    std::uint32_t* firsts = firstStore.data();

    // A rounded mean is between 0.5 under the true one and 1 over it. So a place that truly beats one at the
    // floor is at most 1 under the floor, and a positive sum has a mean of at least 127.
    const int least = std::max(floorOfMeans(a, b, count, wanted, maxima) - 1, 127);
    std::size_t marked = 0;
    std::size_t pending = markMeansAbove(a, b, count, least - 1, masks, firsts, marked);
    places.resize(marked);
    // Each round takes one bit from every mask that has one left, so that no branch depends on the bits.
    for (WordId* out = places.data(); pending > 0;) {
        std::size_t left = 0;
        for (std::size_t i = 0; i < pending; ++i) {
            const std::uint64_t bits = masks[i];
            *out++ = firsts[i] + std::uint32_t(hwy::Num0BitsBelowLS1Bit_Nonzero64(bits));
            masks[left] = bits & (bits - 1);
            firsts[left] = firsts[i];
            left += (bits & (bits - 1)) != 0 ? 1 : 0;
        }
        pending = left;
    }
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(roughenFor);
HWY_EXPORT(scaleRoughSumsFor);
HWY_EXPORT(findLeadingSumsFor);

void roughen(std::span<const float> cosines, std::uint8_t* out)
{
    HWY_DYNAMIC_DISPATCH(roughenFor)(cosines.data(), cosines.size(), out);
}

void scaleRoughSums(std::span<const std::uint8_t> a, std::span<const std::uint8_t> b, float factor,
                    std::span<float> out)
{
    HWY_DYNAMIC_DISPATCH(scaleRoughSumsFor)(a.data(), b.data(), factor, out.data(), out.size());
}

void findLeadingSums(std::span<const std::uint8_t> a, std::span<const std::uint8_t> b, std::size_t wanted,
                     std::vector<WordId>& places)
{
    HWY_DYNAMIC_DISPATCH(findLeadingSumsFor)(a.data(), b.data(), a.size(), wanted, places);
}

} // namespace leaven::kernels
#endif
