#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace leaven {

class DocumentTable;
class Session;

/// The search box and the texts that it finds.
class DocumentsPanel : public QWidget {
    Q_OBJECT

public:
    explicit DocumentsPanel(Session& session, QWidget* parent = nullptr);

private:
    void showFilter();
    void showCount();

    Session& m_session;
    QLineEdit* m_search;
    QPushButton* m_filter;
    QLabel* m_count;
    DocumentTable* m_table;
};

} // namespace leaven
