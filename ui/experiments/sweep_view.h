#pragma once

#include "ui/experiments/sweep_series.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace leaven {

class ComputedTable;
class SweepChart;

/// A sweep's results: the suggestion, a chart, and tables of the settings and of the tests.
class SweepView : public QWidget {
    Q_OBJECT

public:
    explicit SweepView(QWidget* parent = nullptr);

    /// The choice of measure and axis stays where it can.
    void setSweep(std::shared_ptr<const Sweep> sweep);

Q_SIGNALS:
    void runChosen(const leaven::Settings& settings);

private:
    QWidget* createChartPage();
    void showChart();
    void showSettings();
    void showTests();

    std::shared_ptr<const Sweep> m_sweep;
    std::vector<Measure> m_measures;
    std::vector<SweepAxis> m_axes;
    QLabel* m_suggestion;
    QPushButton* m_openWinner;
    QComboBox* m_measure;
    QComboBox* m_axis;
    SweepChart* m_chart;
    ComputedTable* m_settings;
    ComputedTable* m_tests;
};

} // namespace leaven
