// Two blocks of one loop write the same number, which ThreadSanitizer must report. If it does not, the order
// that core/base/parallel.cpp tells it of hides races, or a suppression does.
#include "core/base/parallel.h"

#include <QTest>

#include <atomic>
#include <thread>

class PlantedRace : public QObject {
    Q_OBJECT

private slots:
    void twoBlocksWriteOneNumber()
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
        QVERIFY(raced > 0);
    }
};

QTEST_APPLESS_MAIN(PlantedRace)
#include "planted_race.moc"
