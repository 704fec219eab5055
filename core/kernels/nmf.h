#pragma once

#include "core/base/job.h"
#include "core/kernels/sparse.h"

namespace leaven::kernels {

/// factorᵀ × factor, for the first `topics` of its padded columns. The result's rows are padded too.
Matrix gramOf(const Matrix& factor, std::size_t topics, const Job& job = {});

/// Moves `factor` towards the non-negative minimum of ‖data − factor × otherᵀ‖ by `passes` rounds of exact
/// coordinate descent (HALS; Cichocki and Phan 2009). `gram` is gramOf(other). A row's result depends on
/// that row alone. Returns the inner product of the data and the new reconstruction.
double updateFactor(const SparseRows& data, const Matrix& other, const Matrix& gram, int passes,
                    Matrix& factor, const Job& job = {});

} // namespace leaven::kernels
