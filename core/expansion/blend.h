#pragma once

#include "core/expansion/expansion_methods.h"

namespace leaven {

/// Whether the vectors know enough of the corpus to be in its language.
bool suitsCorpus(const WordVectors& vectors);

ExpansionMethod blendMethod();

} // namespace leaven
