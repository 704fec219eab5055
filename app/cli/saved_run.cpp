#include "app/cli/saved_run.h"

#include "core/base/error.h"
#include "core/project/project_file.h"

namespace leaven::cli {

std::vector<Option> savedRunOptions()
{
    return {{.name = "PROJECT", .valueName = "FILE", .help = "A .leaven file", .required = true},
            {"--run", "N", "Which of the project's runs, from 1 (default: the one shown when it was saved)"}};
}

RunRecord loadSavedRun(const Arguments& arguments, const Job& job)
{
    const std::filesystem::path path = arguments.text("PROJECT");
    const Project project = loadProject(path, job);
    if (project.runs.empty())
        throw Error(path, 0, "This project has no topics yet.", "Open it in Leaven, press Run and save it.");
    const int number = arguments.integer("--run", 1, int(project.runs.size()), int(project.currentRun) + 1);
    return project.runs[std::size_t(number - 1)];
}

void addChecks(Assessment& assessment, const Run& run, const Job& job)
{
    if (!assessment.verdict)
        assessment.verdict = judgeExpansion(run, job);
    if (!assessment.stability)
        assessment.stability = measureStability(run, 10, job);
}

} // namespace leaven::cli
