#pragma once

#include "core/models/model.h"

namespace leaven {

/// The biterm topic model (Yan et al. 2013): topics make pairs of nearby words, pooled over the corpus.
ModelMethod btmMethod();

} // namespace leaven
