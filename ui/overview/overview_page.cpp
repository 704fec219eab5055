#include "ui/overview/overview_page.h"

#include "ui/drawing/topic_colors.h"
#include "ui/overview/bar_view.h"
#include "ui/overview/chart_panel.h"
#include "ui/overview/map_view.h"
#include "ui/overview/topic_size_table.h"
#include "ui/session/session.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/text.h"

#include <QVBoxLayout>

namespace leaven {

OverviewPage::OverviewPage(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session),
      m_table(new TopicSizeTable(tr("Texts"), tr("How many texts have this as their main topic"))),
      m_sizeChart(new BarView(tr("Topic sizes"), this)),
      m_sizes(new ChartPanel(tr("Topic sizes"), m_table, m_sizeChart->saveAction()))
{
    m_sizeChart->hide();
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    auto* map = new MapView(session);
    auto* mapPanel = new ChartPanel(tr("Map of topics"), map->inFrame(), map->saveAction());
    mapPanel->setKey(tr("Topics with like words lie near each other, and a line leads to the one most alike. "
                        "Double-click a topic to read its texts."));
    m_hint = new EmptyHint(new Splitter("overview", Qt::Horizontal, m_sizes, mapPanel, 0.44), {});
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_hint);

    connect(&session, &Session::topicsChanged, this, &OverviewPage::showTopics);
    connect(&session, &Session::selectedTopicChanged, this,
            [this] { m_table->choose({m_session.selectedTopic()}); });
    connect(m_table, &TopicSizeTable::chosen, this, [this] {
        const std::vector<TopicId> topics = m_table->chosenTopics();
        m_session.selectTopic(topics.empty() ? noTopic : topics.front());
    });
    connect(m_table, &QAbstractItemView::activated, &session, &Session::exploreRequested);
    showTopics();
}

void OverviewPage::showTopics()
{
    const RunRecord* record = m_session.currentRun();
    m_hint->setHint(record != nullptr
                        ? QString()
                        : tr("Press Run to see how large the topics are, and how they relate."));
    m_table->setTopics(record != nullptr ? record->topics.get() : nullptr,
                       [](const Topic& topic) { return qulonglong(topic.rows); });
    m_table->choose({m_session.selectedTopic()});
    if (record == nullptr)
        return;

    BarChart chart;
    std::size_t shown = 0;
    for (const TopicId id : topicsBySize(*record->topics)) {
        const Topic& topic = record->topics->list[std::size_t(id)];
        chart.bars.push_back(
            {fromUtf8(topic.name), topic.share, percentText(topic.share), topicColor(id), 0, 0, id});
        shown += topic.rows;
    }
    m_sizeChart->setChart(std::move(chart));
    m_sizeChart->resize(760, 0);

    const std::size_t used = record->topics->usedRows;
    QString key = tr("Texts with a topic: %1.").arg(countText(used));
    if (shown < used)
        key += ' ' + tr("Of those, in junk topics: %1.").arg(countText(used - shown));
    m_sizes->setKey(key + ' ' + tr("Excluded: %1.").arg(countText(record->run->dataset->rowCount() - used)));
}

} // namespace leaven
