#pragma once

#include "core/project/settings.h"

namespace leaven {

struct Corpus;

/// The bytes that the program could still take; the largest number where the system does not say.
std::size_t availableMemory();

/// Throws Error if fitting would need more than `available` bytes, with an S or a K that would fit.
void requireMemoryForFit(const Corpus& corpus, const Settings& settings,
                         std::size_t available = availableMemory());

} // namespace leaven
