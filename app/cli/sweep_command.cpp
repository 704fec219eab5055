#include "app/cli/console.h"
#include "app/cli/overwriting.h"
#include "app/cli/setting_options.h"
#include "app/cli/slurm_script.h"
#include "core/base/error.h"
#include "core/experiments/summary.h"
#include "core/experiments/tables.h"
#include "core/export/formatting.h"
#include "core/export/output_file.h"
#include "core/text/ascii.h"

#include <algorithm>

namespace leaven::cli {
namespace {

constexpr int maxShards = 10'000;
constexpr std::array listOptions{"--expand", "--scale", "--model", "--topics", "--seed"};

std::vector<std::string> listItems(const Arguments& arguments, const std::string& option)
{
    std::vector<std::string> items;
    const std::string list = arguments.text(option);
    for (std::size_t begin = 0, end = 0; arguments.has(option) && begin <= list.size(); begin = end + 1) {
        end = std::min(list.find(',', begin), list.size());
        items.emplace_back(ascii::trimmed(std::string_view(list).substr(begin, end - begin)));
        if (items.back().empty())
            throw UsageError(option + " has an empty item. Give a list such as a,b,c.");
    }
    return items;
}

/// Each item is read as `fit` would read it alone, so it means the same and fails with the same message.
SweepGrid gridFrom(const Arguments& arguments)
{
    Arguments fixed = arguments;
    for (const char* option : listOptions)
        fixed.values.erase(option);
    const auto valuesOf = [&](const std::string& option, const auto& read) {
        std::vector<decltype(read(Settings()))> values;
        for (const std::string& item : listItems(arguments, option)) {
            Arguments one = fixed;
            one.values[option] = {item};
            values.push_back(read(settingsFrom(one)));
        }
        return values;
    };
    SweepGrid grid{
        .base = settingsFrom(fixed),
        .expansions = valuesOf("--expand", [](const Settings& one) { return one.expansion.method; }),
        .scales = valuesOf("--scale", [](const Settings& one) { return effectiveScale(one.expansion); }),
        .models = valuesOf("--model", [](const Settings& one) { return one.model.method; }),
        .topics = valuesOf("--topics", [](const Settings& one) { return one.model.topics.value_or(0); }),
        .seeds = valuesOf("--seed", [](const Settings& one) { return one.model.seed; }),
        .reference = arguments.text("--reference"),
        .classify = !arguments.has("--no-classifier")};
    if (!arguments.has("--model"))
        grid.models = valuesOf("--expand", [](const Settings& one) { return one.model.method; });
    if (!arguments.has("--expand"))
        grid.expansions = valuesOf("--model", [](const Settings& one) { return one.expansion.method; });
    return grid;
}

Shard shardFrom(const Arguments& arguments)
{
    if (!arguments.has("--shard"))
        return {};
    const std::string text = arguments.text("--shard");
    const std::size_t slash = text.find('/');
    if (slash == std::string::npos)
        throw UsageError("--shard takes I/N, such as 2/8 for the second of eight parts.");
    const Arguments parts{
        {{"--shard's I", {text.substr(0, slash)}}, {"--shard's N", {text.substr(slash + 1)}}}};
    const int count = parts.integer("--shard's N", 1, maxShards, 1);
    return {std::size_t(parts.integer("--shard's I", 1, count, 1)), std::size_t(count)};
}

/// Notes that hold for every run: an option that some run uses needs none.
std::vector<std::string> notesForGrid(const Arguments& arguments, const SweepGrid& grid)
{
    std::vector<std::string> notes = declinedPairings(grid);
    for (std::string& reason : notes)
        reason += " That pairing is left out.";
    const std::vector<Settings> runs = gridRuns(grid);
    for (const auto& [option, values] : arguments.values) {
        const Arguments alone{{{option, values}}};
        if (std::ranges::none_of(runs,
                                 [&](const Settings& run) { return unusedOptionNotes(alone, run).empty(); }))
            notes.push_back(option + " has no effect on any run of this grid.");
    }
    return notes;
}

void runSweepCommand(const Arguments& arguments, const Job& job)
{
    const std::filesystem::path folder = arguments.text("--out");
    const Shard shard = shardFrom(arguments);
    const auto slurmShards = arguments.integer("--slurm", 1, maxShards, 0);
    if (arguments.has("--shard") && arguments.has("--slurm"))
        throw UsageError("Give either --shard or --slurm: the job array sets --shard itself.");
    SweepGrid grid = gridFrom(arguments);
    try {
        note(notesForGrid(arguments, grid));
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
    protectInputsFromExport(arguments, folder);
    for (const std::string_view name : sweepFiles)
        protectInputs(arguments, folder / name);

    // A file that cannot be read fails here, not after a night in the queue.
    const auto dataset = readCorpus(arguments, grid.base, job);
    if (slurmShards > 0) {
        const std::filesystem::path script = folder / "sweep.sbatch";
        protectInputs(arguments, script);
        saveFile(script, slurmScript(arguments, slurmShards));
        print("Submit with: sbatch " + shellWord(script.string()) + '\n');
        return;
    }

    grid.base.input = dataset->input;
    const auto announce = [&](const Sweep& plan) {
        if (grid.topics.empty())
            note("No --topics was given, so Leaven chose " + numberText(plan.grid.topics.front()) + ".");
        note("The grid has " + formatCount(plan.plannedRuns, "run") + "; " +
             formatCount(plan.results.size()) + " finished earlier.");
    };
    const auto announceRun = [](const SweepResult& result) {
        note("Finished " + describeMethod(result.settings) + ", seed " +
             numberText(result.settings.model.seed) + ".");
    };
    const Sweep sweep = runSweep(dataset, grid, folder, shard, job, {announce, announceRun});
    print((shard.count == 1 ? plainSummary(sweep) + '\n' : "") + suggestSetting(sweep).text + '\n');
}

} // namespace

Command sweepCommand()
{
    Command command{
        "sweep", "Run a grid of settings, and compare them with no expansion", corpusOptions(),
        "--expand, --scale, --model, --topics and --seed take comma lists. Runs that are finished in "
        "DIR are skipped.\n\n" +
            expansionHelp() + "\n\n" + modelHelp(),
        runSweepCommand};
    command.add({{.name = "--out",
                  .valueName = "DIR",
                  .help = "Required: the folder for results.csv, summary.csv, tests.csv and tables.tex",
                  .required = true},
                 {"--reference", "FILE", "Measure coherence on this text, a document a line"},
                 {"--no-classifier", "", "Skip macro-F1 and accuracy, which take seconds a run"},
                 {"--shard", "I/N", "Do only part I of N, from 1. Parts may run at once in one DIR."},
                 {"--slurm", "N", "Run nothing: write DIR/sweep.sbatch, a job array of N parts"}});
    command.add(settingOptions({"input", "cleaning", "expansion", "model"}));
    return command;
}

} // namespace leaven::cli
