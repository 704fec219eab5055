#include "ui/teaching/fill_chart.h"

#include "ui/widgets/text.h"

#include <QKeyEvent>
#include <QPainter>

namespace leaven {
namespace {

/// Own cells are square and added ones are round, so that colour is not the only signal.
void drawFillCell(QPainter& painter, const QRectF& box, FillPicture::Cell cell, const QPalette& palette)
{
    const double side = std::min(box.width(), box.height());
    const double gap = side > 7 ? 1 : side > 3 ? 0.3 : 0;
    const QRectF inner = box.adjusted(gap, gap, -gap, -gap);
    painter.setPen(Qt::NoPen);
    if (cell == FillPicture::Cell::Own) {
        painter.fillRect(inner, palette.link());
    } else if (cell == FillPicture::Cell::Added) {
        const QSizeF radii = (side > 7 ? 0.4 : 0.5) * QSizeF(box.width(), side);
        painter.setBrush(isDark(palette) ? addedColor(palette) : addedColor(palette).lighter(135));
        painter.drawEllipse(box.center(), radii.width(), radii.height());
    }
}

} // namespace

FillChart::FillChart(const QString& name, QStringList sentences)
    : PaintedChart(name), m_sentences(std::move(sentences))
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void FillChart::setPicture(FillPicture picture)
{
    const bool sameShape =
        picture.rowNames == m_picture.rowNames && picture.columnNames == m_picture.columnNames;
    m_picture = std::move(picture);
    pointAt(sameShape ? m_pointed : std::nullopt);
}

void FillChart::pointAt(std::optional<QPoint> cell)
{
    m_pointed = cell;
    constexpr qsizetype longestName = 45;
    QString sentence;
    if (cell) {
        const QString& row = m_picture.rowNames[cell->y()];
        const QString& column = m_picture.columnNames[cell->x()];
        sentence = m_sentences[int(m_picture.at(cell->y(), cell->x()))].arg(
            row.size() > longestName ? row.left(longestName) + u'…' : row, column);
        if (m_picture.rowNames == m_picture.columnNames && cell->x() == cell->y())
            sentence = tr("“%1” is not paired with itself").arg(row);
    }
    setAccessibleDescription(sentence);
    update();
}

QRectF FillChart::cellBox(int row, int column) const
{
    const QSizeF size(m_grid.width() / double(m_picture.columnNames.size()),
                      m_grid.height() / double(m_picture.rowNames.size()));
    return {m_grid.topLeft() + QPointF(column * size.width(), row * size.height()), size};
}

void FillChart::draw(QPainter& painter)
{
    if (m_picture.cells.empty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = chartStyle().lineHeight();
    const QRectF area = chartArea().adjusted(0, -4, 0, 4);
    ChartStyle small = chartStyle();
    small.font.setPointSizeF(0.85 * font().pointSizeF());
    double left = 0;
    for (const auto& group : m_picture.rowGroups)
        left = std::max(left, small.widthOf(group.first) + 8);
    m_grid = area.adjusted(std::min(left, area.width() / 5), 0, 0, -1.3 * line);

    const double columnWidth = cellBox(0, 0).width();
    const bool columnsAreNamed = columnWidth >= 0.72 * small.lineHeight();
    if (columnsAreNamed) {
        double top = 0;
        for (const QString& name : std::as_const(m_picture.columnNames))
            top = std::max(top, small.widthOf(name) + 5);
        m_grid.setTop(m_grid.top() + std::min(top, area.height() / 3));
    }
    m_grid.setHeight(std::min(m_grid.height(), 2 * columnWidth * double(m_picture.rowNames.size())));
    drawCells(painter);
    drawNames(painter, small, columnsAreNamed);
    drawFoot(painter, {area.left(), area.bottom() - line, area.width(), line});
    if (hasFocus()) {
        painter.setPen(QPen(palette().link(), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

void FillChart::drawCells(QPainter& painter) const
{
    const ChartStyle style = chartStyle();
    const QColor empty = style.tint(style.text, 0.06);
    const bool cellsShow = std::min(cellBox(0, 0).width(), cellBox(0, 0).height()) > 7;
    if (!cellsShow)
        painter.fillRect(m_grid, empty);
    for (int row = 0; row < m_picture.rowNames.size(); ++row) {
        for (int column = 0; column < m_picture.columnNames.size(); ++column) {
            if (cellsShow)
                painter.fillRect(cellBox(row, column).adjusted(1, 1, -1, -1), empty);
            drawFillCell(painter, cellBox(row, column), m_picture.at(row, column), palette());
        }
    }
    if (m_pointed) {
        painter.setPen(QPen(style.text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(cellBox(m_pointed->y(), m_pointed->x()).adjusted(-1, -1, 1, 1));
    }
}

void FillChart::drawNames(QPainter& painter, const ChartStyle& small, bool columnsAreNamed) const
{
    const QRectF area = chartArea();
    const auto& groups = m_picture.rowGroups;
    painter.save();
    painter.setFont(small.font);
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const double top = cellBox(groups[index].second, 0).top();
        const double bottom =
            index + 1 < groups.size() ? cellBox(groups[index + 1].second, 0).top() : m_grid.bottom();
        if (bottom - top < 0.75 * small.lineHeight())
            continue;
        if (index > 0)
            painter.fillRect(QRectF(area.left(), top - 0.5, area.width(), 1), small.tint(small.text, 0.3));
        drawLabel(painter, {area.left(), top, m_grid.left() - area.left() - 6, bottom - top},
                  groups[index].first, small.text);
    }
    painter.translate(0, m_grid.top() - 4);
    painter.rotate(-90);
    for (int column = 0; columnsAreNamed && column < m_picture.columnNames.size(); ++column) {
        const QRectF box = cellBox(0, column);
        drawLabel(painter, {0, box.left(), m_grid.top() - area.top() + 2, box.width()},
                  m_picture.columnNames[column], small.text);
    }
    painter.restore();
}

void FillChart::drawFoot(QPainter& painter, const QRectF& area) const
{
    const ChartStyle style = chartStyle();
    if (m_pointed) {
        drawLabel(painter, area, accessibleDescription(), style.text);
        return;
    }
    QRectF rest = area;
    for (const auto& [cell, name] : {std::pair(FillPicture::Cell::Own, tr("in the texts as written")),
                                     std::pair(FillPicture::Cell::Added, tr("through added words"))}) {
        const double side = 0.75 * area.height();
        drawFillCell(painter, {rest.left(), rest.center().y() - side / 2, side, side}, cell, palette());
        rest.setLeft(rest.left() + side + 5);
        drawLabel(painter, rest, name, style.muted);
        rest.setLeft(rest.left() + style.widthOf(name) + area.height());
    }
}

void FillChart::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPoint move(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                      int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    if (key == Qt::Key_Escape && m_pointed) {
        pointAt(std::nullopt);
    } else if (move.isNull() || m_picture.cells.empty()) {
        PaintedChart::keyPressEvent(event);
    } else {
        const QPoint cell = m_pointed ? *m_pointed + move : QPoint();
        pointAt(QPoint(std::clamp(cell.x(), 0, int(m_picture.columnNames.size()) - 1),
                       std::clamp(cell.y(), 0, int(m_picture.rowNames.size()) - 1)));
    }
}

void FillChart::leaveEvent(QEvent* /*event*/)
{
    pointAt(std::nullopt);
}

void FillChart::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF place = event->position() - m_grid.topLeft();
    if (m_picture.cells.empty() || !m_grid.adjusted(0, 0, -0.01, -0.01).contains(event->position()))
        pointAt(std::nullopt);
    else
        pointAt(QPoint(int(place.x() / cellBox(0, 0).width()), int(place.y() / cellBox(0, 0).height())));
}

} // namespace leaven
