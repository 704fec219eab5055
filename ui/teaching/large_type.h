#pragma once

namespace leaven {

/// Enlarges the whole application's type for a projector, or puts it back.
void setLargeType(bool large);

} // namespace leaven
