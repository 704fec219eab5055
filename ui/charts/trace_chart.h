#pragma once

#include "core/project/run.h"

#include <QWidget>

class QChart;
class QLineSeries;
class QValueAxis;

namespace leaven {

/// A fit's objective against its sweeps.
class TraceChart : public QWidget {
    Q_OBJECT

public:
    explicit TraceChart(QWidget* parent = nullptr);

    void setTrace(const std::vector<TracePoint>& trace, int sweeps);

protected:
    void changeEvent(QEvent* event) override;

private:
    void takeColors();

    QChart* m_chart;
    QLineSeries* m_series;
    QValueAxis* m_sweeps;
    QValueAxis* m_objective;
};

} // namespace leaven
