#include "ui/teaching/odds_chart.h"

#include "ui/drawing/topic_colors.h"
#include "ui/teaching/walk.h"
#include "ui/widgets/text.h"

#include <QEvent>
#include <QLocale>
#include <QPainter>

namespace leaven {
namespace {

constexpr double oddsPitch = 1.15; // In lines of text

enum OddsColumn { TopicColumn, DocumentColumn, TimesColumn, WordColumn, EqualsColumn, ChanceColumn };

QRectF oddsCell(const QRectF& line, OddsColumn column)
{
    constexpr double edges[] = {0, 0.21, 0.47, 0.505, 0.785, 0.82, 1};
    return {line.left() + edges[column] * line.width(), line.top(),
            (edges[column + 1] - edges[column]) * line.width(), line.height()};
}

/// Two significant digits, without an exponent.
QString likingText(double value)
{
    return QLocale().toString(value, 'f', std::clamp(1 - int(std::floor(std::log10(value))), 2, 7));
}

QString chanceText(double probability)
{
    return probability < 0.0005    ? '<' + percentText(0.001)
           : probability >= 0.9995 ? '>' + percentText(0.999)
                                   : percentText(probability);
}

} // namespace

OddsChart::OddsChart() : PaintedChart(tr("The word's odds for each topic"))
{
    setObjectName("odds");
}

void OddsChart::showWalk(const Walk& walk)
{
    m_draw = walk.draw();
    m_word = walk.word();
    m_lines.clear();
    const PlainLda& sampler = walk.sampler();
    const std::size_t otherWords = sampler.documents().length(walk.text()) - 1;
    QStringList spoken;
    for (const PlainLda::Odds& odds : m_draw.odds) {
        const auto topic = TopicId(m_lines.size());
        m_lines.push_back(
            {walk.leadingWords(topic, 3).join(' '), tr("%1 of %2").arg(odds.inDocument).arg(otherWords),
             likingText(odds.documentLikesTopic), tr("%1 of %2").arg(odds.ofWord).arg(odds.inTopic),
             likingText(odds.topicLikesWord), chanceText(odds.probability)});
        const Line& line = m_lines.back();
        spoken << tr("Topic %1: %2 times %3, a chance of %4.")
                      .arg(QString::number(topic + 1), line.documentLikesTopic, line.topicLikesWord,
                           line.probability);
    }
    if (walk.isDrawn())
        spoken << tr("Drawn: topic %1.").arg(m_draw.topic + 1);
    setAccessibleDescription(m_word + ". " + spoken.join(' '));

    const PlainLda::Parameters& given = sampler.parameters();
    m_explanation =
        tr("The word in hand is left out of all counts.\n\nThe text likes a topic that has many of its other "
           "words: (those words + %1) ÷ (all its other words + %2 × %1).\n\n"
           "A topic likes a word that it has often: (the word's count in it + %3) ÷ (all its words + %4 × "
           "%3).\n\nThe small numbers, the priors α and β, leave every topic a chance. The products are "
           "scaled so that the chances sum to 100%.")
            .arg(QLocale().toString(given.alpha), countText(given.topics), QLocale().toString(given.beta),
                 countText(given.vocabularySize));
    fitHeight();
    update();
}

QString OddsChart::describe(QPointF /*position*/) const
{
    return m_explanation;
}

void OddsChart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        fitHeight();
    PaintedChart::changeEvent(event);
}

void OddsChart::fitHeight()
{
    setFixedHeight(int((double(m_lines.size() + 2) * oddsPitch + 0.5) * chartStyle().lineHeight()) + 12);
}

void OddsChart::draw(QPainter& painter)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const ChartStyle style = chartStyle();
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    const QRectF area = chartArea().adjusted(0, -6, 0, 4);
    QRectF line(area.topLeft(), QSizeF(area.width(), oddsPitch * style.lineHeight()));

    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    drawLabel(painter, oddsCell(line, TopicColumn), tr("Topic"), style.text);
    drawLabel(painter, oddsCell(line, DocumentColumn), tr("This text likes the topic"), style.text);
    drawLabel(painter, oddsCell(line, WordColumn), tr("The topic likes “%1”").arg(m_word), style.text);
    drawLabel(painter, oddsCell(line, ChanceColumn), tr("Chance"), style.text);
    painter.setFont(font());
    for (TopicId topic = 0; topic < TopicId(m_lines.size()); ++topic) {
        line.translate(0, line.height());
        drawLine(painter, line, topic);
    }
    line.moveBottom(area.bottom());
    drawStrip(painter, line);
}

