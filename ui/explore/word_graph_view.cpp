#include "ui/explore/word_graph_view.h"

#include "ui/charts/save_chart.h"
#include "ui/widgets/text.h"

#include <QContextMenuEvent>
#include <QLocale>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

namespace leaven {
namespace {

constexpr double graphMargin = 8;
constexpr double nodePadding = 7;

QString weightText(float weight)
{
    return QLocale().toString(weight, 'f', 2);
}

QColor withAlpha(QColor color, double alpha)
{
    color.setAlphaF(float(alpha));
    return color;
}

} // namespace

WordGraphView::WordGraphView(QWidget* parent)
    : QAbstractScrollArea(parent), m_save(addSaveChartAction(viewport(), tr("why these words")))
{
    setAccessibleName(tr("Why these words"));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setContextMenuPolicy(Qt::DefaultContextMenu);
    viewport()->setMouseTracking(true);
}

void WordGraphView::setGraph(WordGraph graph)
{
    m_graph = std::move(graph);
    layOut();
    verticalScrollBar()->setValue(0);
    pointAt(0);
}

int WordGraphView::lineHeight() const
{
    return fontMetrics().height() + 6;
}

void WordGraphView::layOut()
{
    const QFontMetrics metrics = fontMetrics();
    int widest = 0;
    for (const QString& component : std::as_const(m_graph.components))
        widest = std::max(widest, metrics.horizontalAdvance(component));
    m_componentWidth = std::min(widest + 2 * nodePadding + 2, 0.4 * viewport()->width());
    m_componentHeight = lineHeight() - 3;
    // A whole text as one component gets the lines that it needs.
    if (m_graph.components.size() == 1) {
        const QRect room(0, 0, int(m_componentWidth - 2 * nodePadding), 0);
        m_componentHeight = std::min(
            metrics.boundingRect(room, Qt::TextWordWrap, m_graph.components.first()).height() + nodePadding,
            viewport()->height() - 2 * graphMargin);
    }
    widest = 0;
    for (const WordGraph::Candidate& candidate : m_graph.candidates)
        widest = std::max(widest, metrics.horizontalAdvance('+' + candidate.word + "  00.00"));
    m_candidateWidth = std::min(widest + 2 * nodePadding, 0.4 * viewport()->width());

    const auto lines = std::max(int(m_graph.candidates.size()), int(m_graph.components.size()));
    verticalScrollBar()->setRange(0, int(lines * lineHeight() + 2 * graphMargin) - viewport()->height());
    verticalScrollBar()->setSingleStep(lineHeight());
    verticalScrollBar()->setPageStep(viewport()->height());
}

QRectF WordGraphView::componentBox(int component) const
{
    const double room = viewport()->height() - 2 * graphMargin;
    const auto count = double(m_graph.components.size());
    const double step = std::max(double(lineHeight()), room / count);
    const double scrolled = std::min(double(verticalScrollBar()->value()), count * step - room);
    return {graphMargin, graphMargin + (component + 0.5) * step - m_componentHeight / 2 - scrolled,
            m_componentWidth, m_componentHeight};
}

QRectF WordGraphView::candidateBox(int candidate) const
{
    const double spare =
        viewport()->height() - 2 * graphMargin - double(m_graph.candidates.size()) * lineHeight();
    const double top = spare > 0 ? spare / 2 : -std::min(double(verticalScrollBar()->value()), -spare);
    return {viewport()->width() - graphMargin - m_candidateWidth,
            graphMargin + top + candidate * lineHeight() + 1.5, m_candidateWidth, lineHeight() - 3.0};
}

void WordGraphView::pointAt(int candidate)
{
    m_pointed = candidate;
    QStringList reasons;
    for (const WordGraph::Edge& edge : m_graph.edges)
        if (edge.candidate == candidate)
            reasons.append(m_graph.components[edge.component] + ' ' + weightText(edge.weight));
    setAccessibleDescription(
        reasons.isEmpty() ? QString()
                          : tr("%1, from %2").arg(m_graph.candidates[candidate].word, reasons.join(", ")));
    viewport()->update();
}

void WordGraphView::paintEdges(QPainter& painter) const
{
    float heaviest = 0;
    for (const WordGraph::Edge& edge : m_graph.edges)
        heaviest = std::max(heaviest, edge.weight);
    const QColor accent = addedColor(palette());
    const double labelWidth = fontMetrics().horizontalAdvance("0.00") + 6;
    // Words that are out of sight would only add a thicket of lines.
    const auto inSight = [this](const QRectF& box) { return box.intersects(viewport()->rect()); };
    int faintEdges = 0;
    for (const bool pointed : {false, true}) {
        for (const WordGraph::Edge& edge : m_graph.edges) {
            const QRectF from = componentBox(edge.component);
            const QRectF to = candidateBox(edge.candidate);
            if ((edge.candidate == m_pointed) != pointed || !inSight(to) ||
                (!pointed && (!inSight(from) || ++faintEdges > 80)))
                continue;
            const QPointF start(from.right(), from.center().y());
            const QPointF end(to.left(), to.center().y());
            const double middle = (start.x() + labelWidth + end.x()) / 2;
            QPainterPath path(start);
            path.lineTo(start.x() + labelWidth, start.y());
            path.cubicTo(middle, start.y(), middle, end.y(), end.x(), end.y());
            const QColor color = pointed ? accent : withAlpha(mutedColor(palette()), 0.3);
            painter.strokePath(path, QPen(color, pointed ? 0.8 + 1.8 * edge.weight / heaviest : 1.0));
            if (pointed) {
                const QRectF label(start.x() + 6, start.y() - lineHeight() / 2.0 + 2, labelWidth,
                                   lineHeight() - 4);
                painter.fillRect(label, palette().base());
                painter.setPen(accent);
                painter.drawText(label, Qt::AlignCenter, weightText(edge.weight));
            }
        }
    }
}

void WordGraphView::paintNodes(QPainter& painter) const
{
    const QFontMetrics metrics = fontMetrics();
    const auto paintBox = [&](const QRectF& box, const QColor& color, const QPen& outline) {
        painter.setPen(outline);
        painter.setBrush(withAlpha(color, 0.12));
        painter.drawRoundedRect(box, 5, 5);
        return box.adjusted(nodePadding, 0, -nodePadding, 0);
    };
    for (int component = 0; component < m_graph.components.size(); ++component) {
        const QRectF area = paintBox(componentBox(component), palette().color(QPalette::Link), Qt::NoPen);
        const QString& text = m_graph.components[component];
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(area, Qt::AlignVCenter | Qt::TextWordWrap,
                         m_graph.components.size() == 1
                             ? text
                             : metrics.elidedText(text, Qt::ElideMiddle, int(area.width())));
    }
    for (int index = 0; index < int(m_graph.candidates.size()); ++index) {
        if (!candidateBox(index).intersects(viewport()->rect()))
            continue;
        const WordGraph::Candidate& candidate = m_graph.candidates[index];
        const QColor color = candidate.added ? addedColor(palette()) : mutedColor(palette());
        const QRectF area = paintBox(candidateBox(index), color,
                                     index == m_pointed ? QPen(color, hasFocus() ? 2 : 1) : Qt::NoPen);
        const QString weight = weightText(candidate.weight);
        painter.setPen(color);
        painter.drawText(area, Qt::AlignVCenter,
                         metrics.elidedText(candidate.added ? '+' + candidate.word : candidate.word,
                                            Qt::ElideRight,
                                            int(area.width()) - metrics.horizontalAdvance(weight)));
        painter.setPen(mutedColor(palette()));
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, weight);
    }
}

void WordGraphView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    paintEdges(painter);
    paintNodes(painter);
}

void WordGraphView::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void WordGraphView::mouseMoveEvent(QMouseEvent* event)
{
    for (int index = 0; index < int(m_graph.candidates.size()); ++index)
        if (index != m_pointed && candidateBox(index).contains(event->position()))
            pointAt(index);
}

void WordGraphView::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) || m_graph.candidates.empty()) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    pointAt(
        std::clamp(m_pointed + (event->key() == Qt::Key_Up ? -1 : 1), 0, int(m_graph.candidates.size()) - 1));
    verticalScrollBar()->setValue(m_pointed * lineHeight() - viewport()->height() / 2);
}

void WordGraphView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (!m_graph.candidates.empty())
        Q_EMIT menuRequested(menu, m_graph.candidates[m_pointed].word);
    menu->addSeparator();
    menu->addAction(m_save);
    menu->popup(event->globalPos());
}

} // namespace leaven
