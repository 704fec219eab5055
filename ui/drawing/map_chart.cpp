#include "ui/drawing/map_chart.h"

#include "ui/drawing/topic_colors.h"

#include <QPainter>

#include <algorithm>
#include <numbers>

namespace leaven {

MapChart::MapChart(const std::vector<MapPlace>& places, const QStringList& names, const QRectF& area,
                   const ChartStyle& style)
    : m_style(style)
{
    if (places.empty() || area.isEmpty())
        return;
    // Together the circles cover a twelfth of the area.
    const double side = std::min(area.width(), area.height());
    const double unit = std::min(std::sqrt(area.width() * area.height() / 12 / std::numbers::pi),
                                 0.16 * side / std::sqrt(places.front().share + 1e-9));
    const double least = std::min(0.68 * style.lineHeight(), 0.3 * side / std::sqrt(double(places.size())));
    const QRectF inner = area.adjusted(0.07 * area.width(), 0.05 * area.height(), -0.07 * area.width(),
                                       -0.05 * area.height() - style.lineHeight());
    for (const MapPlace& place : places) {
        m_circles.push_back({place, names[qsizetype(m_circles.size())],
                             inner.topLeft() + QPointF(place.x * inner.width(), place.y * inner.height()),
                             std::max(least, unit * std::sqrt(place.share))});
    }
    separateCircles(area.adjusted(3, 3, -3, -style.lineHeight() - 2));
    placeLabels(area);
}

void MapChart::separateCircles(const QRectF& area)
{
    const double gap = m_circles.size() <= 40 ? 1.3 * m_style.lineHeight() : 3;
    // Each round visits every pair, so many topics get fewer.
    const std::size_t rounds =
        std::clamp<std::size_t>(4'000'000 / (m_circles.size() * m_circles.size()), 4, 60);
    for (std::size_t round = 0; round < rounds; ++round) {
        for (auto a = m_circles.begin(); a != m_circles.end(); ++a) {
            for (auto b = a + 1; b != m_circles.end(); ++b) {
                const QPointF apart = b->centre - a->centre + QPointF(1e-3, 0);
                const double wanted = a->radius + b->radius + gap;
                const double squared = QPointF::dotProduct(apart, apart);
                if (squared < wanted * wanted) {
                    const QPointF push = apart * (wanted / std::sqrt(squared) - 1) / 2;
                    a->centre -= push;
                    b->centre += push;
                }
            }
            a->centre = {
                std::max(area.left() + a->radius, std::min(a->centre.x(), area.right() - a->radius)),
                std::max(area.top() + a->radius, std::min(a->centre.y(), area.bottom() - a->radius))};
        }
    }
}

void MapChart::placeLabels(const QRectF& area)
{
    const double line = m_style.lineHeight();
    // A name keeps further from other circles than from its own, so that it is plain whose it is.
    const auto isFree = [&](const QRectF& label, const Circle& own) {
        return area.contains(label) && std::ranges::none_of(m_circles, [&](const Circle& other) {
                   const QPointF nearest(std::clamp(other.centre.x(), label.left(), label.right()),
                                         std::clamp(other.centre.y(), label.top(), label.bottom()));
                   return QLineF(nearest, other.centre).length() <
                              other.radius + (&other == &own ? 0 : 0.6 * line) ||
                          other.label.intersects(label.adjusted(-5, 0, 5, 0));
               });
    };
    for (Circle& circle : std::span(m_circles).first(std::min<std::size_t>(m_circles.size(), 100))) {
        const double whole = m_style.widthOf(circle.name);
        const QRectF around = circle.bounds().adjusted(-3, -2, 3, 2);
        for (const double width : {std::min(whole, 13 * line), std::min(whole, 7 * line)}) {
            const double centred =
                std::max(area.left(), std::min(circle.centre.x() - width / 2, area.right() - width));
            const double level = circle.centre.y() - line / 2;
            for (const QPointF corner :
                 {QPointF(centred, around.bottom()), QPointF(centred, around.top() - line),
                  QPointF(around.right(), level), QPointF(around.left() - width, level)}) {
                if (const QRectF label(corner, QSizeF(width, line));
                    circle.label.isNull() && isFree(label, circle))
                    circle.label = label;
            }
        }
    }
}

void MapChart::draw(QPainter& painter, TopicId selected) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_style.font);
    for (const Circle& circle : m_circles) {
        const auto nearest = std::ranges::find(m_circles, circle.place.nearest,
                                               [](const Circle& other) { return other.place.topic; });
        if (nearest != m_circles.end()) {
            painter.setPen(QPen(m_style.tint(m_style.text, 0.18), 1.2));
            painter.drawLine(circle.centre, nearest->centre);
        }
    }
    for (const Circle& circle : m_circles) {
        const QColor color = topicColor(circle.place.topic);
        painter.setPen(circle.place.topic == selected ? QPen(m_style.text, 3) : QPen(m_style.background, 1));
        painter.setBrush(color);
        painter.drawEllipse(circle.bounds());
        const QString number = QString::number(circle.place.topic + 1);
        if (m_style.widthOf(number) <= 2 * circle.radius + 2)
            drawLabel(painter, circle.bounds().adjusted(-2, 0, 2, 0), number, inkOn(color), Qt::AlignHCenter);
        if (!circle.label.isNull())
            drawLabel(painter, circle.label, circle.name, m_style.text, Qt::AlignHCenter);
    }
    painter.restore();
}

TopicId MapChart::topicAt(QPointF position) const
{
    for (const Circle& circle : m_circles) {
        if (QLineF(position, circle.centre).length() <= circle.radius + 2 || circle.label.contains(position))
            return circle.place.topic;
    }
    return noTopic;
}

} // namespace leaven
