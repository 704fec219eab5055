#include "ui/charts/trace_chart.h"

#include "ui/charts/save_chart.h"
#include "ui/drawing/ticks.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace leaven {

TraceChart::TraceChart(QWidget* parent)
    : QWidget(parent), m_chart(new QChart), m_series(new QLineSeries), m_sweeps(new QValueAxis),
      m_objective(new QValueAxis)
{
    m_chart->legend()->hide();
    m_chart->setMargins({2, 6, 6, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setBackgroundRoundness(0);
    m_chart->addSeries(m_series);
    m_chart->addAxis(m_sweeps, Qt::AlignBottom);
    m_chart->addAxis(m_objective, Qt::AlignLeft);
    for (QValueAxis* axis : {m_sweeps, m_objective}) {
        m_series->attachAxis(axis);
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
    }
    m_sweeps->setLabelFormat("%d");
    m_sweeps->setTickInterval(1);
    m_sweeps->setTickType(QValueAxis::TicksDynamic);
    m_sweeps->setGridLineVisible(false);
    m_objective->setTickCount(3);

    auto* view = new QChartView(m_chart);
    view->setAccessibleName(tr("How well the model fits, sweep by sweep"));
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::StyledPanel);
    view->setMinimumHeight(5 * fontMetrics().height());
    addSaveChartAction(view, tr("sampling"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view);
    takeColors();
}

void TraceChart::setTrace(const std::vector<TracePoint>& trace, int sweeps)
{
    constexpr std::size_t maxPoints = 300;
    const std::size_t stride = trace.size() / maxPoints + 1;
    QList<QPointF> points;
    for (std::size_t index = 0; index < trace.size(); ++index)
        if ((index % stride == 0 || index + 1 == trace.size()) && std::isfinite(trace[index].objective))
            points.append({double(trace[index].sweep), trace[index].objective});
    m_series->replace(points);
    if (points.isEmpty())
        return;
    // An axis makes its ticks at every change, so the range never grows before the interval does.
    const double last = std::max(sweeps, 5);
    if (last != m_sweeps->max()) {
        m_sweeps->setMax(std::min(last, m_sweeps->max()));
        m_sweeps->setTickInterval(roundTickInterval(last, 5));
        m_sweeps->setRange(0, last);
    }
    const auto [low, high] = std::ranges::minmax(points, {}, &QPointF::y);
    const double span = std::max(high.y() - low.y(), 1e-3);
    const double step = roundTickInterval(span, 10);
    // An even number of steps, so that the middle tick is round too.
    const double bottom = std::floor(low.y() / step - 0.3);
    const double steps = 2 * std::ceil((high.y() / step + 0.3 - bottom) / 2);
    m_objective->setRange(step * bottom, step * (bottom + steps));
}

void TraceChart::takeColors()
{
    m_chart->setBackgroundBrush(palette().base());
    m_series->setPen(QPen(palette().color(QPalette::Link), 2));
    for (QValueAxis* axis : {m_sweeps, m_objective}) {
        axis->setLabelsColor(mutedColor(palette()));
        axis->setLabelsFont(font());
        axis->setGridLineColor(palette().color(QPalette::Mid));
    }
}

void TraceChart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        takeColors();
}

} // namespace leaven
