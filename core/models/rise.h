#pragma once

#include "core/models/model.h"

namespace leaven {

/// Leaven's default model; docs/default-method.md describes it.
ModelMethod riseModelMethod();

/// A number of topics for the texts, for any model. The input's own is not read.
int chooseTopicCount(const ModelInput& input, const Job& job);

} // namespace leaven
