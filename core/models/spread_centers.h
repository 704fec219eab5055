#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/base/random.h"

namespace leaven {

/// Picks `count` of the unit vectors to start clusters from, by greedy k-means++ (Arthur and Vassilvitskii
/// 2007): each is the best of a few, drawn in proportion to their squared distance from those picked.
Matrix spreadCenters(const Matrix& points, std::size_t count, Random& random, const Job& job);

} // namespace leaven
