#pragma once

#include "core/project/topics.h"
#include "ui/widgets/table_view.h"

#include <QStandardItemModel>

namespace leaven {

/// The topics, largest first, with their shares and one more column. Junk and merged topics are left out.
class TopicSizeTable : public TableView {
    Q_OBJECT

public:
    TopicSizeTable(const QString& lastTitle, const QString& lastToolTip, QWidget* parent = nullptr);

    /// Null empties the table. `lastCell` gives the last column's text, or a number.
    void setTopics(const Topics* topics, const std::function<QVariant(const Topic&)>& lastCell);

    TopicId topicAt(int row) const;
    /// In the order shown.
    std::vector<TopicId> chosenTopics() const;
    /// Does not emit chosen().
    void choose(const std::vector<TopicId>& topics);

Q_SIGNALS:
    /// The user changed the selection.
    void chosen();

private:
    QStandardItemModel m_model;
    bool m_updating = false;
};

} // namespace leaven
