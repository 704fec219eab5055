#include "ui/drawing/chart_style.h"

#include "ui/drawing/topic_colors.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>
#include <QPalette>
#include <QRegularExpression>
#include <QTextLayout>

namespace leaven {
namespace {

bool isColourFont(const QRawFont& font)
{
    return !font.fontTable("CBLC").isEmpty() || font.familyName().contains("Emoji");
}

void drawGlyphsAsImage(QPainter& painter, const QGlyphRun& run, const QRectF& area, QPointF origin)
{
    constexpr int sharpness = 4;
    QImage image((sharpness * area.size()).toSize(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return;
    image.fill(Qt::transparent);
    QPainter glyphs(&image);
    glyphs.scale(sharpness, sharpness);
    glyphs.drawGlyphRun(-area.topLeft(), run);
    glyphs.end();
    painter.drawImage(area.translated(origin), image);
}

} // namespace

ChartStyle ChartStyle::of(const QPalette& palette, const QFont& font)
{
    ChartStyle style{
        .font = font, .text = palette.color(QPalette::Text), .background = palette.color(QPalette::Base)};
    style.muted = style.tint(style.text, 0.68);
    style.grid = style.tint(style.text, 0.13);
    return style;
}

double ChartStyle::lineHeight() const
{
    return QFontMetricsF(font).height();
}

double ChartStyle::widthOf(const QString& label) const
{
    return std::ceil(QFontMetricsF(font).horizontalAdvance(label)) + 1;
}

QColor ChartStyle::tint(const QColor& color, double strength) const
{
    const auto mix = [=](int own, int behind) { return qRound(strength * own + (1 - strength) * behind); };
    return {mix(color.red(), background.red()), mix(color.green(), background.green()),
            mix(color.blue(), background.blue())};
}

QColor inkOn(const QColor& color)
{
    return qGray(color.rgb()) > 120 ? Qt::black : Qt::white;
}

void useEmojiFont(QTextLayout& layout)
{
    static const QRegularExpression emoji(
        R"((?:(?=[\x{1F000}-\x{1FAFF}]|.[\x{FE0F}\x{1F3FB}-\x{1F3FF}])\X)+)");
    QTextCharFormat format;
    format.setFontFamilies({"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"});
    format.setFontWeight(QFont::Normal);
    QList<QTextLayout::FormatRange> ranges;
    for (const QRegularExpressionMatch& match : emoji.globalMatch(layout.text()))
        ranges.append({int(match.capturedStart()), int(match.capturedLength()), format});
    layout.setFormats(ranges);
}

void drawTextLine(QPainter& painter, const QTextLine& line, QPointF origin)
{
    line.draw(&painter, origin);
    // Qt's PDF writer embeds outlines, and a colour font has none.
    if (painter.paintEngine()->type() != QPaintEngine::Pdf)
        return;
    for (const QGlyphRun& run : line.glyphRuns()) {
        if (isColourFont(run.rawFont()))
            drawGlyphsAsImage(painter, run, run.boundingRect().adjusted(-2, -2, 2, 2), origin);
    }
}

void drawLabel(QPainter& painter, const QRectF& area, const QString& text, const QColor& color,
               Qt::Alignment alignment)
{
    const QFontMetricsF metrics(painter.font());
    QTextLayout layout(metrics.elidedText(text.simplified(), Qt::ElideRight, area.width()), painter.font());
    layout.setCacheEnabled(true);
    useEmojiFont(layout);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::NoWrap);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(area.width());
    layout.endLayout();
    const double slack = area.width() - line.naturalTextWidth();
    const double x = alignment.testFlag(Qt::AlignRight)     ? slack
                     : alignment.testFlag(Qt::AlignHCenter) ? slack / 2
                                                            : 0;
    const double baseline = area.center().y() + metrics.capHeight() / 2;
    painter.setPen(color);
    drawTextLine(painter, line, {area.left() + x, baseline - line.ascent()});
}

void drawTopicChip(QPainter& painter, const QRectF& area, TopicId topic)
{
    const QColor color = topicColor(topic);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(area, 5, 5);
    drawLabel(painter, area, topic == noTopic ? QString(u'–') : QString::number(topic + 1), inkOn(color),
              Qt::AlignHCenter);
    painter.restore();
}

} // namespace leaven
