#pragma once

#include <cmath>
#include <initializer_list>

namespace leaven {

/// 1, 2 or 5 times a power of ten, giving at most `ticks` ticks over the span.
inline double roundTickInterval(double span, int ticks)
{
    const double power = std::pow(10, std::floor(std::log10(span / ticks)));
    for (const double factor : {1, 2, 5})
        if (factor * power * ticks >= span)
            return factor * power;
    return 10 * power;
}

} // namespace leaven
