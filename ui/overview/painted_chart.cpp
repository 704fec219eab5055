#include "ui/overview/painted_chart.h"

#include "ui/charts/save_chart.h"
#include "ui/widgets/text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>

namespace leaven {

PaintedChart::PaintedChart(const QString& name, QWidget* parent)
    : QWidget(parent), m_save(addSaveChartAction(this, name))
{
    setAccessibleName(name);
    setMinimumSize(240, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QWidget* PaintedChart::inFrame()
{
    auto* frame = new QScrollArea;
    frame->setWidgetResizable(true);
    frame->setWidget(this);
    frame->setFocusProxy(this);
    return frame;
}

QString PaintedChart::describe(QPointF /*position*/) const
{
    return {};
}

QRectF PaintedChart::chartArea() const
{
    return QRectF(rect()).adjusted(10, 10, -10, -10);
}

bool PaintedChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = describe(help->pos());
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
    return true;
}

void PaintedChart::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setClipRect(event->rect());
    painter.fillRect(rect(), palette().base());
    draw(painter);
}

} // namespace leaven
