#include "ui/overview/map_view.h"

#include "core/export/exports.h"
#include "ui/session/session.h"
#include "ui/widgets/text.h"

#include <QMouseEvent>

namespace leaven {

MapView::MapView(Session& session, QWidget* parent)
    : PaintedChart(tr("Map of topics"), parent), m_session(session)
{
    connect(&session, &Session::topicsChanged, this, &MapView::remap);
    connect(&session, &Session::selectedTopicChanged, this, qOverload<>(&QWidget::update));
    connect(&m_mapping, &BackgroundJob::failed, &session, &Session::failed);
    remap();
}

void MapView::remap()
{
    const RunRecord* record = m_session.currentRun();
    // After an edit, the old map stays until the new one is ready; another run's never does.
    if (record == nullptr || record->run != m_record.run) {
        m_mapping.cancel();
        m_record = {};
        m_places.clear();
        layOut();
    }
    if (record == nullptr)
        return;
    m_mapping.start([topics = record->topics](const Job& job) { return mapTopics(*topics, job); },
                    [this, mapped = *record](std::vector<MapPlace> places) {
                        m_record = mapped;
                        m_places = std::move(places);
                        layOut();
                    });
}

void MapView::layOut()
{
    QStringList names;
    for (const MapPlace& place : m_places)
        names << fromUtf8(m_record.topics->list[std::size_t(place.topic)].name);
    m_chart = MapChart(m_places, names, chartArea(), chartStyle());
    update();
}

QString MapView::describe(QPointF position) const
{
    const auto place = std::ranges::find(m_places, topicAt(position), &MapPlace::topic);
    if (place == m_places.end())
        return {};
    const auto title = [this](TopicId id) {
        return QString::number(id + 1) + "  " + fromUtf8(m_record.topics->list[std::size_t(id)].name);
    };
    QStringList lines{
        title(place->topic), tr("%1 of the texts").arg(percentText(place->share)),
        fromUtf8(leadingWords(*m_record.run, m_record.topics->list[std::size_t(place->topic)], 8))};
    if (place->nearest != noTopic)
        lines << tr("Most like %1").arg(title(place->nearest));
    return lines.join('\n');
}

void MapView::draw(QPainter& painter)
{
    m_chart.draw(painter, m_session.selectedTopic());
}

bool MapView::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::PaletteChange || type == QEvent::FontChange)
        layOut();
    return PaintedChart::event(event);
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_session.selectTopic(topicAt(event->position()));
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (topicAt(event->position()) != noTopic)
        Q_EMIT m_session.exploreRequested();
}

} // namespace leaven
