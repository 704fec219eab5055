#pragma once

#include "ui/drawing/chart_style.h"

#include <QWidget>

namespace leaven {

/// A widget for a chart of ui/drawing: it follows the palette and font, has tooltips, and can be saved.
class PaintedChart : public QWidget {
    Q_OBJECT

public:
    /// `name` is for screen readers, and is the file name that saving suggests.
    explicit PaintedChart(const QString& name, QWidget* parent = nullptr);

    QAction* saveAction() const { return m_save; }

    /// A new frame around the chart, which scrolls if the chart needs more room.
    QWidget* inFrame();

    /// Plain text about what lies at that place; empty for nothing.
    virtual QString describe(QPointF position) const;

protected:
    virtual void draw(QPainter& painter) = 0;

    QRectF chartArea() const;
    ChartStyle chartStyle() const { return ChartStyle::of(palette(), font()); }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) final;

private:
    QAction* m_save;
};

} // namespace leaven
