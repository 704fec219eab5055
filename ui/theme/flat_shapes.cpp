#include "ui/theme/flat_shapes.h"

#include <QPainter>
#include <QStyleOption>

namespace leaven::flat {

void drawRounded(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline,
                 double radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

QColor outlineOf(const QStyleOption& option)
{
    return option.palette.color(option.state.testFlag(QStyle::State_HasFocus) ? QPalette::Link
                                                                              : QPalette::Mid);
}

void drawButtonPanel(QPainter& painter, const QStyleOption& option, bool primary)
{
    const bool down = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    if (primary) {
        const QColor fill = option.palette.color(QPalette::Link).darker(down || hovered ? 115 : 100);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        drawRounded(painter, option.rect, fill, focused ? option.palette.color(QPalette::Text) : fill);
        return;
    }
    QPalette::ColorRole fill =
        option.state.testFlag(QStyle::State_Enabled) ? QPalette::Button : QPalette::Window;
    if (down || hovered)
        fill = down ? QPalette::Highlight : QPalette::Midlight;
    drawRounded(painter, option.rect, option.palette.color(fill), outlineOf(option));
}

void drawSlider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle)
{
    const QColor accent =
        option.palette.color(option.state.testFlag(QStyle::State_Enabled) ? QPalette::Link : QPalette::Mid);
    const QPointF centre = QRectF(handle).center();
    QRectF groove(option.rect.left() + 2, centre.y() - 2, option.rect.width() - 4, 4);
    drawRounded(painter, groove, option.palette.color(QPalette::Mid), option.palette.color(QPalette::Mid), 2);
    groove.setRight(centre.x());
    drawRounded(painter, groove, accent, accent, 2);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    drawRounded(painter, {centre - QPointF(7, 7), QSizeF(14, 14)}, accent,
                focused ? option.palette.color(QPalette::Text) : accent, 7);
}

void drawArrow(QPainter& painter, const QRectF& area, Qt::ArrowType direction, const QColor& color)
{
    const double tip = direction == Qt::UpArrow ? -2 : 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({{-4, -tip}, {4, -tip}, {0, tip}}).translated(area.center()));
    painter.restore();
}

QIcon signIcon(QChar sign, const QColor& color)
{
    constexpr int side = 128;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    drawRounded(painter, pixmap.rect(), color, color, side / 2.0);
    QFont font;
    font.setBold(true);
    font.setPixelSize(2 * side / 3);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(pixmap.rect(), Qt::AlignCenter, sign);
    painter.end();
    return pixmap;
}

} // namespace leaven::flat
