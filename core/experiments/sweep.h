#pragma once

#include "core/experiments/measures.h"
#include "core/experiments/sweep_grid.h"

// A sweep lives in a folder: its plan, a small file for each finished run, and tables made from those.
// Several processes may work in one folder at once. These need a QCoreApplication, and throw Error.
namespace leaven {

/// The names of the files that a sweep writes beside its folder of runs.
constexpr std::string_view sweepFiles[] = {"sweep.json", "results.csv", "summary.csv", "tests.csv",
                                           "tables.tex"};

/// Digests of what results depend on besides their settings.
struct SweepInputs {
    std::string dataset;
    std::string vectors;
    std::string reference;
    std::string version;
};

struct SweepResult {
    Settings settings;
    Scores scores;

    std::optional<double> score(std::string_view measure) const
    {
        const auto found = scores.find(measure);
        return found == scores.end() ? std::nullopt : std::optional(found->second);
    }
};

struct Sweep {
    SweepGrid grid; ///< With a number of topics
    SweepInputs inputs;
    std::size_t plannedRuns = 0;
    std::vector<SweepResult> results; ///< The finished runs, in the grid's order
};

/// Part `number` of `count`, from 1: every count-th run of the grid.
struct Shard {
    std::size_t number = 1;
    std::size_t count = 1;
};

/// Called once the plan is written, and after each run, from any thread.
struct SweepObservers {
    std::function<void(const Sweep&)> onStart;
    std::function<void(const SweepResult&)> onResult;
};

/// Does the runs that the folder lacks, on all threads, and writes the tables, also after a stop. A run that
/// fails does not hold up the others: its Error is thrown at the end.
Sweep runSweep(const std::shared_ptr<const Dataset>& dataset, SweepGrid grid,
               const std::filesystem::path& folder, Shard shard = {}, const Job& job = {},
               const SweepObservers& observers = {});

/// The folder's latest plan, with the runs that are finished.
Sweep loadSweep(const std::filesystem::path& folder, const Job& job = {});

/// The texts that a sweep ran on, from the copy in its folder.
std::shared_ptr<const Dataset> loadSweepDataset(const Sweep& sweep, const std::filesystem::path& folder,
                                                const Job& job = {});

/// The same for datasets with the same texts, labels and groups.
std::string datasetDigest(const Dataset& dataset);

} // namespace leaven
