#pragma once

#include "core/base/job.h"
#include "core/kernels/sparse.h"

namespace leaven {

/// Spherical k-means on rows of length 1: the cluster of each row. There must be at least as many rows as
/// clusters; some clusters may end up empty.
std::vector<std::uint32_t> clusterSparseRows(const kernels::SparseRows& rows, std::size_t columns,
                                             std::size_t clusters, std::uint64_t seed, const Job& job = {},
                                             std::size_t maxRounds = 30);

} // namespace leaven
