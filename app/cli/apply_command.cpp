#include "app/cli/console.h"
#include "app/cli/overwriting.h"
#include "app/cli/saved_run.h"
#include "app/cli/setting_options.h"
#include "app/cli/topic_table.h"
#include "core/export/exports.h"

namespace leaven::cli {
namespace {

/// Accepted so that fit's input options can be repeated as they are; the project's cleaning is what counts.
std::vector<Option> ignoredCleaningOptions()
{
    std::vector<Option> options = settingOptions({"cleaning"});
    for (Option& option : options)
        option.heading.clear(); // Hides it from --help
    return options;
}

void runApply(const Arguments& arguments, const Job& job)
{
    const Settings settings = settingsFrom(arguments);
    const std::filesystem::path folder = arguments.text("--out");
    protectInputsFromExport(arguments, folder);
    for (const Option& option : ignoredCleaningOptions()) {
        if (arguments.has(option.name))
            note(option.name + " has no effect: new texts are cleaned as the project's were.");
    }

    const RunRecord record = loadSavedRun(arguments, job);
    const auto dataset = std::make_shared<const Dataset>(
        readNewTexts(*record.run, arguments.text("CORPUS"), settings.input, job));
    const AppliedTexts applied = applyRun(record, dataset, job);
    note(applied.notes);
    exportApplied(record, applied, folder, job);
    print(topicTable(record, &applied));
}

} // namespace

Command applyCommand()
{
    Command command{"apply", "Label new texts with a project's topics and names", savedRunOptions(),
                    "The text column is the one with the project's name, or else is found as usual.",
                    runApply};
    command.add({{.name = "CORPUS", .valueName = "FILE", .help = "The new texts", .required = true},
                 {.name = "--out",
                  .valueName = "DIR",
                  .help = "Required: the folder for documents.csv, topics.csv and run.json",
                  .required = true}});
    command.add(settingOptions({"input"}));
    command.add(ignoredCleaningOptions());
    return command;
}

} // namespace leaven::cli
