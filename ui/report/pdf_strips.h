#pragma once

#include "ui/report/outline.h"

#include <memory>

namespace leaven::report {

/// A piece of a page as wide as its content, which is never split: a line of text, a table's row, a chart.
struct Strip {
    double height = 0;
    /// Paints with the origin at the strip's top left. Empty for space, which the top of a page drops.
    std::function<void(QPainter&)> paint;
    bool keepWithNext = false;
    /// A table's head, to repeat if this row starts a page.
    std::shared_ptr<const Strip> head;
};

/// The whole report. The strips refer to the outline.
std::vector<Strip> stripsOf(const Outline& outline);

} // namespace leaven::report
