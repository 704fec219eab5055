#pragma once

#include "core/project/run.h"

namespace leaven {

/// A project file keeps those members of a run's Topics that take a pass over every token. This fills in the
/// rest, as describeTopics() would.
void restoreTopics(Topics& stored, const Run& run, const Job& job);

} // namespace leaven
