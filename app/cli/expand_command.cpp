#include "app/cli/console.h"
#include "app/cli/overwriting.h"
#include "app/cli/setting_options.h"
#include "core/export/exports.h"
#include "core/project/memory.h"
#include "core/project/pipeline.h"

namespace leaven::cli {
namespace {

void runExpand(const Arguments& arguments, const Job& job)
{
    const Settings settings = settingsFrom(arguments);
    const std::filesystem::path file = arguments.text("--out");
    if (file.extension() == ".leaven")
        protectProject(arguments, file);
    protectInputs(arguments, file);
    note(unusedOptionNotes(arguments, settings));
    if (const ExpansionMethod& method = expansionMethod(settings.expansion.method); method.pool != nullptr) {
        note(std::string(method.name) +
             " makes new documents and adds no words to a row, so each line holds the row's own tokens.");
    }

    Pipeline pipeline(readCorpus(arguments, settings, job));
    const std::shared_ptr<const Corpus> corpus = pipeline.corpus(settings, job);
    note(corpus->notes);
    requireShortTexts(corpus->documents, corpus->vocabulary().size(), settings.expansion);
    exportExpandedCorpus(*corpus, *pipeline.addedWords(settings, job), file, job);
}

} // namespace

Command expandCommand()
{
    Command command{"expand", "Write the texts with related words added, for another tool", corpusOptions(),
                    expansionHelp(), runExpand};
    command.add({{.name = "--out",
                  .valueName = "FILE",
                  .help = "Required: a line for each row, its tokens and then the added words",
                  .required = true},
                 {"--force", "", "Replace a project that has been edited"},
                 {"--seed", "N", "Accepted as for fit; added words do not depend on it"}});
    command.add(settingOptions({"input", "cleaning", "expansion"}));
    return command;
}

} // namespace leaven::cli
