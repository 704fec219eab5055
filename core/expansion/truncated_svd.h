#pragma once

#include "core/kernels/sparse.h"

namespace leaven {

struct TruncatedSvd {
    Matrix left;               ///< A column for each singular value; zero past the matrix's rank
    std::vector<float> values; ///< Falling
};

/// The leading singular vectors by randomised subspace iteration (Halko, Martinsson and Tropp 2011), from a
/// fixed seed. Unlike Lanczos it works on blocks, so its products are vectorised and threaded.
TruncatedSvd truncatedSvd(const kernels::SparseRows& matrix, std::size_t columns, std::size_t rank,
                          const Job& job);

} // namespace leaven
