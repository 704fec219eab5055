#include "core/experiments/sweep.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/version.h"
#include "core/evaluation/verdict.h"
#include "core/experiments/sweep_folder.h"
#include "core/experiments/tables.h"
#include "core/export/output_file.h"
#include "core/project/memory.h"
#include "core/project/pipeline.h"

#include <algorithm>
#include <atomic>

namespace leaven {

namespace {

/// Methods are only comparable at one number of topics, so it is chosen once for all of them.
int chooseTopicsOnce(Pipeline& pipeline, const SweepGrid& grid, const Job& job)
{
    // Quietly, since whoever follows a sweep takes Stage::Fitting for its runs.
    job.report(Stage::Choosing, 0, 0);
    const auto run =
        pipeline.fit(gridRuns(grid).back(), job.quiet(), [](const SweepState&) { return false; });
    return *run->settings.model.topics;
}

Sweep planSweep(Pipeline& pipeline, SweepGrid grid, const Job& job)
{
    const std::vector<Settings> runs = gridRuns(grid);
    Sweep sweep{.inputs = {.dataset = datasetDigest(*pipeline.dataset()), .version = std::string(version())}};
    if (!grid.reference.empty())
        sweep.inputs.reference = fileDigest(grid.reference, job);
    pipeline.corpus(grid.base, job);
    if (const auto user = std::ranges::find_if(runs, usesVectors); user != runs.end())
        sweep.inputs.vectors = vectorsDigest(*pipeline.vectors(*user, job));
    if (grid.topics.empty())
        grid.topics = {grid.base.model.topics ? *grid.base.model.topics
                                              : chooseTopicsOnce(pipeline, grid, job)};
    sweep.grid = std::move(grid);
    return sweep;
}

SweepResult scoreRun(Pipeline& pipeline, const SweepGrid& grid, const Settings& settings, const Job& job)
{
    const auto run = pipeline.fit(settings, job);
    SweepResult result{settings, scoresOf(measureRun(*run, {grid.reference, grid.classify}, job))};
    if (const auto score = heldOutScore(*run, job))
        result.scores.emplace(heldOutKey, *score);
    return result;
}

/// How many of the runs each thread takes in turn, so that those side by side fit in memory together.
std::size_t runsInTurn(const Corpus& corpus, std::span<const Settings> runs)
{
    double most = 0;
    for (const Settings& settings : runs) {
        // A run is kept while it is fitted again for its held-out score.
        most = std::max(most, 1.5 * bytesToFit(corpus, settings));
    }
    const double sideBySide = std::max(double(availableMemory()) / most, 1.0);
    return sideBySide >= double(threadCount()) ? 1 : blockCount(runs.size(), std::size_t(sideBySide));
}

/// Calls `work` for every run, and returns the messages of those that failed. Runs that share an expansion
/// go side by side, since the pipeline keeps only the latest.
std::vector<std::string> forEachRun(Pipeline& pipeline, std::span<const Settings> runs, const Job& job,
                                    const std::function<void(const Settings&)>& work)
{
    std::vector<std::string> problems(runs.size());
    const auto attempt = [&](std::size_t index, const auto& action) {
        try {
            action();
        } catch (const Error& error) {
            problems[index] = describeMethod(runs[index]) + ": " + error.what();
        }
    };
    for (std::size_t first = 0, end = 0; first < runs.size(); first = end) {
        while (end < runs.size() && runs[end].expansion == runs[first].expansion)
            ++end;
        attempt(first, [&] {
            const auto corpus = pipeline.corpus(runs[first], job);
            requireShortTexts(corpus->documents, corpus->vocabulary().size(), runs[first].expansion);
            pipeline.addedWords(runs[first], job);
            forEachBlock(end - first, runsInTurn(*corpus, runs.subspan(first, end - first)), job,
                         [&](const Block& block) {
                             for (std::size_t index = first + block.begin; index < first + block.end; ++index)
                                 attempt(index, [&] { work(runs[index]); });
                         });
        });
    }
    std::erase(problems, "");
    return problems;
}

/// Another shard may finish meanwhile, and have its tables replaced by these: so look again after writing.
void writeTables(Sweep& sweep, const std::filesystem::path& folder)
{
    loadResults(sweep, folder, {});
    for (std::optional<std::size_t> written; written != sweep.results.size();
         loadResults(sweep, folder, {})) {
        saveFile(folder / "results.csv", resultsCsv(sweep));
        saveFile(folder / "summary.csv", summaryCsv(sweep));
        saveFile(folder / "tests.csv", testsCsv(sweep));
        saveFile(folder / "tables.tex", latexTables(sweep));
        written = sweep.results.size();
    }
}

} // namespace

Sweep runSweep(const std::shared_ptr<const Dataset>& dataset, SweepGrid grid,
               const std::filesystem::path& folder, Shard shard, const Job& job,
               const SweepObservers& observers)
{
    Pipeline pipeline(dataset);
    Sweep sweep = planSweep(pipeline, std::move(grid), job);
    savePlan(sweep, dataset, folder, job);
    loadResults(sweep, folder, job);
    if (observers.onStart)
        observers.onStart(sweep);

    const std::vector<Settings> runs = gridRuns(sweep.grid);
    std::vector<Settings> missing;
    std::size_t share = 0;
    for (std::size_t index = shard.number - 1; index < runs.size(); index += shard.count, ++share) {
        if (!loadResult(sweep, runs[index], folder))
            missing.push_back(runs[index]);
    }
    std::atomic<std::size_t> done = share - missing.size();
    std::vector<std::string> problems;
    try {
        job.report(Stage::Fitting, done, share);
        problems = forEachRun(pipeline, missing, job.quiet(), [&](const Settings& settings) {
            const SweepResult result = scoreRun(pipeline, sweep.grid, settings, job.quiet());
            saveResult(sweep, result, folder);
            if (observers.onResult)
                observers.onResult(result);
            job.report(Stage::Fitting, ++done, share);
        });
    } catch (const Cancelled&) {
        writeTables(sweep, folder);
        throw;
    }
    writeTables(sweep, folder);
    if (!problems.empty())
        throw Error(problems.front(), "The runs that worked are kept.");
    return sweep;
}

} // namespace leaven
