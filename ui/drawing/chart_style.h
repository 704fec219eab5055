#pragma once

#include "core/base/documents.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;
class QPalette;
class QTextLayout;
class QTextLine;

// What all charts share. They paint on anything: a widget, an image, SVG or PDF.
namespace leaven {

/// The defaults suit paper.
struct ChartStyle {
    QFont font;
    QColor text{0x1f, 0x29, 0x37};
    QColor muted{0x5b, 0x64, 0x72};
    QColor grid{0xe2, 0xe5, 0xea};
    QColor background = Qt::white;

    static ChartStyle of(const QPalette& palette, const QFont& font);

    double lineHeight() const;
    double widthOf(const QString& label) const;
    /// The colour mixed with the background; `strength` 1 is the colour itself.
    QColor tint(const QColor& color, double strength) const;
};

/// Black or white, whichever reads better on the colour.
QColor inkOn(const QColor& color);

/// Sets a layout's emoji in a colour font. Left to itself, Qt takes each character from the first font that
/// has it, which parts a hand from its skin tone.
void useEmojiFont(QTextLayout& layout);

/// Draws a line of a QTextLayout, with emoji even where the device cannot embed their font.
void drawTextLine(QPainter& painter, const QTextLine& line, QPointF origin);

/// One line of plain text in the painter's font, centred vertically and elided to fit.
void drawLabel(QPainter& painter, const QRectF& area, const QString& text, const QColor& color,
               Qt::Alignment alignment = Qt::AlignLeft);

/// A topic's number on its colour, filling the area.
void drawTopicChip(QPainter& painter, const QRectF& area, TopicId topic);

} // namespace leaven
