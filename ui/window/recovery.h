#pragma once

#include "ui/jobs/background_job.h"
#include "ui/widgets/banner.h"

namespace leaven {

class ProjectFiles;
class Session;

/// Keeps a copy of unsaved work, and offers the copy that a crashed window left behind.
/// A copy is deleted when its work is saved or given up.
class Recovery : public Banner {
    Q_OBJECT

public:
    Recovery(Session& session, ProjectFiles& files, QWidget* parent = nullptr);

    /// Holds a locked folder for each window with unsaved work.
    static QString rootFolder();

private:
    struct Copy;

    void follow();
    void saveCopy();
    void offerLeftCopy();

    Session& m_session;
    ProjectFiles& m_files;
    std::shared_ptr<Copy> m_own;
    std::shared_ptr<Copy> m_left;
    QTimer m_timer;
    BackgroundJob m_job;
};

} // namespace leaven
