#include "ui/explore/topic_table.h"

#include "ui/explore/topic_model.h"
#include "ui/widgets/text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QSortFilterProxyModel>

namespace leaven {
namespace {

/// The display text on a pill that is green, amber or red as BarRole falls.
class BadgeDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

protected:
    void paintContent(QPainter& painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const override
    {
        if (option.text.isEmpty())
            return;
        const double share = index.data(BarRole).toDouble();
        QColor color(0xd5, 0x3e, 0x2e);
        if (share >= 0.5)
            color = share >= 0.8 ? QColor(0x00, 0x9e, 0x73) : QColor(0xe6, 0x9f, 0x00);
        color.setAlpha(60);
        const QPen text = painter.pen();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(option.rect.adjusted(-2, 4, 2, -4), 8, 8);
        painter.setPen(text);
        painter.drawText(option.rect, Qt::AlignCenter, option.text);
    }
};

/// The view refills an open editor whenever the table changes, as it does when a background check arrives.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (const auto* line = qobject_cast<QLineEdit*>(editor); line == nullptr || line->text().isEmpty())
            QStyledItemDelegate::setEditorData(editor, index);
    }
};

} // namespace

TopicTable::TopicTable(Session& session, QWidget* parent)
    : TableView(parent), m_session(session), m_model(new TopicModel(session, this)),
      m_sorted(new QSortFilterProxyModel(this))
{
    setAccessibleName(tr("Topics"));
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(SortRole);
    m_sorted->setSortCaseSensitivity(Qt::CaseInsensitive);
    setModel(m_sorted);
    setAlternatingRowColors(false);
    setEditTriggers(DoubleClicked);
    setItemDelegateForColumn(TopicModel::NumberColumn, new TopicChipDelegate(this));
    setItemDelegateForColumn(TopicModel::NameColumn, new NameDelegate(this));
    setItemDelegateForColumn(TopicModel::ShareColumn, new BarDelegate(this));
    setItemDelegateForColumn(TopicModel::WordsColumn, new WordsDelegate(this));
    setItemDelegateForColumn(TopicModel::StabilityColumn, new BadgeDelegate(this));
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setSectionResizeMode(TopicModel::WordsColumn, QHeaderView::Stretch);
    horizontalHeader()->setSortIndicator(TopicModel::ShareColumn, Qt::DescendingOrder);
    setSortingEnabled(true);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const std::vector<TopicId> topics = selectedTopics();
        if (!m_model->isLive())
            m_session.selectTopic(topics.empty() ? noTopic : topics.front());
    });
    connect(&session, &Session::selectedTopicChanged, this, &TopicTable::showSelectedTopic);
    connect(&session, &Session::selectedRowChanged, this, &TopicTable::showTopicOfSelectedRow);
    connect(&session, &Session::assessmentChanged, this, &TopicTable::fitColumns);
    connect(m_sorted, &QAbstractItemModel::modelReset, this, [this] {
        fitColumns();
        showSelectedTopic();
    });
    const auto showHint = [this] {
        setHint(m_session.fit().state() == FitRunner::State::Idle
                    ? tr("Press Run to find the topics.\nThe automatic settings suit most texts.")
                    : tr("The topics will appear here as they form."));
    };
    connect(&session.fit(), &FitRunner::stateChanged, this, showHint);
    showHint();
    fitColumns();
    showSelectedTopic();
}

void TopicTable::fitColumns()
{
    const QFontMetrics metrics = fontMetrics();
    const auto widthOf = [&](const QString& text) {
        return metrics.horizontalAdvance(text) + 3 * cellMargin;
    };
    setColumnWidth(TopicModel::NumberColumn,
                   topicChipSize(metrics, m_model->rowCount() - 1).width() + 2 * cellMargin);
    setColumnWidth(TopicModel::NameColumn, int(0.27 * width()));
    setColumnWidth(TopicModel::ShareColumn,
                   widthOf("00.0%") + width() / (m_model->hasValues(TopicModel::CoherenceColumn) ? 24 : 15));
    setColumnWidth(
        TopicModel::StabilityColumn,
        std::max(widthOf(tr("%1 of %2").arg(10).arg(10)),
                 widthOf(m_model->headerData(TopicModel::StabilityColumn, Qt::Horizontal, Qt::DisplayRole)
                             .toString())));
    setColumnWidth(TopicModel::CoherenceColumn, widthOf("-0.00"));
    for (int column = 0; column < TopicModel::ColumnCount; ++column)
        setColumnHidden(column, !m_model->hasValues(TopicModel::Column(column)));
    // In a narrow table the words matter more than the measure, which the Quality tab has too.
    if (width() < 29 * metrics.height())
        hideColumn(TopicModel::CoherenceColumn);
}

void TopicTable::resizeEvent(QResizeEvent* event)
{
    TableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

void TopicTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && selectionModel()->hasSelection())
        clearSelection();
    else
        TableView::keyPressEvent(event);
}

QModelIndex TopicTable::shownIndex(TopicId topic) const
{
    return m_sorted->mapFromSource(m_model->indexOfTopic(topic));
}

std::vector<TopicId> TopicTable::selectedTopics() const
{
    std::vector<TopicId> topics;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        topics.push_back(index.data(TopicRole).toInt());
    const TopicId current = currentIndex().data(TopicRole).toInt();
    std::ranges::sort(topics, {}, [&](TopicId topic) { return std::pair(topic != current, topic); });
    return topics;
}

void TopicTable::renameCurrent()
{
    setFocus();
    edit(shownIndex(m_session.selectedTopic()));
}

void TopicTable::showSelectedTopic()
{
    const QModelIndex index = shownIndex(m_session.selectedTopic());
    if (!index.isValid())
        clearSelection();
    else if (!selectionModel()->isSelected(index))
        selectionModel()->setCurrentIndex(index,
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void TopicTable::showTopicOfSelectedRow()
{
    const RunRecord* record = m_session.currentRun();
    if (const auto row = m_session.selectedRow(); row && record != nullptr && !m_model->isLive())
        scrollTo(shownIndex(record->topics->mainTopics[*row]));
}

} // namespace leaven
