#include "ui/report/report.h"

#include "core/base/error.h"
#include "core/export/output_file.h"
#include "core/export/workbook.h"
#include "ui/report/formats.h"
#include "ui/report/report_facts.h"

namespace leaven {
namespace {

QString reportExtension(const std::filesystem::path& file)
{
    return QString::fromStdString(file.extension().string()).toLower();
}

} // namespace

bool isReportName(const std::filesystem::path& file)
{
    return QStringList{".html", ".htm", ".pdf", ".md", ".xlsx"}.contains(reportExtension(file));
}

void writeReport(const RunRecord& record, const std::filesystem::path& file, const ReportOptions& options,
                 const Job& job)
{
    if (!isReportName(file))
        throw Error(file, 0, "The name does not say which kind of report to write.",
                    "End it in .html, .pdf, .md or .xlsx.");
    const QString extension = reportExtension(file);
    if (extension == ".xlsx") {
        exportWorkbook(record, file, job);
        return;
    }
    const report::Facts facts(record, options, job);
    const report::Outline outline = report::outlineOf(facts);
    saveFile(file, extension == ".pdf"  ? report::pdfOf(outline, job)
                   : extension == ".md" ? report::markdownOf(outline)
                                        : report::htmlOf(outline, job));
}

} // namespace leaven
