#pragma once

#include "core/trends/trends.h"
#include "ui/drawing/chart_style.h"

namespace leaven {

struct Bar {
    QString label;
    double value = 0;
    QString valueText;
    QColor color;
    double low = 0; ///< An interval is drawn if high is above low
    double high = 0;
    TopicId chip = noTopic; ///< Drawn before the label
};

/// Horizontal bars, a row each.
struct BarChart {
    std::vector<Bar> bars;
    std::size_t columns = 1; ///< Side by side, on one scale

    /// A topic's share in each group, with intervals. With several topics, each group has a bar for each.
    static BarChart ofGroups(const Breakdown& groups, const std::vector<TopicId>& topics);

    std::size_t rows() const { return (bars.size() + columns - 1) / columns; }
    /// A comfortable height for a row. In a lower area, rows are drawn closer.
    static double rowHeight(const ChartStyle& style);
    void draw(QPainter& painter, const QRectF& area, const ChartStyle& style) const;
};

} // namespace leaven
