#pragma once

#include "ui/jobs/background_job.h"
#include "ui/window/text_actions.h"

class QAction;
class QMimeData;
class QWidget;

namespace leaven {

class Session;

/// Opens texts and projects, saves projects, and knows whether there is unsaved work.
/// Whatever fails to open leaves the open project as it was.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* close;
        QAction* open;
        QAction* openFolder;
        QAction* paste;
        QList<QAction*> samples;
        QAction* save;
        QAction* saveAs;
    };

    ProjectFiles(Session& session, QWidget* window);

    const Actions& actions() const { return m_actions; }
    const QList<QAction*>& textActions() const { return m_texts.all(); }
    BackgroundJob& loading() { return m_loading; }
    BackgroundJob& saving() { return m_saving; }

    /// A project, a file of texts or a folder of them.
    void open(const QString& path);
    /// By a key of samples(); the first of them without one. `then` is called if it does open.
    void openSample(const QString& key = {}, const std::function<void()>& then = {});
    /// What was dropped or pasted: a file, or texts.
    void open(const QMimeData& data);
    static bool canOpen(const QMimeData& data);
    /// Opens a project as unsaved work, with no file of its own.
    void restore(const QString& path, const std::function<void()>& then);

    /// The project file's name, or that of the texts.
    QString name() const;
    bool hasUnsavedWork() const;
    /// Asks if there is unsaved work, and calls `then` once that is saved or given up.
    void afterAsking(const std::function<void()>& then);

Q_SIGNALS:
    /// The name, or whether there is unsaved work.
    void changed();

private:
    void createActions();
    void openTexts(const Source& source, const QString& path);
    void save(bool askForPath, const std::function<void()>& then = {});
    void updateActions();

    Session& m_session;
    QWidget* m_window;
    TextActions m_texts;
    Actions m_actions{};
    QString m_path;
    quint64 m_revision = 0;
    quint64 m_savedRevision = 0;
    BackgroundJob m_loading;
    BackgroundJob m_saving;
};

} // namespace leaven
