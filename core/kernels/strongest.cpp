#include "core/kernels/strongest.h"

#include "core/kernels/dense.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <array>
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

/// A value that at least `wanted` scores reach, and not many more. It is the highest that a bisection finds
/// for the maxima of interleaved groups of scores: with 2t groups, about 1.4t scores reach the t-th highest
/// maximum.
float floorOfStrongestFor(const float* scores, std::size_t count, std::size_t wanted, float* maxima,
                          std::size_t groups)
{
    const Floats d;
    const std::size_t lanes = hn::Lanes(d);
    auto overall = hn::Zero(d);
    for (std::size_t group = 0; group < groups; group += lanes) {
        auto highest = hn::Zero(d);
        for (std::size_t i = group; i + lanes <= count; i += groups)
            highest = hn::Max(highest, hn::LoadU(d, scores + i));
        hn::StoreU(highest, d, maxima + group);
        overall = hn::Max(overall, highest);
    }
    float floor = 0;
    float step = hn::GetLane(hn::MaxOfLanes(d, overall));
    for (int halving = 0; halving < 10; ++halving) {
        step /= 2;
        std::size_t reaching = 0;
        for (std::size_t group = 0; group < groups; group += lanes)
            reaching += hn::CountTrue(d, hn::Ge(hn::LoadU(d, maxima + group), hn::Set(d, floor + step)));
        floor += step * float(reaching >= wanted);
    }
    return floor;
}

/// For each of some distinct keys, how many are higher. Both arrays have room for padded(count) values.
void rankKeysFor(const std::int64_t* keys, std::size_t count, std::int64_t* ranks)
{
    const hn::CappedTag<std::int64_t, maxLanes / 2> d;
    const std::size_t lanes = hn::Lanes(d);
    const auto one = hn::Set(d, 1);
    for (std::size_t first = 0; first < count; first += 2 * lanes) {
        const auto low = hn::LoadU(d, keys + first);
        const auto high = hn::LoadU(d, keys + first + lanes);
        auto lowRanks = hn::Zero(d);
        auto highRanks = hn::Zero(d);
        for (std::size_t i = 0; i < count; ++i) {
            const auto other = hn::Set(d, keys[i]);
            lowRanks = hn::IfThenElse(hn::Gt(other, low), hn::Add(lowRanks, one), lowRanks);
            highRanks = hn::IfThenElse(hn::Gt(other, high), hn::Add(highRanks, one), highRanks);
        }
        hn::StoreU(lowRanks, d, ranks + first);
        hn::StoreU(highRanks, d, ranks + first + lanes);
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

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(floorOfStrongestFor);
HWY_EXPORT(rankKeysFor);
HWY_EXPORT(placesAtLeastFor);
HWY_EXPORT(placeOfLargestFor);

std::span<const std::uint32_t> findContenders(std::span<const float> scores, std::size_t wanted, float slack)
{
    thread_local std::vector<float> maxima;
    thread_local std::vector<std::uint32_t> places;
    if (wanted == 0)
        return {};
    float floor = std::numeric_limits<float>::min();
    if (const std::size_t groups = padded(2 * wanted); 2 * groups <= scores.size()) {
        maxima.resize(std::max(maxima.size(), groups));
        floor = std::max(floor, HWY_DYNAMIC_DISPATCH(floorOfStrongestFor)(scores.data(), scores.size(),
                                                                          wanted, maxima.data(), groups));
    }
    places.resize(std::max(places.size(), scores.size() + maxLanes));
    return {places.data(), HWY_DYNAMIC_DISPATCH(placesAtLeastFor)(scores.data(), scores.size(), floor - slack,
                                                                  places.data())};
}

std::size_t selectStrongest(std::span<const float> scores, std::span<const WordId> words,
                            std::span<ScoredWord> out)
{
    thread_local std::vector<std::int64_t> keys;
    const std::span places = findContenders(scores, out.size(), 0);
    const std::size_t found = places.size();

    // Positive floats order as their bits do; the inverted id below them breaks ties.
    keys.resize(std::max(keys.size(), padded(found)));
    for (std::size_t i = 0; i < found; ++i) {
        const WordId word = words.empty() ? places[i] : words[places[i]];
        keys[i] = std::int64_t(std::bit_cast<std::uint32_t>(scores[places[i]])) << 32 | std::int64_t(~word);
    }
    // Comparing all pairs beats VQSort on short lists, since that asks the system for a random seed each
    // time.
    constexpr std::size_t shortList = 192;
    std::array<std::int64_t, shortList> ranked;
    const std::int64_t* sorted = keys.data();
    if (found <= shortList) {
        std::array<std::int64_t, shortList> ranks;
        HWY_DYNAMIC_DISPATCH(rankKeysFor)(keys.data(), found, ranks.data());
        for (std::size_t i = 0; i < found; ++i)
            ranked[std::size_t(ranks[i])] = keys[i];
        sorted = ranked.data();
    } else {
        thread_local const hwy::Sorter sort;
        sort(keys.data(), found, hwy::SortDescending());
    }
    const std::size_t count = std::min(found, out.size());
    for (std::size_t i = 0; i < count; ++i)
        out[i] = {~WordId(sorted[i]), std::bit_cast<float>(std::uint32_t(sorted[i] >> 32))};
    return count;
}

std::size_t placeOfLargest(std::span<const float> values)
{
    return HWY_DYNAMIC_DISPATCH(placeOfLargestFor)(values.data(), values.size());
}

} // namespace leaven::kernels
#endif
