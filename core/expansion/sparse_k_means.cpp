#include "core/expansion/sparse_k_means.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/kernels/dense.h"
#include "core/kernels/strongest.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <utility>

namespace leaven {
namespace {

constexpr std::uint32_t noCluster = ~std::uint32_t(0);

/// Makes each column of `centres` the unit-length sum of its cluster's rows.
void moveCentres(const kernels::SparseRows& byColumn, std::span<const std::uint32_t> clusterOfRow,
                 Matrix& centres, const Job& job)
{
    constexpr std::size_t blockSize = 64;
    Matrix squares(blockCount(byColumn.size(), blockSize), centres.columns());
    forEachBlock(byColumn.size(), blockSize, job, [&](const Block& block) {
        for (std::size_t column = block.begin; column < block.end; ++column) {
            const std::span<float> sums = centres[column];
            std::ranges::fill(sums, 0);
            for (const auto [row, value] : byColumn[column]) {
                if (const std::uint32_t cluster = clusterOfRow[row]; cluster != noCluster) {
                    squares[block.index][cluster] +=
                        value * (2 * sums[cluster] + value); // What the square grows by
                    sums[cluster] += value;
                }
            }
        }
    });
    std::vector<float> scales(centres.columns());
    kernels::sumColumns(squares, 0, squares.rows(), scales);
    for (float& scale : scales)
        scale = scale > 0 ? 1 / std::sqrt(scale) : 0;
    forEachBlock(centres.rows(), 256, job, [&](const Block& block) {
        for (std::size_t column = block.begin; column < block.end; ++column)
            std::ranges::transform(centres[column], scales, centres[column].begin(), std::multiplies());
    });
}

} // namespace

std::vector<std::uint32_t> clusterSparseRows(const kernels::SparseRows& rows, std::size_t columns,
                                             std::size_t clusters, std::uint64_t seed, const Job& job,
                                             std::size_t maxRounds)
{
    std::vector<std::uint32_t> clusterOfRow(rows.size(), noCluster);
    std::iota(clusterOfRow.begin(), clusterOfRow.begin() + std::ptrdiff_t(clusters), 0);
    Random(seed).shuffle(clusterOfRow);

    const kernels::SparseRows byColumn = kernels::transpose(rows, columns);
    Matrix centres(columns, kernels::padded(clusters));
    Matrix scratch(threadCount(), centres.columns());
    for (std::size_t round = 0; round < maxRounds; ++round) {
        job.report(Stage::Expanding, round, maxRounds);
        moveCentres(byColumn, clusterOfRow, centres, job);
        std::atomic<std::size_t> moves = 0;
        forEachBlock(rows.size(), 256, job, [&](const Block& block) {
            const std::span<float> cosines = scratch[block.thread];
            std::size_t moved = 0;
            for (std::size_t row = block.begin; row < block.end; ++row) {
                kernels::sumRows(rows[row], centres, cosines);
                const std::size_t nearest = kernels::placeOfLargest(cosines.first(clusters));
                // A row that shares no word with any centre waits for the centres to grow.
                const auto cluster = cosines[nearest] > 0 ? std::uint32_t(nearest) : noCluster;
                moved += std::exchange(clusterOfRow[row], cluster) != cluster ? 1 : 0;
            }
            moves += moved;
        });
        if (moves <= rows.size() / 1000)
            break;
    }
    Random random(seed, 1);
    for (std::uint32_t& cluster : clusterOfRow) {
        if (cluster == noCluster)
            cluster = std::uint32_t(random.below(clusters));
    }
    return clusterOfRow;
}

} // namespace leaven
