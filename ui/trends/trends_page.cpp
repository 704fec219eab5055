#include "ui/trends/trends_page.h"

#include "core/trends/topic_map.h"
#include "ui/overview/bar_view.h"
#include "ui/overview/chart_panel.h"
#include "ui/overview/topic_size_table.h"
#include "ui/session/session.h"
#include "ui/trends/breakdown_model.h"
#include "ui/trends/trend_view.h"
#include "ui/widgets/delegates.h"
#include "ui/widgets/empty_hint.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/text.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace leaven {
namespace {

constexpr std::size_t mostLines = 8;
constexpr std::size_t mostGroups = 40;

/// A chart that can be switched to the table of its numbers.
ChartPanel* panelWithNumbers(const QString& heading, PaintedChart* chart, BreakdownModel* model)
{
    auto* table = new TableView;
    table->setModel(model);
    table->setAccessibleName(chart->accessibleName());
    table->setItemDelegateForColumn(BreakdownModel::TopicColumn, new TopicChipDelegate(table));
    QHeaderView* header = table->horizontalHeader();
    header->setStretchLastSection(false);
    header->setDefaultSectionSize(8 * table->fontMetrics().horizontalAdvance('0'));
    header->resizeSection(BreakdownModel::SliceColumn, 2 * header->defaultSectionSize());
    header->setSectionResizeMode(BreakdownModel::TopicColumn, QHeaderView::Stretch);
    auto* stack = new QStackedWidget;
    stack->addWidget(chart->inFrame());
    stack->addWidget(table);

    auto* numbers = new QToolButton;
    numbers->setText(TrendsPage::tr("Numbers"));
    numbers->setCheckable(true);
    numbers->setToolTip(TrendsPage::tr("Show a table, which can be copied into a spreadsheet"));
    QObject::connect(numbers, &QToolButton::toggled, stack, &QStackedWidget::setCurrentIndex);
    auto* panel = new ChartPanel(heading, stack, chart->saveAction());
    panel->addControl(numbers);
    return panel;
}

} // namespace

TrendsPage::TrendsPage(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session),
      m_table(new TopicSizeTable(tr("Trend"), tr("Whether the share in the later half of the texts differs "
                                                 "clearly from that in the earlier half"))),
      m_period(new QComboBox), m_lines(new TrendView), m_bars(new BarView(tr("Shares by group"))),
      m_periodModel(new BreakdownModel(tr("Period"), this)),
      m_groupModel(new BreakdownModel(tr("Group"), this))
{
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setColumnWidth(2, m_table->fontMetrics().horizontalAdvance(tr("▼ falling")) + 3 * cellMargin);
    m_table->setColumnWidth(1, 7 * fontMetrics().horizontalAdvance('0'));
    auto* topics = new QWidget;
    auto* column = new QVBoxLayout(topics);
    column->setContentsMargins({});
    column->addWidget(m_table);
    column->addWidget(mutedLabel(tr("Hold Ctrl or Shift to compare up to %1 topics.").arg(mostLines)));
    m_hint = new EmptyHint(new Splitter("trends", Qt::Horizontal, topics, makeCharts(), 0.35), {});
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_hint);

    connect(&session, &Session::currentRunChanged, this, [this] {
        m_chosen.clear();
        showCounts({});
    });
    connect(&session, &Session::topicsChanged, this, &TrendsPage::recount);
    connect(&session, &Session::selectedTopicChanged, this, &TrendsPage::followSelection);
    connect(m_period, &QComboBox::currentIndexChanged, this, &TrendsPage::recount);
    connect(&m_counting, &BackgroundJob::failed, &session, &Session::failed);
    connect(m_table, &TopicSizeTable::chosen, this, [this] {
        m_chosen = m_table->chosenTopics();
        showChosenTopics();
        if (m_chosen.size() == 1)
            m_session.selectTopic(m_chosen.front());
    });
    connect(m_table, &QAbstractItemView::activated, &session, &Session::exploreRequested);
    followSelection();
    recount();
}

QWidget* TrendsPage::makeCharts()
{
    // After the first, in the order of Period.
    m_period->addItems(
        {tr("Best period"), tr("By day"), tr("By week"), tr("By month"), tr("By quarter"), tr("By year")});
    m_period->setAccessibleName(tr("Length of a period"));
    m_period->setToolTip(tr("How long each period of the chart is"));
    m_timePanel = panelWithNumbers({}, m_lines, m_periodModel);
    m_timePanel->addControl(m_period);
    m_groupPanel = panelWithNumbers({}, m_bars, m_groupModel);
    return new Splitter("trendCharts", Qt::Vertical, m_timePanel, m_groupPanel, 0.56);
}

