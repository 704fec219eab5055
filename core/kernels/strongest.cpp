#include "core/kernels/strongest.h"

#include "core/kernels/dense.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <bit>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/strongest.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, maxLanes>;

/// maxima[g] is the highest of scores g, g + groups, g + 2 × groups, ..., but for a tail shorter than a vector.
void groupMaximaFor(const float* scores, std::size_t count, float* maxima, std::size_t groups)
{
    const Floats d;
    const std::size_t lanes = hn::Lanes(d);
    for (std::size_t group = 0; group < groups; group += lanes) {
        auto highest = hn::Zero(d);
        for (std::size_t i = group; i + lanes <= count; i += groups)
            highest = hn::Max(highest, hn::LoadU(d, scores + i));
        hn::StoreU(highest, d, maxima + group);
    }
}

std::size_t placesAtLeastFor(const float* scores, std::size_t count, float floor, std::uint32_t* places)
{
    const Floats d;
    const hn::RebindToUnsigned<Floats> du;
    const std::size_t lanes = hn::Lanes(d);
    auto place = hn::Iota(du, 0);
    std::size_t found = 0;
    std::size_t i = 0;
    for (; i + lanes <= count; i += lanes) {
        const auto passes = hn::RebindMask(du, hn::Ge(hn::LoadU(d, scores + i), hn::Set(d, floor)));
        hn::StoreU(hn::Compress(place, passes), du, places + found);
        found += hn::CountTrue(du, passes);
        place = hn::Add(place, hn::Set(du, std::uint32_t(lanes)));
    }
    for (; i < count; ++i) {
        if (scores[i] >= floor)
            places[found++] = std::uint32_t(i);
    }
    return found;
}

std::size_t placeOfLargestFor(const float* values, std::size_t count)
{
    const Floats d;
    const std::size_t lanes = hn::Lanes(d);
    if (count < lanes)
        return std::size_t(std::max_element(values, values + count) - values);
    // The last vector overlaps the one before it.
    auto largest = hn::LoadU(d, values + count - lanes);
    for (std::size_t i = 0; i + lanes < count; i += lanes)
        largest = hn::Max(largest, hn::LoadU(d, values + i));
    largest = hn::MaxOfLanes(d, largest);
    for (std::size_t i = 0; i < count; i += lanes) {
        const std::size_t first = std::min(i, count - lanes);
        if (const auto lane = hn::FindFirstTrue(d, hn::Eq(hn::LoadU(d, values + first), largest)); lane >= 0)
            return first + std::size_t(lane);
    }
    return 0;
}

void addRowsFor(const float* a, const float* b, float* out, std::size_t count)
{
    const Floats d;
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d))
        hn::StoreU(hn::Add(hn::LoadU(d, a + i), hn::LoadU(d, b + i)), d, out + i);
    for (; i < count; ++i)
        out[i] = a[i] + b[i];
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(groupMaximaFor);
HWY_EXPORT(placesAtLeastFor);
HWY_EXPORT(placeOfLargestFor);
HWY_EXPORT(addRowsFor);

std::size_t selectStrongest(std::span<const float> scores, std::span<const WordId> words, std::span<ScoredWord> out)
{
    thread_local const hwy::Sorter sort;
    thread_local std::vector<float> maxima;
    thread_local std::vector<std::uint32_t> places;
    thread_local std::vector<std::uint64_t> keys;
    if (out.empty())
        return 0;

    // At least t scores reach the t-th highest of 2t groups' maxima, and on average only 1.4t do.
    float floor = std::numeric_limits<float>::min();
    if (const std::size_t groups = padded(2 * out.size()); 2 * groups <= scores.size()) {
        maxima.resize(groups);
        HWY_DYNAMIC_DISPATCH(groupMaximaFor)(scores.data(), scores.size(), maxima.data(), groups);
        sort(maxima.data(), groups, hwy::SortDescending());
        floor = std::max(floor, maxima[out.size() - 1]);
    }
    places.resize(std::max(places.size(), scores.size() + maxLanes));
    keys.resize(HWY_DYNAMIC_DISPATCH(placesAtLeastFor)(scores.data(), scores.size(), floor, places.data()));

    // Positive floats order as their bits do; the inverted id below them breaks ties.
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const WordId word = words.empty() ? places[i] : words[places[i]];
        keys[i] = std::uint64_t(std::bit_cast<std::uint32_t>(scores[places[i]])) << 32 | ~word;
    }
    sort(keys.data(), keys.size(), hwy::SortDescending());
    const std::size_t count = std::min(keys.size(), out.size());
    for (std::size_t i = 0; i < count; ++i)
        out[i] = {~WordId(keys[i]), std::bit_cast<float>(std::uint32_t(keys[i] >> 32))};
    return count;
}

std::size_t placeOfLargest(std::span<const float> values)
{
    return HWY_DYNAMIC_DISPATCH(placeOfLargestFor)(values.data(), values.size());
}

void addRows(std::span<const float> a, std::span<const float> b, std::span<float> out)
{
    HWY_DYNAMIC_DISPATCH(addRowsFor)(a.data(), b.data(), out.data(), out.size());
}

} // namespace leaven::kernels
#endif
