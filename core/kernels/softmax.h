#pragma once

#include <span>

namespace leaven::kernels {

struct Exponentials {
    float largest = 0; ///< Of the values as they were
    double sum = 0;    ///< Of the values as they are now
};

/// Replaces each value by exp(value − largest), or by about 1e-20 if that is more. There must be a value.
Exponentials exponentiate(std::span<float> values);

} // namespace leaven::kernels
