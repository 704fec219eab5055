#pragma once

#include "tests/bench/figures.h"
#include "tests/ui/window/window_driver.h"

namespace leaven::bench {

inline void printMilliseconds(const std::string& name, double seconds)
{
    printFigure(name, 1000 * seconds, "ms");
}

/// QTest::qWait() sleeps, which would count as a stall.
inline void letPass(double seconds)
{
    const Stopwatch stopwatch;
    test::waitUntil([&] { return stopwatch.seconds() > seconds; });
}

/// Prints the longest wait of a 1 ms timer on the GUI thread while `work` runs.
inline void printStall(const std::string& during, const std::function<void()>& work)
{
    double longest = 0;
    Stopwatch sinceBeat;
    const auto beat = [&] { longest = std::max(longest, std::exchange(sinceBeat, {}).seconds()); };
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heart, &QTimer::timeout, beat);
    heart.start(1);
    work();
    letPass(0.1);
    printMilliseconds("longest stall: " + during, longest);
}

} // namespace leaven::bench
