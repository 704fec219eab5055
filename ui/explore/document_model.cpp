#include "ui/explore/document_model.h"

#include "ui/widgets/table_view.h"
#include "ui/widgets/text.h"

#include <QGuiApplication>
#include <QPalette>

namespace leaven {

DocumentModel::DocumentModel(Session& session, QObject* parent)
    : QAbstractTableModel(parent), m_session(session), m_preview(new ExpansionPreview(session, this))
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &DocumentModel::requery);
    for (const auto signal : {&Session::preparedChanged, &Session::topicsChanged,
                              &Session::selectedTopicChanged, &Session::searchChanged})
        connect(&session, signal, &m_soon, qOverload<>(&QTimer::start));
    connect(&session, &Session::projectChanged, this, [this] {
        m_job.cancel();
        beginResetModel();
        m_rows.clear();
        m_shown = {};
        endResetModel();
    });
    connect(m_preview, &ExpansionPreview::changed, this, [this] { columnChanged(ExpandedColumn); });
    connect(&session.fit(), &FitRunner::stateChanged, this, [this] { columnChanged(TopicColumn); });
    connect(&m_job, &BackgroundJob::failed, &session, &Session::failed);
    requery();
}

void DocumentModel::requery()
{
    if (!m_session.dataset())
        return;
    RowQuery query{m_session.dataset(), m_session.prepared().corpus};
    if (const RunRecord* record = m_session.currentRun()) {
        query.run = record->run;
        query.topics = record->topics;
        query.topic = m_session.selectedTopic();
    }
    query.search = m_session.search();
    if (m_sortColumn >= 0) {
        constexpr std::array orders{RowOrder::File, RowOrder::Text, RowOrder::Length, RowOrder::Topic};
        query.order = orders[std::size_t(m_sortColumn)];
        query.descending = m_sortOrder == Qt::DescendingOrder;
    } else if (query.topic != noTopic) {
        query.order = RowOrder::Topic;
    }
    m_job.start([query](const Job& job) { return findRows(query, job); },
                [this, query](std::vector<RowIndex> rows) {
                    // The same rows keep their place on screen.
                    if (!rows.empty() && rows == m_rows) {
                        m_shown = query;
                        columnChanged(TopicColumn);
                        return;
                    }
                    beginResetModel();
                    m_shown = query;
                    m_rows = std::move(rows);
                    endResetModel();
                });
}

void DocumentModel::columnChanged(Column column)
{
    if (!m_rows.empty())
        Q_EMIT dataChanged(index(0, column), index(rowCount() - 1, column));
}

void DocumentModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column < ColumnCount ? column : -1;
    m_sortOrder = order;
    requery();
}

int DocumentModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int DocumentModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QModelIndex DocumentModel::indexOfRow(RowIndex row) const
{
    const auto found = std::ranges::find(m_rows, row);
    return found == m_rows.end() ? QModelIndex() : index(int(found - m_rows.begin()), OriginalColumn);
}

QVariant DocumentModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RowIndex row = inputRow(index.row());
    switch (index.column()) {
    case OriginalColumn:
        return originalData(row, role);
    case ExpandedColumn:
        return expandedData(row, role);
    case TopicColumn:
        return topicData(row, role);
    default:
        if (role == Qt::ForegroundRole)
            return mutedColor(QGuiApplication::palette());
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignRight | Qt::AlignVCenter);
        return role == Qt::DisplayRole ? QVariant(QString::number(row + 1)) : QVariant();
    }
}

QVariant DocumentModel::originalData(RowIndex row, int role) const
{
    const std::string_view text = m_shown.dataset->texts[row];
    // A cell shows a few lines; laying out the rest of a long text would only take time.
    if (role == Qt::DisplayRole)
        return fromUtf8(text.substr(0, 1000)).simplified();
    return role == Qt::ToolTipRole ? QVariant(fromUtf8(text)) : QVariant();
}

QVariant DocumentModel::expandedData(RowIndex row, int role) const
{
    if (role == WordsRole)
        return QVariant::fromValue(m_preview->wordsOf(row));
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        return joinWords(m_preview->wordsOf(row));
    const auto& corpus = m_session.prepared().corpus;
    if (role == Qt::DisplayRole && corpus && corpus->exclusions[row] != Exclusion::None)
        return tr("Excluded: %1").arg(QString::fromUtf8(exclusionReason(corpus->exclusions[row])));
    return {};
}

QVariant DocumentModel::topicData(RowIndex row, int role) const
{
    // During a fit, the topic table shows other topics under the same numbers.
    if (!m_shown.topics || m_session.fit().state() != FitRunner::State::Idle)
        return {};
    const TopicId topic = m_shown.topics->mainTopics[row];
    if (topic == noTopic)
        return {};
    const QString weight = percentText(m_shown.topics->weights[row][topic], 0);
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        return tr("%1 topic %2, %3")
            .arg(weight, QString::number(topic + 1), fromUtf8(m_shown.topics->list[topic].name));
    if (role == TopicRole)
        return topic;
    return role == Qt::DisplayRole ? QVariant(weight) : QVariant();
}

QVariant DocumentModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Row"), tr("Original"), tr("Expanded"), tr("Topic")}.at(section);
    if (role == Qt::ToolTipRole)
        return QStringList{tr("The text's place in the file, not counting the header"),
                           tr("The text as it was written"),
                           tr("The text's words after cleaning, then the added words, marked with +. "
                              "Sorts by length."),
                           tr("The text's main topic, and how much of the text belongs to it")}
            .at(section);
    return {};
}

} // namespace leaven
