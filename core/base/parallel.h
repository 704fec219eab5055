#pragma once

#include "core/base/job.h"
#include "core/base/ragged.h"

#include <cstddef>
#include <functional>

namespace leaven {

struct Block {
    std::size_t index = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Below threadCount(), and never shared by two blocks that run at once: an index for scratch space.
    std::size_t thread = 0;
};

inline std::size_t blockCount(std::size_t count, std::size_t blockSize)
{
    return (count + blockSize - 1) / blockSize;
}

/// Runs `body` over [0, count) on all allowed threads, checking the job before each block.
/// The blocks do not depend on the number of threads, so neither does a result that is combined in block
/// order.
void forEachBlock(std::size_t count, std::size_t blockSize, const Job& job,
                  const std::function<void(const Block&)>& body);

/// The same, reporting progress as `stage`.
void forEachBlock(std::size_t count, std::size_t blockSize, const Job& job, Stage stage,
                  const std::function<void(const Block&)>& body);

/// Builds rows in parallel: `fill(block, rows)` appends one row for each index of its block.
template <typename T, typename Fill>
Ragged<T> buildRows(std::size_t count, std::size_t blockSize, const Job& job, const Fill& fill)
{
    std::vector<Ragged<T>> parts(blockCount(count, blockSize));
    forEachBlock(count, blockSize, job, [&](const Block& block) { fill(block, parts[block.index]); });
    std::size_t total = 0;
    for (const Ragged<T>& part : parts)
        total += part.values.size();
    Ragged<T> rows;
    rows.values.reserve(total);
    rows.offsets.reserve(count + 1);
    for (Ragged<T>& part : parts) {
        rows.appendRows(part);
        part = {};
    }
    return rows;
}

std::size_t threadCount();

/// Runs `work` with its parallel loops limited to `threads`; 0 means all cores.
void withThreads(int threads, const std::function<void()>& work);

} // namespace leaven
