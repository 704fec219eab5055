#pragma once

#include "core/trends/trends.h"
#include "ui/drawing/chart_style.h"

namespace leaven {

/// Topics' shares over time: a line each, in a band for its interval. A part period is a hollow point on a
/// dashed line, and its label has a star.
struct TrendChart {
    const Breakdown& periods;
    std::vector<TopicId> topics;
    QStringList names; ///< One a topic, drawn with its number at the end of its line; or none

    void draw(QPainter& painter, const QRectF& area, const ChartStyle& style) const;

    /// The period nearest to a position in the chart.
    std::size_t periodAt(double x, const QRectF& area, const ChartStyle& style) const;
};

} // namespace leaven
