#include "core/trends/trends.h"

#include <algorithm>
#include <cmath>

namespace leaven {
namespace {

Contrast contrastSlices(const Breakdown& breakdown, TopicId topic, std::size_t begin, std::size_t end)
{
    double counts[2] = {};
    double rows[2] = {};
    for (std::size_t index = 0; index < breakdown.slices.size(); ++index) {
        const int side = index >= begin && index < end ? 0 : 1;
        counts[side] += breakdown.slices[index].counts[std::size_t(topic)];
        rows[side] += double(breakdown.slices[index].rows);
    }
    if (rows[0] == 0 || rows[1] == 0)
        return {};
    Contrast contrast{counts[0] / rows[0], counts[1] / rows[1], 0, begin};
    const double pooled = (counts[0] + counts[1]) / (rows[0] + rows[1]);
    const double variance = pooled * (1 - pooled) * (1 / rows[0] + 1 / rows[1]);
    // The normal approximation overstates a handful of texts.
    if (variance > 0 && pooled * std::min(rows[0], rows[1]) >= 3)
        contrast.z = (contrast.share - contrast.otherShare) / std::sqrt(variance);
    return contrast;
}

} // namespace

ShareEstimate estimateShare(std::size_t count, std::size_t total)
{
    if (total == 0)
        return {0, 0, 1};
    constexpr double z = 1.959964;
    const auto n = double(total);
    const double share = double(count) / n;
    const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double half = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {share, std::clamp(centre - half, 0.0, share), std::clamp(centre + half, share, 1.0)};
}

Breakdown sharesByGroup(const Dataset& dataset, const Topics& topics, std::size_t most)
{
    const Categories& groups = dataset.groups;
    Breakdown breakdown;
    if (groups.empty())
        return breakdown;
    std::vector<std::size_t> sizes(groups.names.size());
    for (std::size_t row = 0; row < dataset.rowCount(); ++row) {
        if (topics.mainTopics[row] != noTopic)
            ++(groups.ofRow[row] < 0 ? breakdown.leftOut : sizes[std::size_t(groups.ofRow[row])]);
    }
    std::vector<std::size_t> order;
    for (std::size_t group = 0; group < sizes.size(); ++group) {
        if (sizes[group] > 0)
            order.push_back(group);
    }
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t group) { return sizes[group]; });

    std::vector<std::size_t> sliceOfGroup(sizes.size(), most - 1);
    for (std::size_t place = 0; place < std::min(most, order.size()); ++place) {
        sliceOfGroup[order[place]] = place;
        breakdown.slices.push_back(
            {groups.names[order[place]], 0, std::vector<std::uint32_t>(topics.list.size())});
    }
    if (order.size() > most) {
        breakdown.slices.back().label = "All others";
        breakdown.slices.back().rest = true;
    }
    for (std::size_t row = 0; row < dataset.rowCount(); ++row) {
        if (topics.mainTopics[row] != noTopic && groups.ofRow[row] >= 0) {
            Slice& slice = breakdown.slices[sliceOfGroup[std::size_t(groups.ofRow[row])]];
            ++slice.rows;
            ++slice.counts[std::size_t(topics.mainTopics[row])];
        }
    }
    return breakdown;
}

Contrast changeOverTime(const Breakdown& breakdown, TopicId topic)
{
    std::size_t total = 0;
    for (const Slice& slice : breakdown.slices)
        total += slice.rows;
    std::size_t split = 0;
    for (std::size_t before = 0; split + 1 < breakdown.slices.size(); ++split) {
        if (before > 0 && 2 * before + breakdown.slices[split].rows > total)
            break;
        before += breakdown.slices[split].rows;
    }
    return contrastSlices(breakdown, topic, split, breakdown.slices.size());
}

Contrast leadingGroup(const Breakdown& breakdown, TopicId topic)
{
    Contrast best;
    for (std::size_t index = 0; index < breakdown.slices.size(); ++index) {
        const Contrast contrast = contrastSlices(breakdown, topic, index, index + 1);
        if (!breakdown.slices[index].rest && contrast.isClear() && contrast.z > 0 &&
            contrast.share > best.share)
            best = contrast;
    }
    return best;
}

} // namespace leaven
