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

/// Writes to each page of storage that holds nothing yet, on all threads.
void touchPages(std::span<std::byte> storage);

/// As reserve(). The first write to fresh memory costs several times a copy, so the threads share that.
template <typename T>
void reserveTouched(std::vector<T>& values, std::size_t capacity)
{
    if (capacity <= values.capacity())
        return;
    values.reserve(capacity);
    touchPages(std::as_writable_bytes(std::span(values.data() + values.size(), capacity - values.size())));
}

/// Appends rows that are built in parallel: `fill(block, rows)` appends one for each index of its block.
template <typename T, typename Fill>
void appendBuiltRows(Ragged<T>& rows, std::size_t count, std::size_t blockSize, const Job& job,
                     const Fill& fill)
{
    std::vector<Ragged<T>> parts(blockCount(count, blockSize));
    forEachBlock(count, blockSize, job, [&](const Block& block) {
        Ragged<T> part;
        fill(block, part);
        parts[block.index] = std::move(part);
    });
    std::size_t total = rows.values.size();
    for (const Ragged<T>& part : parts)
        total += part.values.size();
    reserveTouched(rows.values, total);
    rows.offsets.reserve(rows.offsets.size() + count);
    for (Ragged<T>& part : parts) {
        rows.appendRows(part);
        part = {};
    }
}

template <typename T, typename Fill>
Ragged<T> buildRows(std::size_t count, std::size_t blockSize, const Job& job, const Fill& fill)
{
    Ragged<T> rows;
    appendBuiltRows(rows, count, blockSize, job, fill);
    return rows;
}

std::size_t threadCount();

/// Runs `work` with its parallel loops limited to `threads`; 0 means all cores.
void withThreads(int threads, const std::function<void()>& work);

} // namespace leaven
