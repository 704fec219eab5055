#include "core/models/spread_centers.h"

#include "core/kernels/dense.h"

#include <algorithm>
#include <limits>

namespace leaven {

Matrix spreadCenters(const Matrix& points, std::size_t count, Random& random, const Job& job)
{
    constexpr std::size_t trials = 6;
    const kernels::PackedMatrix packed(points, kernels::PackedMatrix::From::Transpose);
    Matrix centers(count, points.columns());
    Matrix candidates(trials, points.columns());
    Matrix cosines(trials, kernels::padded(points.rows()));
    std::vector<float> distances(points.rows(), 1); // half the squared distance
    for (std::size_t center = 0; center < count && !points.empty(); ++center) {
        job.check();
        for (std::size_t trial = 0; trial < trials; ++trial)
            std::ranges::copy(points[random.pick(distances)], candidates[trial].begin());
        kernels::multiplyRows(candidates.data(), trials, packed, cosines.data(), cosines.columns());
        const auto distanceWith = [&](std::size_t trial, std::size_t point) {
            return std::min(distances[point], std::max(1 - cosines[trial][point], 0.0F));
        };
        std::pair<double, std::size_t> best{std::numeric_limits<double>::infinity(), 0};
        for (std::size_t trial = 0; trial < trials; ++trial) {
            double total = 0;
            for (std::size_t point = 0; point < points.rows(); ++point)
                total += distanceWith(trial, point);
            best = std::min(best, {total, trial});
        }
        for (std::size_t point = 0; point < points.rows(); ++point)
            distances[point] = distanceWith(best.second, point);
        std::ranges::copy(candidates[best.second], centers[center].begin());
    }
    return centers;
}

} // namespace leaven
