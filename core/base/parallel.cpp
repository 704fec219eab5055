#include "core/base/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#ifdef LEAVEN_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

#include <algorithm>
#include <atomic>
#include <optional>

namespace leaven {
namespace {

/// The blocks that one thread does before it helps the others. A loop that is repeated then finds its data in
/// the same core's cache; a cache line from another core can cost as much as one from memory.
struct alignas(128) Share {
    std::atomic<std::size_t> next;
    std::size_t end = 0;
};

/// Shows ThreadSanitizer an order that oneTBB keeps: what came before signal() is done before await()
/// returns.
struct Ordering {
#ifdef LEAVEN_THREAD_SANITIZER
    void signal() { __tsan_release(this); }
    void await() { __tsan_acquire(this); }
#else
    void signal() {}
    void await() {}
#endif
};

/// One task for each worker. They follow the caller and it follows them, but they do not follow each other.
template <typename Work>
void runWorkers(std::size_t workers, const Work& work)
{
    Ordering started;
    Ordering ended;
    std::vector<std::exception_ptr> failures(workers);
    const auto task = [&](std::size_t worker) {
        started.await();
        try {
            work(worker);
        } catch (...) {
            failures[worker] = std::current_exception();
        }
        ended.signal();
    };
    started.signal();
    // Isolation stops a waiting thread from taking up an outer loop's task, which may want a lock that it
    // holds.
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(std::size_t{0}, workers, task, tbb::static_partitioner()); });
    ended.await();
    for (const std::exception_ptr& failure : failures) {
        if (failure)
            std::rethrow_exception(failure);
    }
}

} // namespace

void forEachBlock(std::size_t count, std::size_t blockSize, const Job& job,
                  const std::function<void(const Block&)>& body)
{
    const auto run = [&](std::size_t index, std::size_t thread) {
        job.check();
        body({index, index * blockSize, std::min(count, (index + 1) * blockSize), thread});
    };
    const std::size_t blocks = blockCount(count, blockSize);
    const std::size_t workers = std::min(blocks, threadCount());
    if (workers <= 1) {
        for (std::size_t index = 0; index < blocks; ++index)
            run(index, 0);
        return;
    }
    std::vector<Share> shares(workers);
    for (std::size_t worker = 0; worker < workers; ++worker) {
        shares[worker].next = blocks * worker / workers;
        shares[worker].end = blocks * (worker + 1) / workers;
    }
    const auto work = [&](std::size_t worker) {
        try {
            for (std::size_t turn = 0; turn < workers; ++turn) {
                Share& share = shares[(worker + turn) % workers];
                for (std::size_t index = share.next++; index < share.end; index = share.next++)
                    run(index, worker);
            }
        } catch (...) {
            for (Share& share : shares)
                share.next = share.end;
            throw;
        }
    };
    runWorkers(workers, work);
}

void forEachBlock(std::size_t count, std::size_t blockSize, const Job& job, Stage stage,
                  const std::function<void(const Block&)>& body)
{
    std::atomic<std::size_t> done = 0;
    forEachBlock(count, blockSize, job, [&](const Block& block) {
        body(block);
        job.report(stage, done += block.end - block.begin, count);
    });
}

void touchPages(std::span<std::byte> storage)
{
    constexpr std::size_t page = 4096;
    forEachBlock(storage.size(), 256 * page, {}, [&](const Block& block) {
        for (std::size_t place = block.begin; place < block.end; place += page)
            storage[place] = {};
    });
}

std::size_t threadCount()
{
    return std::size_t(tbb::this_task_arena::max_concurrency());
}

void withThreads(int threads, const std::function<void()>& work)
{
    // Without this, oneTBB prints a warning and makes no more threads than there are cores.
    std::optional<tbb::global_control> allowance;
    if (threads > tbb::info::default_concurrency())
        allowance.emplace(tbb::global_control::max_allowed_parallelism, threads);
    tbb::task_arena arena(threads > 0 ? threads : tbb::task_arena::automatic);
    arena.execute(work);
}

} // namespace leaven
