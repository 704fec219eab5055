#pragma once

#include "core/project/project.h"

// Whether what was loaded fits together, so that no index or size in a file can lead outside an array.
// They throw StoreFault.
namespace leaven {

void checkLoaded(const Table& table);
void checkLoaded(const Run& run);
/// For a run that has been checked.
void checkLoaded(const Topics& topics, const Run& run);
void checkLoaded(const TopicEdits& edits, const Assessment& assessment, std::size_t topicCount);

} // namespace leaven
