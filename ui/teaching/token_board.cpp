#include "ui/teaching/token_board.h"

#include "ui/drawing/topic_colors.h"
#include "ui/teaching/walk.h"
#include "ui/widgets/text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace leaven {
namespace {

constexpr double boardMargin = 5;
constexpr double tokenGap = 4;

} // namespace

TokenBoard::TokenBoard()
{
    setAccessibleName(tr("Texts, with each word's topic"));
    setToolTip(
        plainToolTip(tr("Each word shows its topic's number; a + and a dashed edge mark an added word. "
                        "Click a word, or use the arrow keys, to take it next. Space draws.")));
    setFocusPolicy(Qt::StrongFocus);
}

void TokenBoard::setWalk(const Walk* walk)
{
    m_walk = walk;
    layOut();
}

QString TokenBoard::labelOf(std::size_t token) const
{
    const QString word = m_walk->excerpt().word(m_walk->sampler().documents().values[token]).left(30);
    return m_walk->isAdded(token) ? '+' + word : word;
}

double TokenBoard::topOf(std::size_t text) const
{
    return boardMargin + double(text) * m_pitch - verticalScrollBar()->value();
}

std::vector<QRectF> TokenBoard::boxesOf(std::size_t text) const
{
    const QFontMetricsF metrics(m_font);
    const Documents& documents = m_walk->sampler().documents();
    const double gap = std::max(2.0, 0.14 * m_pitch);
    std::vector<QRectF> boxes;
    double left = m_tokensLeft - horizontalScrollBar()->value();
    for (std::size_t token = documents.offsets[text]; token < documents.offsets[text + 1]; ++token) {
        const double width = std::ceil(metrics.horizontalAdvance(labelOf(token)) + 1.3 * metrics.height());
        boxes.emplace_back(left, topOf(text) + gap / 2, width, m_pitch - gap);
        left += width + tokenGap;
    }
    return boxes;
}

double TokenBoard::widestText() const
{
    // Measuring every token would stall a large excerpt, so the texts with most letters stand for all.
    constexpr std::size_t measured = 12;
    const Documents& documents = m_walk->sampler().documents();
    std::vector<std::pair<std::size_t, std::size_t>> byLetters;
    for (std::size_t text = 0; text < documents.size(); ++text) {
        std::size_t letters = 0;
        for (const WordId word : documents[text])
            letters += m_walk->excerpt().corpus->vocabulary()[word].size() + 4;
        byLetters.emplace_back(letters, text);
    }
    std::ranges::sort(byLetters, std::greater());
    byLetters.resize(std::min(byLetters.size(), measured));
    double widest = 0;
    for (const auto& [letters, text] : byLetters) {
        const std::vector<QRectF> boxes = boxesOf(text);
        widest = std::max(widest, boxes.back().right() - boxes.front().left());
    }
    return widest;
}

