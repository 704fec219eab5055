#pragma once

#include "core/evaluation/assessment.h"
#include "core/project/run.h"

namespace leaven {

/// A run with what the user and the background checks have added to it.
struct RunRecord {
    std::shared_ptr<const Run> run;
    TopicEdits edits;
    std::shared_ptr<const Topics> topics; ///< describeTopics(*run, edits)
    Assessment assessment;
};

/// Everything that a .leaven file holds. Cheap to copy.
struct Project {
    std::shared_ptr<const Dataset> dataset;
    Settings settings; ///< As set up for the next run
    std::vector<RunRecord> runs;
    std::size_t currentRun = 0;
    bool edited = false; ///< Saved from the window: the command line replaces it only with --force
};

} // namespace leaven
