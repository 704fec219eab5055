#pragma once

#include "core/base/matrix.h"
#include "core/base/random.h"

namespace leaven::test {

/// Uniform in [-1, 1).
inline Matrix randomMatrix(std::size_t rows, std::size_t columns, std::uint64_t seed)
{
    Random random(seed);
    Matrix matrix(rows, columns);
    for (float& value : matrix.values())
        value = float(2 * random.uniform() - 1);
    return matrix;
}

} // namespace leaven::test
