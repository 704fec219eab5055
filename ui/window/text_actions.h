#pragma once

#include "ui/import/import_preview.h"

#include <QObject>

class QAction;

namespace leaven {

class ProjectFiles;
class Session;
struct Settings;

/// Brings texts into the session, and offers the dialogs that change how they are read and cleaned.
class TextActions : public QObject {
    Q_OBJECT

public:
    TextActions(Session& session, ProjectFiles& files, QWidget* window);

    const QList<QAction*>& all() const { return m_actions; }

    /// Opens the texts at once if nothing about them is in doubt, and through the import dialog otherwise.
    /// Unsaved work has been asked about. `opened` is called once the session has them.
    void open(const Source& source, const std::function<void()>& opened);

private:
    void changeColumns();
    void changeCleaning();
    void openDataset(std::shared_ptr<const Dataset> dataset, const Settings& settings, const Source& source);

    Session& m_session;
    ProjectFiles& m_files;
    QWidget* m_window;
    QList<QAction*> m_actions;
    Source m_source; ///< Of the open texts; empty for a project or the sample
};

} // namespace leaven