void TokenBoard::layOut()
{
    if (m_walk == nullptr)
        return;
    const Excerpt& excerpt = m_walk->excerpt();
    const double line = QFontMetricsF(font()).height();
    // A few texts are set closer and smaller, if that lets a class see them all.
    const int height = maximumViewportSize().height() - horizontalScrollBar()->sizeHint().height();
    const double fitting = (height - boardMargin) / double(excerpt.size());
    m_pitch = fitting >= 0.8 * line ? std::min(fitting, 1.9 * line) : 1.4 * line;
    m_font = font();
    m_font.setPointSizeF(font().pointSizeF() * std::clamp(m_pitch / (1.02 * line), 0.75, 1.0));

    const double tokensWidth = widestText() + boardMargin;
    const double width = viewport()->width();
    m_tokensLeft = std::clamp(width - tokensWidth, 0.2 * width,
                              std::max(0.2 * width, std::min(0.42 * width, 21 * line)));

    horizontalScrollBar()->setRange(0, int(m_tokensLeft + tokensWidth - width));
    horizontalScrollBar()->setPageStep(int(width - m_tokensLeft));
    horizontalScrollBar()->setSingleStep(int(3 * line));
    verticalScrollBar()->setRange(0,
                                  int(double(excerpt.size()) * m_pitch + boardMargin) - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(int(m_pitch));
    viewport()->update();
}

void TokenBoard::followToken()
{
    const std::size_t text = m_walk->text();
    const QRectF box = boxesOf(text)[m_walk->token() - m_walk->sampler().documents().offsets[text]];
    const auto reveal = [](QScrollBar* bar, double before, double past) {
        const int value = bar->value() + int(before < 0 ? before : std::max(past, 0.0));
        bar->setMaximum(std::max(bar->maximum(), value));
        bar->setValue(value);
    };
    reveal(horizontalScrollBar(), box.left() - m_tokensLeft, box.right() - viewport()->width());
    reveal(verticalScrollBar(), box.top() - boardMargin, box.bottom() - viewport()->height());
    viewport()->update();
}

void TokenBoard::paintToken(QPainter& painter, const QRectF& box, std::size_t token,
                            const ChartStyle& style) const
{
    const bool inHand = token == m_walk->token();
    const TopicId topic = inHand ? m_walk->draw().topic : m_walk->sampler().assignments()[token];
    const QColor color = topicColor(topic);
    const bool added = m_walk->isAdded(token);
    painter.setPen(added ? QPen(color, 1.2, Qt::DashLine) : QPen(color, 1.2));
    painter.setBrush(topic == noTopic ? style.background : style.tint(color, added ? 0.14 : 0.36));
    painter.drawRoundedRect(box, 4, 4);

    const double line = style.lineHeight();
    const QRectF badge(box.right() - 0.8 * line, box.top(), 0.8 * line, box.height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(badge, 4, 4);
    drawLabel(painter, badge, topic == noTopic ? QString('?') : QString::number(topic + 1), inkOn(color),
              Qt::AlignHCenter);
    drawLabel(painter, box.adjusted(0.25 * line, 0, 0, 0), labelOf(token), style.text);
    if (inHand) {
        painter.setPen(QPen(style.text, 2.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box, 4, 4);
    }
}

void TokenBoard::paintText(QPainter& painter, std::size_t text, const ChartStyle& style) const
{
    const Excerpt& excerpt = m_walk->excerpt();
    const QRectF row(0, topOf(text), viewport()->width(), m_pitch);
    const bool opensTheme = text == 0 || excerpt.themeOf[text] != excerpt.themeOf[text - 1];
    if (text == m_walk->text())
        painter.fillRect(row, style.tint(style.text, 0.07));
    if (text > 0 && opensTheme)
        painter.fillRect(QRectF(0, row.top() - 0.5, row.width(), 1), style.tint(style.text, 0.35));
    const double inset = 0.12 * m_pitch;
    const QRectF chip(boardMargin, row.top() + inset, 1.2 * style.lineHeight(), m_pitch - 2 * inset);
    drawTopicChip(painter, chip, m_walk->mainTopic(text));
    QRectF sentence(chip.right() + 8, row.top(), m_tokensLeft - chip.right() - 16, m_pitch);
    if (const QString theme = excerpt.themes.value(excerpt.themeOf[text]); opensTheme && !theme.isEmpty()) {
        const double width = std::min(style.widthOf(theme), sentence.width() / 2);
        drawLabel(painter, sentence.adjusted(sentence.width() - width, 0, 0, 0), theme, style.muted);
        sentence.setWidth(sentence.width() - width - 8);
    }
    drawLabel(painter, sentence, excerpt.texts[qsizetype(text)], style.text);

    painter.save();
    const QRectF tokens = row.adjusted(m_tokensLeft - 2, -2, 0, 2);
    painter.setClipRect(tokens);
    std::size_t token = m_walk->sampler().documents().offsets[text];
    for (const QRectF& box : boxesOf(text)) {
        if (box.intersects(tokens))
            paintToken(painter, box, token, style);
        ++token;
    }
    painter.restore();
}

void TokenBoard::paintEvent(QPaintEvent* /*event*/)
{
    if (m_walk == nullptr)
        return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_font);
    const ChartStyle style = ChartStyle::of(palette(), m_font);
    for (std::size_t text = 0; text < m_walk->excerpt().size(); ++text) {
        if (topOf(text) > -m_pitch && topOf(text) < viewport()->height())
            paintText(painter, text, style);
    }
}

void TokenBoard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        layOut();
    QAbstractScrollArea::changeEvent(event);
}

void TokenBoard::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void TokenBoard::mousePressEvent(QMouseEvent* event)
{
    const double row = (event->position().y() - topOf(0)) / m_pitch;
    if (m_walk == nullptr || row < 0 || row >= double(m_walk->excerpt().size()) ||
        event->position().x() < m_tokensLeft)
        return;
    std::size_t token = m_walk->sampler().documents().offsets[std::size_t(row)];
    for (const QRectF& box : boxesOf(std::size_t(row))) {
        if (box.contains(event->position()))
            Q_EMIT tokenChosen(token);
        ++token;
    }
}

void TokenBoard::keyPressEvent(QKeyEvent* event)
{
    if (m_walk == nullptr)
        return;
    const Documents& documents = m_walk->sampler().documents();
    const std::size_t token = m_walk->token();
    const std::size_t text = m_walk->text();
    const auto samePlaceIn = [&](std::size_t other) {
        return documents.offsets[other] +
               std::min(token - documents.offsets[text], documents.length(other) - 1);
    };
    switch (event->key()) {
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        Q_EMIT advanceRequested();
        break;
    case Qt::Key_Left:
        Q_EMIT tokenChosen(std::max<std::size_t>(token, 1) - 1);
        break;
    case Qt::Key_Right:
        Q_EMIT tokenChosen(std::min(token + 1, documents.values.size() - 1));
        break;
    case Qt::Key_Up:
        Q_EMIT tokenChosen(samePlaceIn(std::max<std::size_t>(text, 1) - 1));
        break;
    case Qt::Key_Down:
        Q_EMIT tokenChosen(samePlaceIn(std::min(text + 1, documents.size() - 1)));
        break;
    default:
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace leaven
