#include "ui/trends/breakdown_model.h"

#include "ui/widgets/table_view.h"
#include "ui/widgets/text.h"

namespace leaven {

BreakdownModel::BreakdownModel(QString sliceTitle, QObject* parent)
    : QAbstractTableModel(parent), m_sliceTitle(std::move(sliceTitle))
{
}

void BreakdownModel::setRows(std::shared_ptr<const Breakdown> breakdown, std::vector<TopicId> topics,
                             QStringList names)
{
    beginResetModel();
    m_breakdown = std::move(breakdown);
    m_topics = std::move(topics);
    m_names = std::move(names);
    endResetModel();
}

int BreakdownModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_breakdown ? 0 : int(m_breakdown->slices.size() * m_topics.size());
}

int BreakdownModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : HighColumn + 1;
}

QVariant BreakdownModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int column = index.column();
    const Slice& slice = m_breakdown->slices[std::size_t(index.row()) / m_topics.size()];
    const std::size_t line = std::size_t(index.row()) % m_topics.size();
    if (role == TopicRole && column == TopicColumn)
        return m_topics[line];
    if (role == Qt::TextAlignmentRole && column > TopicColumn)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != CopyRole)
        return {};

    if (column == SliceColumn)
        return slice.partial ? tr("%1 (in part)").arg(fromUtf8(slice.label)) : fromUtf8(slice.label);
    if (column == TopicColumn)
        return m_names[qsizetype(line)];
    if (column <= TotalColumn) {
        const qulonglong count =
            column == TotalColumn ? slice.rows : slice.counts[std::size_t(m_topics[line])];
        return role == CopyRole ? QVariant(count) : countText(count);
    }
    if (slice.rows == 0)
        return {};
    const ShareEstimate estimate = slice.share(m_topics[line]);
    const double share = column == ShareColumn ? estimate.share
                         : column == LowColumn ? estimate.low
                                               : estimate.high;
    return role == CopyRole ? QVariant(share) : percentText(share);
}

QVariant BreakdownModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::ToolTipRole && section >= LowColumn)
        return tr("An end of the share's 95% interval");
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{m_sliceTitle, tr("Topic"), tr("Texts"), tr("Out of"),
                       tr("Share"),  tr("From"),  tr("To")}
        .value(section);
}

} // namespace leaven
