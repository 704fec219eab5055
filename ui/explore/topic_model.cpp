#include "ui/explore/topic_model.h"

#include "ui/drawing/topic_colors.h"
#include "ui/session/edits.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text.h"

#include <QGuiApplication>
#include <QPalette>

#include <cmath>
#include <numeric>

namespace leaven {

/// A topic with less of the selected text than this is not lit.
constexpr float litWeight = 0.1F;

TopicModel::TopicModel(Session& session, QObject* parent) : QAbstractTableModel(parent), m_session(session)
{
    connect(&session, &Session::topicsChanged, this, &TopicModel::reload);
    connect(&session, &Session::assessmentChanged, this, &TopicModel::reload);
    connect(&session.fit(), &FitRunner::liveChanged, this, &TopicModel::reload);
    connect(&session, &Session::selectedRowChanged, this, &TopicModel::allChanged);
    reload();
}

void TopicModel::reload()
{
    const RunRecord* current = m_session.currentRun();
    const auto& liveWords = m_session.fit().live().words;
    RunRecord record = current != nullptr && liveWords.empty() ? *current : RunRecord();
    std::vector<TopicId> listed(liveWords.size());
    std::iota(listed.begin(), listed.end(), 0);
    m_largestShare = 0;
    if (record.topics) {
        for (const Topic& topic : record.topics->list) {
            if (topic.mergedInto == noTopic)
                listed.push_back(topic.id);
            m_largestShare = std::max(m_largestShare, topic.share);
        }
    }
    const bool sameRows = listed == m_listed && record.run == m_record.run;
    if (!sameRows)
        beginResetModel();
    m_record = std::move(record);
    m_liveWords = liveWords;
    m_listed = std::move(listed);
    if (sameRows)
        allChanged();
    else
        endResetModel();
}

void TopicModel::allChanged()
{
    if (!m_listed.empty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

int TopicModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_listed.size());
}

int TopicModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

bool TopicModel::hasValues(Column column) const
{
    if (column == StabilityColumn)
        return m_record.assessment.stability.has_value();
    if (column == CoherenceColumn)
        return m_record.assessment.metrics.has_value();
    return !isLive() || column == NumberColumn || column == WordsColumn;
}

QModelIndex TopicModel::indexOfTopic(TopicId topic) const
{
    const auto found = std::ranges::find(m_listed, topic);
    return found == m_listed.end() ? QModelIndex() : index(int(found - m_listed.begin()), NameColumn);
}

ShownWords TopicModel::wordsOf(TopicId topic) const
{
    ShownWords words;
    if (isLive()) {
        for (const std::string& word : m_liveWords[topic])
            words.append({fromUtf8(word)});
    } else {
        const std::span all(m_record.topics->list[topic].words);
        for (const TopicWord& word : all.first(std::min<std::size_t>(all.size(), 20)))
            words.append({fromUtf8(m_record.run->corpus->vocabulary()[word.word]), word.mostlyAdded});
    }
    return words;
}

float TopicModel::selectedWeight(TopicId topic) const
{
    const std::optional<RowIndex> row = m_session.selectedRow();
    return row && m_record.topics ? m_record.topics->weights[*row][topic] : 0;
}

QVariant TopicModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const TopicId id = m_listed[index.row()];
    if (role == TopicRole)
        return id;
    if (role == Qt::BackgroundRole && selectedWeight(id) >= litWeight) {
        QColor light = topicColor(id);
        light.setAlphaF(0.08F + 0.2F * selectedWeight(id));
        return light;
    }
    if (role == Qt::ForegroundRole && !isLive() && m_record.topics->list[id].junk)
        return mutedColor(QGuiApplication::palette());
    if (!hasValues(Column(index.column())))
        return {};
    switch (index.column()) {
    case NumberColumn:
        return role == CopyRole || role == SortRole || role == Qt::AccessibleTextRole ? QVariant(id + 1)
                                                                                      : QVariant();
    case NameColumn:
        return nameData(m_record.topics->list[id], role);
    case ShareColumn:
        return shareData(m_record.topics->list[id], role);
    case WordsColumn:
        if (role == CopyRole || role == SortRole || role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
            return joinWords(wordsOf(id));
        return role == WordsRole ? QVariant::fromValue(wordsOf(id)) : QVariant();
    default:
        return assessmentData(id, index.column(), role);
    }
}

QVariant TopicModel::nameData(const Topic& topic, int role) const
{
    const QString name = fromUtf8(topic.name);
    const float weight = selectedWeight(topic.id);
    switch (role) {
    case Qt::DisplayRole:
        return topic.junk ? tr("Junk: %1").arg(name) : name;
    case Qt::EditRole:
    case SortRole:
        return name;
    case Qt::ToolTipRole: {
        QStringList lines{name, fromUtf8(topic.note)};
        if (weight >= litWeight)
            lines.append(tr("%1 of the selected text").arg(percentText(weight, 0)));
        lines.removeAll(QString());
        return lines.join('\n');
    }
    case Qt::FontRole: {
        QFont font;
        font.setBold(weight >= litWeight);
        return font;
    }
    default:
        return {};
    }
}

QVariant TopicModel::shareData(const Topic& topic, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return percentText(topic.share);
    case Qt::ToolTipRole:
        return tr("The main topic of %1 of the %2 texts used")
            .arg(countText(topic.rows), countText(m_record.topics->usedRows));
    case BarRole:
        return m_largestShare > 0 ? topic.share / m_largestShare : 0;
    case CopyRole:
    case SortRole:
        return topic.share;
    default:
        return {};
    }
}

QVariant TopicModel::assessmentData(TopicId topic, int column, int role) const
{
    // Both were measured on the topics as fitted, and say nothing of a merged one.
    if (std::ranges::any_of(m_record.edits,
                            [&](const auto& edit) { return edit.second.mergedInto == topic; }))
        return role == Qt::ToolTipRole ? QVariant(tr("Not measured for merged topics")) : QVariant();
    if (column == CoherenceColumn) {
        const double npmi = m_record.assessment.metrics->topics[topic].npmi;
        if (role == Qt::DisplayRole)
            return QLocale().toString(std::abs(npmi) < 0.005 ? 0 : npmi, 'f', 2); // Never -0.00
        return role == SortRole || role == CopyRole ? QVariant(npmi) : QVariant();
    }
    const int runs = m_record.assessment.stability->runs;
    const int found = m_record.assessment.stability->found[topic];
    if (role == Qt::DisplayRole)
        return tr("%1 of %2").arg(found).arg(runs);
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        return tr("Found in %1 of %2 runs").arg(found).arg(runs);
    if (role == BarRole)
        return double(found) / std::max(runs, 1);
    return role == SortRole ? QVariant(found) : QVariant();
}

QVariant TopicModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("#"), tr("Topic"), tr("Share"), tr("Top words"), tr("Found in"), tr("NPMI")}.at(
            section);
    if (role == Qt::ToolTipRole)
        return QStringList{
            tr("The topic's number, which never changes"),
            tr("Double-click a name to change it"),
            tr("The share of the texts that have this as their main topic"),
            tr("The topic's leading words. + marks one that comes mostly from expansion."),
            tr("In how many runs on resampled texts the topic came back. Trust those that nearly always do."),
            tr("Coherence: how often the top words occur together in real text, from -1 (never) to 1 "
               "(always)")}
            .at(section);
    return {};
}

Qt::ItemFlags TopicModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    if (isLive())
        return Qt::ItemIsEnabled;
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == NameColumn);
}

bool TopicModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    if (value != data(index, role))
        renameTopic(m_session, m_listed[index.row()], value.toString());
    return true;
}

} // namespace leaven
