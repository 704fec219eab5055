#pragma once

#include "core/trends/topic_map.h"
#include "ui/drawing/chart_style.h"

namespace leaven {

/// The map of topics, laid out for one area: a circle a topic, its area the topic's share, with a line to
/// the topic most like it. Circles are nudged apart, and named where there is room.
class MapChart {
public:
    MapChart() = default;
    /// `names` has one for each place.
    MapChart(const std::vector<MapPlace>& places, const QStringList& names, const QRectF& area,
             const ChartStyle& style);

    void draw(QPainter& painter, TopicId selected = noTopic) const;
    TopicId topicAt(QPointF position) const;

private:
    struct Circle {
        MapPlace place;
        QString name;
        QPointF centre;
        double radius = 0;
        QRectF label; ///< Null where there is no room

        QRectF bounds() const { return {centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius}; }
    };

    void separateCircles(const QRectF& area);
    void placeLabels(const QRectF& area);

    ChartStyle m_style;
    std::vector<Circle> m_circles;
};

} // namespace leaven
