#include "app/cli/overwriting.h"
#include "app/cli/saved_run.h"
#include "ui/report/report.h"

namespace leaven::cli {
namespace {

void runReport(const Arguments& arguments, const Job& job)
{
    const std::filesystem::path file = arguments.text("--out");
    protectInputs(arguments, file);
    if (!isReportName(file))
        throw UsageError("--out must end in .html, .pdf, .md or .xlsx.");
    ReportOptions options{.mask = !arguments.has("--no-mask"), .title = arguments.text("--title")};
    options.quotations = arguments.integer("--quotations", 0, 10, options.quotations);

    RunRecord record = loadSavedRun(arguments, job);
    if (!arguments.has("--no-check"))
        addChecks(record.assessment, *record.run, job);
    writeReport(record, file, options, job);
}

} // namespace

Command reportCommand()
{
    Command command{
        "report",
        "Write a project's report",
        savedRunOptions(),
        "HTML, PDF and Markdown reports mask e-mail addresses and phone, card and account numbers.\n"
        "A workbook holds every row as it is.",
        runReport,
        true};
    command.add(
        {{.name = "--out",
          .valueName = "FILE",
          .help = "Required: a name that ends in .html, .pdf, .md or .xlsx",
          .required = true},
         {"--title", "TEXT", "The report's title (default: from the name of the file of texts)"},
         {"--quotations", "N", "Typical texts to quote for each topic, from 0 to 10 (default: 3)"},
         {"--no-mask", "", "Show addresses and numbers as they are"},
         {"--no-check", "", "Do not work out a missing verdict or stability, which take further fits"}});
    return command;
}

} // namespace leaven::cli
