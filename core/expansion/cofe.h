#pragma once

#include "core/expansion/expansion_methods.h"
#include "core/kernels/sparse.h"

namespace leaven {

/// The Jaccard index of each pair of words' sets of documents (Bicalho 2017, equation 3.1).
kernels::SparseRows jaccardSimilarities(const SpaceInput& input);

ExpansionMethod cofeMethod();

} // namespace leaven
