#include "ui/overview/bar_view.h"

#include <QEvent>

#include <cmath>

namespace leaven {

void BarView::setChart(BarChart chart, QStringList descriptions)
{
    m_chart = std::move(chart);
    m_descriptions = std::move(descriptions);
    fitHeight();
    update();
}

QString BarView::describe(QPointF position) const
{
    const double row = (position.y() - chartArea().top()) / BarChart::rowHeight(chartStyle());
    return m_descriptions.value(qsizetype(std::floor(row)));
}

void BarView::draw(QPainter& painter)
{
    m_chart.draw(painter, chartArea(), chartStyle());
}

void BarView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        fitHeight();
    PaintedChart::changeEvent(event);
}

void BarView::fitHeight()
{
    setMinimumHeight(int(BarChart::rowHeight(chartStyle()) * double(m_chart.rows()) + 2 * chartArea().top()));
}

} // namespace leaven
