#pragma once

#include "core/expansion/expansion_methods.h"

namespace leaven {

ExpansionMethod blendMethod();

} // namespace leaven
