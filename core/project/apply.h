#pragma once

#include "core/project/project.h"

namespace leaven {

/// New texts, labelled by a saved run. exportApplied() writes them.
struct AppliedTexts {
    std::shared_ptr<const Dataset> dataset;
    std::vector<Exclusion> exclusions;
    Placement placement;                ///< With the record's merges
    std::vector<std::size_t> topicRows; ///< For each topic, the rows whose main topic it is
    std::size_t usedRows = 0;
    std::vector<std::string> notes; ///< What the user should know about the new texts
    double seconds = 0;
};

/// Reads a file of new texts. Unless `input` names them, the text columns are those with the run's names
/// if the file has them, and else are found as usual. Texts are split into sentences if the run's were.
Dataset readNewTexts(const Run& run, const std::filesystem::path& path, InputSettings input = {},
                     const Job& job = {});

/// Cleans, expands and places the texts as the run did its own, for which it gives the run's result.
AppliedTexts applyRun(const RunRecord& record, std::shared_ptr<const Dataset> dataset, const Job& job = {});

} // namespace leaven
