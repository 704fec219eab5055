#include "core/models/cluster_tree.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace leaven {

ClusterTree::ClusterTree(const Matrix& products, std::size_t kept, const Job& job)
    : m_size(products.rows()), m_kept(kept)
{
    std::vector<double> dots(products.values().begin(), products.values().end());
    const auto dot = [&](std::size_t a, std::size_t b) -> double& {
        return dots[std::min(a, b) * m_size + std::max(a, b)];
    };
    for (std::size_t cluster = 0; cluster < m_size; ++cluster)
        m_lengths.push_back(std::sqrt(std::max(dot(cluster, cluster), 0.0)));
    m_worths.push_back(std::accumulate(m_lengths.begin(), m_lengths.end(), 0.0));
    std::vector<double> lengths = m_lengths;
    std::vector<std::size_t> alive(m_size);
    std::iota(alive.begin(), alive.end(), 0);

    const auto joinedLength = [&](std::size_t a, std::size_t b) {
        return std::sqrt(std::max(dot(a, a) + dot(b, b) + 2 * dot(a, b), 0.0));
    };
    // Each cluster's cheapest partner among the later ones.
    std::vector<std::pair<double, std::size_t>> partners(m_size);
    const auto offer = [&](std::size_t a, std::size_t b) {
        if (b > a && b >= kept)
            partners[a] = std::min(partners[a], {lengths[a] + lengths[b] - joinedLength(a, b), b});
    };
    const auto findPartner = [&](std::size_t a) {
        partners[a] = {std::numeric_limits<double>::infinity(), m_size};
        for (const std::size_t b : alive)
            offer(a, b);
    };
    std::ranges::for_each(alive, findPartner);

    while (alive.size() > std::max<std::size_t>(kept, 1)) {
        job.check();
        const std::size_t into =
            std::ranges::min(alive, {}, [&](std::size_t cluster) { return partners[cluster].first; });
        const auto [loss, from] = partners[into];
        lengths[into] = joinedLength(into, from);
        m_merges.push_back({into, from, lengths[into]});
        m_worths.push_back(m_worths.back() - loss);
        std::erase(alive, from);
        for (const std::size_t other : alive)
            dot(into, other) =
                other == into ? lengths[into] * lengths[into] : dot(into, other) + dot(from, other);
        for (const std::size_t other : alive) {
            if (other == into || partners[other].second == into || partners[other].second == from)
                findPartner(other);
            else
                offer(other, into);
        }
    }
}

std::vector<TopicId> ClusterTree::cut(std::size_t count) const
{
    std::vector<std::size_t> roots(m_size);
    std::iota(roots.begin(), roots.end(), 0);
    std::vector<std::size_t> left = roots;
    std::vector<double> lengths = m_lengths;
    for (std::size_t step = 0; step < m_merges.size() && left.size() > count; ++step) {
        const Merge& merge = m_merges[step];
        std::ranges::replace(roots, merge.from, merge.into);
        std::erase(left, merge.from);
        lengths[merge.into] = merge.length;
    }
    std::ranges::stable_sort(std::span(left).subspan(m_kept), std::greater(),
                             [&](std::size_t cluster) { return lengths[cluster]; });
    std::vector<TopicId> groups;
    groups.reserve(m_size);
    for (const std::size_t root : roots)
        groups.push_back(TopicId(std::ranges::find(left, root) - left.begin()));
    return groups;
}

} // namespace leaven
