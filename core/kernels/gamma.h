#pragma once

#include "core/base/random.h"

#include <span>

namespace leaven::kernels {

/// Replaces each positive shape by a draw from Gamma(shape, 1). Divided by their sum, such draws are
/// Dirichlet. None is below about 1e-20, so that products of them stay clear of slow denormal numbers.
void drawGammas(std::span<float> shapes, Random& random);

} // namespace leaven::kernels
