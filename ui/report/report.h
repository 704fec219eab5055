#pragma once

#include "core/project/project.h"

namespace leaven {

struct ReportOptions {
    /// Hide e-mail addresses and phone, card and account numbers. A workbook holds the user's own rows, and
    /// is never masked.
    bool mask = true;
    int quotations = 3; ///< For each topic, up to 10
    std::string title;  ///< Empty for one made from the file's name
};

/// Whether the name ends in .html, .pdf, .md or .xlsx.
bool isReportName(const std::filesystem::path& file);

/// Writes the report, atomically, in the format of the file's extension. It shows the verdict and stability
/// if the record has them. It needs a QGuiApplication, may run on any thread, and throws Error.
void writeReport(const RunRecord& record, const std::filesystem::path& file,
                 const ReportOptions& options = {}, const Job& job = {});

} // namespace leaven
