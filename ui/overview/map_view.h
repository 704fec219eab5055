#pragma once

#include "core/project/project.h"
#include "ui/drawing/map_chart.h"
#include "ui/jobs/background_job.h"
#include "ui/overview/painted_chart.h"

namespace leaven {

class Session;

/// The current run's map of topics. A click selects a topic, and a double click shows its texts.
class MapView : public PaintedChart {
    Q_OBJECT

public:
    explicit MapView(Session& session, QWidget* parent = nullptr);

    TopicId topicAt(QPointF position) const { return m_chart.topicAt(position); }
    QString describe(QPointF position) const override;

protected:
    void draw(QPainter& painter) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void remap();
    void layOut();

    Session& m_session;
    RunRecord m_record; ///< What the places are of
    std::vector<MapPlace> m_places;
    MapChart m_chart;
    BackgroundJob m_mapping;
};

} // namespace leaven
