#pragma once

#include "ui/explore/expansion_preview.h"
#include "ui/explore/row_query.h"

#include <QAbstractTableModel>

namespace leaven {

/// The texts that match the session's search and topic: original, expanded, and their main topic.
/// Searching and sorting run in the background.
class DocumentModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { RowColumn, OriginalColumn, ExpandedColumn, TopicColumn, ColumnCount };

    explicit DocumentModel(Session& session, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Column -1 is the natural order: the file's or, within a topic, the strongest first.
    void sort(int column, Qt::SortOrder order) override;

    RowIndex inputRow(int position) const { return m_rows[std::size_t(position)]; }
    /// Invalid if the row is not listed.
    QModelIndex indexOfRow(RowIndex row) const;
    bool isSearching() const { return m_job.isRunning(); }

private:
    void requery();
    void columnChanged(Column column);
    QVariant originalData(RowIndex row, int role) const;
    QVariant expandedData(RowIndex row, int role) const;
    QVariant topicData(RowIndex row, int role) const;

    Session& m_session;
    ExpansionPreview* m_preview;
    RowQuery m_shown;
    std::vector<RowIndex> m_rows;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    QTimer m_soon;
    BackgroundJob m_job;
};

} // namespace leaven
