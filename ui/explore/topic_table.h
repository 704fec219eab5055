#pragma once

#include "core/base/documents.h"
#include "ui/widgets/table_view.h"

class QSortFilterProxyModel;

namespace leaven {

class Session;
class TopicModel;

/// The topic table, with its current topic linked to the session's.
class TopicTable : public TableView {
    Q_OBJECT

public:
    explicit TopicTable(Session& session, QWidget* parent = nullptr);

    /// The current one first, the others by number.
    std::vector<TopicId> selectedTopics() const;
    void renameCurrent();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QModelIndex shownIndex(TopicId topic) const;
    void fitColumns();
    void showSelectedTopic();
    void showTopicOfSelectedRow();

    Session& m_session;
    TopicModel* m_model;
    QSortFilterProxyModel* m_sorted;
};

} // namespace leaven
