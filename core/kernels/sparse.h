#pragma once

#include "core/base/documents.h"
#include "core/base/job.h"
#include "core/base/matrix.h"

namespace leaven::kernels {

/// A sparse matrix: each row lists its columns and their values.
using SparseRows = Ragged<ScoredWord>;

/// out = the sum of score × dense[word] over the entries.
void sumRows(std::span<const ScoredWord> entries, const Matrix& dense, std::span<float> out);

/// sparse × dense, on all threads.
Matrix multiply(const SparseRows& sparse, const Matrix& dense, const Job& job = {});

SparseRows transpose(const SparseRows& sparse, std::size_t columns);

} // namespace leaven::kernels
