#pragma once

#include <QIcon>

class QStyleOption;
class QStyleOptionSlider;

namespace leaven::flat {

// What FlatStyle paints its controls with.

void drawRounded(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline,
                 double radius = 4);
/// The accent for the control that has the focus.
QColor outlineOf(const QStyleOption& option);
void drawButtonPanel(QPainter& painter, const QStyleOption& option, bool primary);
void drawSlider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle);
/// A small triangle in the middle of `area`.
void drawArrow(QPainter& painter, const QRectF& area, Qt::ArrowType direction, const QColor& color);
/// A character on a disc, for a message box.
QIcon signIcon(QChar sign, const QColor& color);

} // namespace leaven::flat
