#pragma once

#include "ui/experiments/sweep_series.h"

#include <QWidget>

namespace leaven {

struct ChartStyle;

/// A measure against S or the number of topics: for each setting its mean, a bar of one standard deviation
/// either side, and a dot for each seed.
class SweepChart : public QWidget {
    Q_OBJECT

public:
    explicit SweepChart(QWidget* parent = nullptr);

    /// A null sweep empties the chart.
    void setSweep(std::shared_ptr<const Sweep> sweep, const SweepAxis& axis = {},
                  const Measure& measure = {});

    /// A run as it is drawn.
    struct Dot {
        QPointF place;
        const SweepResult* run = nullptr;
    };
    std::vector<Dot> dots() const;

Q_SIGNALS:
    void runChosen(const leaven::Settings& settings);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Frame;

    Frame frame() const;
    const SweepResult* runAt(const QPointF& place) const;
    void drawAxes(QPainter& painter, const Frame& frame, const ChartStyle& style) const;
    void drawSeries(QPainter& painter, const Frame& frame, const ChartStyle& style, std::size_t index) const;
    void drawLegend(QPainter& painter, const Frame& frame, const ChartStyle& style) const;

    std::shared_ptr<const Sweep> m_sweep;
    SweepAxis m_axis;
    Measure m_measure;
    std::vector<SweepSeries> m_series;
    const SweepResult* m_hovered = nullptr;
};

} // namespace leaven
