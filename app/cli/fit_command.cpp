#include "app/cli/console.h"
#include "app/cli/overwriting.h"
#include "app/cli/saved_run.h"
#include "app/cli/setting_options.h"
#include "app/cli/topic_table.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/export/exports.h"
#include "core/export/formatting.h"
#include "core/project/pipeline.h"
#include "core/project/project_file.h"

namespace leaven::cli {
namespace {

Assessment assess(const Run& run, const Arguments& arguments, const Job& job)
{
    // The classifier takes seconds, so a label column that was only detected does not start it.
    const bool classify = arguments.has("--label-column") || arguments.has("--check");
    Assessment assessment{measureRun(run, {arguments.text("--reference"), classify}, job)};
    if (arguments.has("--check"))
        addChecks(assessment, run, job);
    return assessment;
}

void runFit(const Arguments& arguments, const Job& job)
{
    Settings settings = settingsFrom(arguments);
    const std::filesystem::path folder = arguments.text("--out");
    const std::filesystem::path projectFile = folder / "project.leaven";
    protectInputsFromExport(arguments, folder);
    protectProject(arguments, projectFile);
    if (arguments.has("--reference") && !std::filesystem::exists(arguments.text("--reference")))
        throw Error(arguments.text("--reference"), 0, "There is no such file.", "Check --reference.");
    note(unusedOptionNotes(arguments, settings));

    Pipeline pipeline(readCorpus(arguments, settings, job));
    settings.input = pipeline.dataset()->input;
    note(pipeline.corpus(settings, job)->notes);
    const std::shared_ptr<const Run> run = pipeline.fit(settings, job);
    note(run->notes);

    const RunRecord record{run, {}, run->topics, assess(*run, arguments, job)};
    // Side by side, because each spends part of its time waiting for the disk.
    forEachBlock(2, 1, job, [&](const Block& task) {
        if (task.index == 0)
            exportRun(record, folder, job);
        else
            saveProject({run->dataset, settings, {record}}, projectFile, job.quiet());
    });
    print(topicTable(record));
}

} // namespace

Command fitCommand()
{
    Command command{"fit", "Find the topics of a file of texts", corpusOptions(),
                    expansionHelp() + "\n\n" + modelHelp(), runFit};
    command.add({{.name = "--out",
                  .valueName = "DIR",
                  .help = "Required: the folder for documents.csv, topics.csv, run.json and project.leaven",
                  .required = true},
                 {"--force", "", "Replace a project that has been edited"},
                 {"--reference", "FILE", "Measure coherence on this text, a document a line"},
                 {"--check", "", "Also test whether expansion helped, and how stable each topic is"}});
    command.add(settingOptions({"input", "cleaning", "expansion", "model"}));
    return command;
}

} // namespace leaven::cli
