#include "core/trends/topic_map.h"

#include "core/base/random.h"
#include "core/kernels/dense.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numeric>

namespace leaven {
namespace {

using MapPoint = std::complex<double>;

/// Bhattacharyya coefficients of the topics' word distributions, over the most frequent words.
Matrix wordOverlaps(const Topics& topics, const std::vector<TopicId>& shown)
{
    Matrix roots(shown.size(), std::min<std::size_t>(topics.wordTopic.rows(), 10000));
    for (std::size_t word = 0; word < roots.columns(); ++word) {
        for (std::size_t index = 0; index < shown.size(); ++index)
            roots[index][word] = std::sqrt(topics.wordTopic[word][std::size_t(shown[index])]);
    }
    return kernels::multiply(roots, {roots, kernels::PackedMatrix::From::Transpose});
}

/// Topics are all nearly equally far apart, which would draw as a ring. Distances come from ranks instead:
/// in a plane, the r-th nearest of evenly spread points lies about sqrt(r) away.
Matrix rankDistances(const Matrix& overlaps)
{
    const std::size_t count = overlaps.rows();
    Matrix distances(count, count);
    std::vector<std::size_t> order(count);
    for (std::size_t a = 0; a < count; ++a) {
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(),
                                 [&](std::size_t b) { return a == b ? 2 : overlaps[a][b]; });
        for (std::size_t rank = 1; rank < count; ++rank) {
            distances[a][order[rank]] += std::sqrt(float(rank));
            distances[order[rank]][a] += std::sqrt(float(rank));
        }
    }
    return distances;
}

/// Stress majorisation (Gansner, Koren and North 2004), with weights 1/d². Returns the stress.
double relaxPoints(std::vector<MapPoint>& points, const Matrix& distances, const Job& job)
{
    double stress = 0;
    for (int round = 0; round < 80; ++round) {
        job.check();
        stress = 0;
        for (std::size_t a = 0; a < points.size(); ++a) {
            MapPoint sum;
            double weights = 0;
            for (std::size_t b = 0; b < points.size(); ++b) {
                if (a == b)
                    continue;
                const double wanted = distances[a][b];
                const double actual = std::sqrt(std::norm(points[a] - points[b])) + 1e-9;
                const double weight = 1 / (wanted * wanted);
                sum += weight * (points[b] + (points[a] - points[b]) * (wanted / actual));
                weights += weight;
                stress += weight * (actual - wanted) * (actual - wanted);
            }
            if (weights > 0)
                points[a] = sum / weights;
        }
    }
    return stress;
}

std::vector<MapPoint> bestLayout(const Matrix& distances, const Job& job)
{
    std::vector<MapPoint> best;
    double leastStress = 0;
    for (int start = 0; start < (distances.rows() <= 100 ? 8 : 1); ++start) {
        Random random(1, std::uint64_t(start));
        std::vector<MapPoint> points(distances.rows());
        for (MapPoint& point : points)
            point = {random.uniform(), random.uniform()};
        if (const double stress = relaxPoints(points, distances, job); best.empty() || stress < leastStress) {
            best = points;
            leastStress = stress;
        }
    }
    return best;
}

/// Half way between the layout and even spacing, which gives crowded parts room for their names.
void stretchToUnit(std::vector<MapPlace>& places, double MapPlace::* axis)
{
    const auto [least, most] = std::ranges::minmax(places, {}, axis);
    const double range = most.*axis - least.*axis;
    const std::vector<MapPlace> before = places;
    for (MapPlace& place : places) {
        const auto rank =
            std::ranges::count_if(before, [&](const MapPlace& other) { return other.*axis < place.*axis; });
        place.*axis =
            range > 0 ? ((place.*axis - least.*axis) / range + double(rank) / double(places.size() - 1)) / 2
                      : 0.5;
    }
}

} // namespace

std::vector<TopicId> topicsBySize(const Topics& topics)
{
    std::vector<TopicId> order;
    for (const Topic& topic : topics.list) {
        if (topic.mergedInto == noTopic && !topic.junk)
            order.push_back(topic.id);
    }
    std::ranges::stable_sort(order, std::greater(),
                             [&](TopicId id) { return topics.list[std::size_t(id)].rows; });
    return order;
}

std::vector<MapPlace> mapTopics(const Topics& topics, const Job& job)
{
    const std::vector<TopicId> shown = topicsBySize(topics);
    if (shown.empty())
        return {};
    const Matrix overlaps = wordOverlaps(topics, shown);
    const std::vector<MapPoint> points = bestLayout(rankDistances(overlaps), job);
    std::vector<MapPlace> places;
    for (std::size_t a = 0; a < shown.size(); ++a) {
        MapPlace place{shown[a], points[a].real(), points[a].imag(),
                       topics.list[std::size_t(shown[a])].share};
        float most = -1;
        for (std::size_t b = 0; b < shown.size(); ++b) {
            if (b != a && overlaps[a][b] > most) {
                most = overlaps[a][b];
                place.nearest = shown[b];
            }
        }
        places.push_back(place);
    }
    stretchToUnit(places, &MapPlace::x);
    stretchToUnit(places, &MapPlace::y);
    return places;
}

} // namespace leaven
