// Two blocks of one loop write the same number, which ThreadSanitizer must report. If it does not, the order
// that core/base/parallel.cpp tells it of hides races.
#include "core/base/parallel.h"

#include <atomic>
#include <cstdio>
#include <thread>

int main()
{
    std::atomic<int> started = 0;
    std::size_t raced = 0;
    leaven::withThreads(2, [&] {
        leaven::forEachBlock(2, 1, {}, [&](const leaven::Block& block) {
            // Relaxed, so that waiting for the other thread orders nothing.
            started.fetch_add(1, std::memory_order_relaxed);
            while (started.load(std::memory_order_relaxed) < 2)
                std::this_thread::yield();
            raced += block.index + 1;
        });
    });
    std::printf("%zu\n", raced);
}