void OddsChart::drawLine(QPainter& painter, const QRectF& area, TopicId topic) const
{
    using Odds = PlainLda::Odds;
    const ChartStyle style = chartStyle();
    const Line& line = m_lines[std::size_t(topic)];
    const Odds& odds = m_draw.odds[std::size_t(topic)];
    if (topic == m_draw.topic)
        painter.fillRect(area.adjusted(-4, 0, 4, 0), style.tint(topicColor(topic), 0.16));
    const QRectF chip(area.left(), area.top() + 2, 1.2 * style.lineHeight(), area.height() - 4);
    drawTopicChip(painter, chip, topic);
    drawLabel(painter, oddsCell(area, TopicColumn).adjusted(chip.width() + 8, 0, -6, 0), line.words,
              style.muted);

    const auto widest = [&](QString Line::* text) {
        double width = 0;
        for (const Line& each : m_lines)
            width = std::max(width, style.widthOf(each.*text));
        return width + 8;
    };
    const auto drawCounts = [&](QRectF cell, QString Line::* counts) {
        drawLabel(painter, cell, line.*counts, style.muted);
        return cell.adjusted(widest(counts) + 4, 0, 0, 0);
    };
    const auto drawBar = [&](const QRectF& cell, double length, QString Line::* value) {
        drawLabel(painter, cell, line.*value, style.text);
        const QRectF track = cell.adjusted(widest(value), 0.24 * cell.height(), 0, -0.24 * cell.height());
        if (track.width() <= 0)
            return;
        painter.fillRect(track, style.tint(style.text, 0.07));
        painter.fillRect(QRectF(track.topLeft(), QSizeF(length * track.width(), track.height())),
                         topicColor(topic));
    };
    // A topic spreads its liking over the whole vocabulary, so these bars are scaled to the longest.
    const double fondest = std::ranges::max(m_draw.odds, {}, &Odds::topicLikesWord).topicLikesWord;
    drawBar(drawCounts(oddsCell(area, DocumentColumn), &Line::documentCounts), odds.documentLikesTopic,
            &Line::documentLikesTopic);
    drawLabel(painter, oddsCell(area, TimesColumn), QString(u'×'), style.text, Qt::AlignHCenter);
    drawBar(drawCounts(oddsCell(area, WordColumn), &Line::wordCounts), odds.topicLikesWord / fondest,
            &Line::topicLikesWord);
    drawLabel(painter, oddsCell(area, EqualsColumn), QString(u'→'), style.text, Qt::AlignHCenter);
    drawBar(oddsCell(area, ChanceColumn), odds.probability, &Line::probability);
}

void OddsChart::drawStrip(QPainter& painter, const QRectF& area) const
{
    const ChartStyle style = chartStyle();
    const bool isDrawn = m_draw.topic != noTopic;
    QFont caption = font();
    caption.setBold(isDrawn);
    painter.setFont(caption);
    drawLabel(painter, oddsCell(area, TopicColumn),
              isDrawn ? tr("Drawn: topic %1").arg(m_draw.topic + 1) : tr("Not drawn yet"),
              isDrawn ? style.text : style.muted);
    painter.setFont(font());

    const QRectF strip = area.adjusted(oddsCell(area, TopicColumn).width(), 1, 0, -1);
    QRectF part(strip.topLeft(), QSizeF(0, strip.height()));
    for (TopicId topic = 0; topic < TopicId(m_lines.size()); ++topic) {
        part = {part.topRight(),
                QSizeF(m_draw.odds[std::size_t(topic)].probability * strip.width(), strip.height())};
        const QColor color = style.tint(topicColor(topic), isDrawn && topic != m_draw.topic ? 0.35 : 1);
        painter.fillRect(part, color);
        painter.fillRect(QRectF(part.left() - 0.5, part.top(), 1, part.height()), style.background);
        if (part.width() > 0.7 * style.lineHeight())
            drawLabel(painter, part, QString::number(topic + 1), inkOn(color), Qt::AlignHCenter);
    }
    if (isDrawn) {
        const QPointF tip(strip.left() + m_draw.point * strip.width(), strip.top() + 0.2 * strip.height());
        const double size = 0.36 * style.lineHeight();
        painter.setPen(QPen(style.text, 2.5));
        painter.drawLine(tip, QPointF(tip.x(), strip.bottom()));
        painter.setBrush(style.text);
        painter.setPen(Qt::NoPen);
        painter.drawPolygon(QPolygonF(
            {tip + QPointF(0, 2), tip + QPointF(-size, -1.5 * size), tip + QPointF(size, -1.5 * size)}));
    }
}

} // namespace leaven
