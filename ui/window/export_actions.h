#pragma once

#include "ui/jobs/background_job.h"

class QAction;
class QWidget;

namespace leaven {

class Session;

/// Everything that the window writes for use elsewhere: reports, tables, expanded texts, and new texts
/// labelled.
class ExportActions : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* report;
        QAction* mask;
        QAction* tables;
        QAction* expanded;
        QAction* apply;
    };

    ExportActions(Session& session, QWidget* window);

    const Actions& actions() const { return m_actions; }
    BackgroundJob& job() { return m_job; }

Q_SIGNALS:
    /// A plain sentence, and the file or folder that it speaks of.
    void wrote(const QString& message, const QString& path);

private:
    void updateActions();
    QString baseName() const;
    QString askTablesFolder(const QString& title);
    void exportReport();
    void exportTables();
    void exportExpanded();
    void labelNewTexts();

    Session& m_session;
    QWidget* m_window;
    Actions m_actions{};
    BackgroundJob m_job;
};

} // namespace leaven
