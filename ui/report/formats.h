#pragma once

#include "core/base/job.h"
#include "ui/report/outline.h"

namespace leaven::report {

/// One file that loads nothing and runs no script.
std::string htmlOf(const Outline& outline, const Job& job);

/// A4 pages with vector charts.
std::string pdfOf(const Outline& outline, const Job& job);

std::string markdownOf(const Outline& outline);

/// Arial, or a font of the same widths, so that a chart laid out here also fits in the reader's browser.
QFont reportFont(const Outline& outline, int pixels, bool bold = false);

inline ChartStyle reportChartStyle(const Outline& outline)
{
    return {reportFont(outline, 11)};
}

} // namespace leaven::report
