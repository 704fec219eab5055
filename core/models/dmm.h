#pragma once

#include "core/models/model.h"

namespace leaven {

/// The mixture of unigrams, one topic a document, by collapsed Gibbs sampling (GSDMM; Yin and Wang 2014).
ModelMethod dmmMethod();

} // namespace leaven
