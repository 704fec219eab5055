#pragma once

#include "core/trends/trends.h"

#include <QAbstractTableModel>

#include <memory>

namespace leaven {

/// The numbers behind a chart of the Trends tab: a row for each slice and topic.
class BreakdownModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { SliceColumn, TopicColumn, TextsColumn, TotalColumn, ShareColumn, LowColumn, HighColumn };

    BreakdownModel(QString sliceTitle, QObject* parent);

    void setRows(std::shared_ptr<const Breakdown> breakdown, std::vector<TopicId> topics, QStringList names);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString m_sliceTitle;
    std::shared_ptr<const Breakdown> m_breakdown;
    std::vector<TopicId> m_topics;
    QStringList m_names;
};

} // namespace leaven
