#pragma once

#include <QWidget>

class QLabel;
class QMenu;

namespace leaven {

class Session;
class TopicTable;

/// The topic table, with the actions that edit the selected topics.
class TopicsPanel : public QWidget {
    Q_OBJECT

public:
    explicit TopicsPanel(Session& session, QWidget* parent = nullptr);

private:
    void createActions();
    void updateActions();
    void fillMergeMenu();

    Session& m_session;
    TopicTable* m_table;
    QLabel* m_heading;
    QAction* m_rename = nullptr;
    QAction* m_junk = nullptr;
    QMenu* m_merge = nullptr;
};

} // namespace leaven
