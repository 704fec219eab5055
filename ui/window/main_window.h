#pragma once

#include "ui/session/session.h"
#include "ui/window/export_actions.h"
#include "ui/window/project_files.h"
#include "ui/window/run_actions.h"

#include <QMainWindow>

class QStackedWidget;

namespace leaven {

class Tour;
class Workspace;

/// Holds the session and the actions on it, and shows the welcome page or the workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return m_session; }
    ProjectFiles& files() { return m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addPresentationActions(QMenu* menu, QAction* setup);
    void addHelpMenu();
    void showProject();
    void showTitle();

    Session m_session;
    ProjectFiles m_files;
    ExportActions m_exports;
    RunActions m_runActions;
    /// What can be done with the open texts: in the Edit menu, and as buttons in the set-up panel.
    QList<QAction*> m_textActions;
    QList<QAction*> m_projectActions; ///< Enabled while a project is open
    QStackedWidget* m_pages;
    Workspace* m_workspace = nullptr;
    Tour* m_tour = nullptr;
    QAction* m_startTour = nullptr;
    bool m_mayClose = false;
};

} // namespace leaven
