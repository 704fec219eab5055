#include "ui/overview/topic_size_table.h"

#include "core/trends/topic_map.h"
#include "ui/widgets/delegates.h"
#include "ui/widgets/text.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace leaven {

TopicSizeTable::TopicSizeTable(const QString& lastTitle, const QString& lastToolTip, QWidget* parent)
    : TableView(parent)
{
    m_model.setHorizontalHeaderLabels({tr("Topic"), tr("Share"), lastTitle});
    m_model.horizontalHeaderItem(1)->setToolTip(tr("The part of the texts whose main topic this is"));
    m_model.horizontalHeaderItem(2)->setToolTip(lastToolTip);
    setModel(&m_model);
    setAccessibleName(tr("Topics by size"));
    setEditTriggers(NoEditTriggers);
    setItemDelegateForColumn(0, new TopicChipDelegate(this));
    setItemDelegateForColumn(1, new BarDelegate(this));
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    setColumnWidth(1, 12 * fontMetrics().horizontalAdvance('0'));
    setColumnWidth(2, 8 * fontMetrics().horizontalAdvance('0'));
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_updating)
            Q_EMIT chosen();
    });
}

void TopicSizeTable::setTopics(const Topics* topics, const std::function<QVariant(const Topic&)>& lastCell)
{
    const QScopedValueRollback updating(m_updating, true);
    m_model.setRowCount(0);
    if (topics == nullptr)
        return;
    double largest = 1e-9;
    for (const TopicId id : topicsBySize(*topics)) {
        const Topic& topic = topics->list[std::size_t(id)];
        largest = std::max(largest, topic.share);
        auto* name = new QStandardItem(fromUtf8(topic.name));
        name->setData(id, TopicRole);
        auto* share = new QStandardItem(percentText(topic.share));
        share->setData(id, TopicRole);
        share->setData(topic.share / largest, BarRole);
        share->setData(topic.share, CopyRole);
        const QVariant value = lastCell(topic);
        const bool isText = value.typeId() == QMetaType::QString;
        auto* last = new QStandardItem(isText ? value.toString() : countText(value.toULongLong()));
        last->setData(value, CopyRole);
        last->setTextAlignment(Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight));
        m_model.horizontalHeaderItem(2)->setTextAlignment(last->textAlignment());
        m_model.appendRow({name, share, last});
    }
}

TopicId TopicSizeTable::topicAt(int row) const
{
    const QVariant topic = m_model.index(row, 0).data(TopicRole);
    return topic.isValid() ? topic.toInt() : noTopic;
}

std::vector<TopicId> TopicSizeTable::chosenTopics() const
{
    std::vector<TopicId> topics;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (selectionModel()->isSelected(m_model.index(row, 0)))
            topics.push_back(topicAt(row));
    }
    return topics;
}

void TopicSizeTable::choose(const std::vector<TopicId>& topics)
{
    const QScopedValueRollback updating(m_updating, true);
    QItemSelection selection;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (std::ranges::count(topics, topicAt(row)) > 0)
            selection.select(m_model.index(row, 0), m_model.index(row, m_model.columnCount() - 1));
    }
    if (!selection.empty())
        selectionModel()->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

} // namespace leaven