void TrendsPage::recount()
{
    const RunRecord* record = m_session.currentRun();
    m_counting.cancel();
    const std::shared_ptr<const Dataset> dataset = m_session.dataset();
    if (dataset && dataset->dates.empty() && dataset->groups.empty()) {
        m_hint->setHint(tr("Trends need a column of dates, or of groups such as products or regions.\n"
                           "Choose one with Edit > Columns…, then press Run."));
        return;
    }
    if (record == nullptr) {
        m_hint->setHint(tr("Press Run to see how the topics change over time, and differ between groups."));
        return;
    }
    m_hint->setHint({});
    m_groupPanel->setHeading(tr("Share by %1").arg(fromUtf8(dataset->input.groupColumn)));
    const int choice = m_period->currentIndex();
    const auto period = choice > 0 ? std::optional(Period(choice - 1)) : std::nullopt;
    m_counting.start(
        [dataset, topics = record->topics, period](const Job& /*job*/) {
            return Counts{topics,
                          std::make_shared<const Breakdown>(sharesOverTime(*dataset, *topics, period)),
                          std::make_shared<const Breakdown>(sharesByGroup(*dataset, *topics, mostGroups))};
        },
        [this](Counts counts) { showCounts(std::move(counts)); });
}

void TrendsPage::showCounts(Counts counts)
{
    m_counts = std::move(counts);
    m_table->setTopics(m_counts.topics.get(), [this](const Topic& topic) {
        const Contrast change = changeOverTime(*m_counts.periods, topic.id);
        return !change.isClear() ? QString(u'–') : change.z > 0 ? tr("▲ rising") : tr("▼ falling");
    });
    if (m_counts.topics) {
        const Breakdown& periods = *m_counts.periods;
        m_table->setColumnHidden(2, periods.slices.empty());
        m_timePanel->setVisible(!periods.slices.empty() || m_counts.groups->slices.empty());
        m_groupPanel->setVisible(!m_counts.groups->slices.empty());
        const QStringList headings{tr("Share by day"), tr("Share by week"), tr("Share by month"),
                                   tr("Share by quarter"), tr("Share by year")};
        m_timePanel->setHeading(headings[int(periods.period)]);
        QString key = tr("Bands are 95% intervals.");
        if (std::ranges::any_of(periods.slices, &Slice::partial))
            key += ' ' + tr("* The texts cover only part of this period.");
        if (std::ranges::any_of(periods.slices, &Slice::tooFew))
            key += ' ' + tr("A period with too few texts is left blank.");
        if (periods.leftOut > 0)
            key += ' ' + tr("Texts without a date: %1.").arg(countText(periods.leftOut));
        m_timePanel->setKey(key);
        key = tr("Lines are 95% intervals.");
        if (m_counts.groups->leftOut > 0)
            key += ' ' + tr("Texts without a group: %1.").arg(countText(m_counts.groups->leftOut));
        m_groupPanel->setKey(key);
    }
    showChosenTopics();
}

void TrendsPage::followSelection()
{
    if (m_session.selectedTopic() != noTopic) {
        m_chosen = {m_session.selectedTopic()};
        showChosenTopics();
    }
}

void TrendsPage::showChosenTopics()
{
    std::vector<TopicId> topics;
    QStringList names;
    if (m_counts.topics) {
        const std::vector<TopicId> all = topicsBySize(*m_counts.topics);
        std::ranges::copy_if(all, std::back_inserter(topics),
                             [this](TopicId id) { return std::ranges::count(m_chosen, id) > 0; });
        if (topics.empty())
            topics.assign(all.begin(), all.begin() + std::min<std::ptrdiff_t>(3, std::ssize(all)));
        if (topics != m_table->chosenTopics())
            m_table->choose(topics);
        topics.resize(std::min(topics.size(), mostLines));
        for (const TopicId id : topics)
            names << fromUtf8(m_counts.topics->list[std::size_t(id)].name);
    }
    m_lines->setLines(m_counts.periods, topics, names);
    m_periodModel->setRows(m_counts.periods, topics, names);
    m_groupModel->setRows(m_counts.groups, topics, names);

    const Breakdown none;
    const Breakdown& groups = m_counts.groups ? *m_counts.groups : none;
    QStringList descriptions;
    for (const Slice& group : groups.slices) {
        for (std::size_t index = 0; index < topics.size(); ++index)
            descriptions << describeSlice(group) + '\n' +
                                describeShare(names[qsizetype(index)], group.share(topics[index]));
    }
    m_bars->setChart(BarChart::ofGroups(groups, topics), descriptions);
}

} // namespace leaven
