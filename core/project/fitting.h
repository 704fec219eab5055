#pragma once

#include "core/project/pipeline.h"

namespace leaven {

/// Throws Error if the corpus has fewer texts than the topics asked for.
void requireRoomForTopics(const Corpus& corpus, const ModelSettings& settings);

/// The pipeline's last stage: fits the model to a run whose words are already added, and fills in its
/// model, trace and the settings that were left open.
void fitModel(Run& run, const Job& job, const SweepObserver& observer);

} // namespace leaven
