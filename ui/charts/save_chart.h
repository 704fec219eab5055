#pragma once

#include <QString>

class QAction;
class QWidget;

namespace leaven {

/// Puts "Save chart as PNG or SVG…" in the context menu of a chart: a QChartView, or any widget that paints
/// itself. `name` is the file name to suggest. The action may also go on a button.
QAction* addSaveChartAction(QWidget* chart, const QString& name);

/// SVG if the path ends in .svg, else PNG at twice the size shown. False if it cannot be written.
bool saveChart(QWidget& chart, const QString& path);

} // namespace leaven
