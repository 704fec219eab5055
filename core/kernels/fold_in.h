#pragma once

#include "core/kernels/dense.h"

namespace leaven::kernels {

/// Finds a document's expected topic counts under fixed topics, by collapsed variational updates (CVB0,
/// Asuncion et al. 2009). The rows of `wordTopic`, `alphas` and `counts` have padded(topics) values.
void foldIn(std::span<const std::uint32_t> words, const Matrix& wordTopic, std::span<const float> alphas,
            std::span<float> counts, AlignedVector<float>& scratch);

} // namespace leaven::kernels
