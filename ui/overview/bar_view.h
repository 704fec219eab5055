#pragma once

#include "ui/drawing/bar_chart.h"
#include "ui/overview/painted_chart.h"

namespace leaven {

/// A bar chart as tall as its bars need.
class BarView : public PaintedChart {
    Q_OBJECT

public:
    using PaintedChart::PaintedChart;

    /// `descriptions` has a tooltip for each bar, or none.
    void setChart(BarChart chart, QStringList descriptions = {});
    QString describe(QPointF position) const override;

protected:
    void draw(QPainter& painter) override;
    void changeEvent(QEvent* event) override;

private:
    void fitHeight();

    BarChart m_chart;
    QStringList m_descriptions;
};

} // namespace leaven
