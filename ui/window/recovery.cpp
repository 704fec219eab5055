#include "ui/window/recovery.h"

#include "core/base/stopwatch.h"
#include "core/project/project_file.h"
#include "ui/session/session.h"
#include "ui/widgets/text.h"
#include "ui/window/project_files.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QPushButton>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace leaven {

constexpr int shortestCopyDelay = 1000;

/// A locked folder. The worker that writes into it shares it, so it is never removed under a write.
struct Recovery::Copy {
    explicit Copy(const QString& path) : folder(path), lock(folder.filePath("lock"))
    {
        // A lock is stale only once its process is gone, however old it is.
        lock.setStaleLockTime(0);
        lock.tryLock();
    }

    ~Copy()
    {
        const bool mine = lock.isLocked();
        lock.unlock();
        if (mine && !keep)
            folder.removeRecursively();
    }

    QFileInfo file() const { return folder.entryInfoList({"*.leaven"}, QDir::Files, QDir::Time).value(0); }

    QDir folder;
    QLockFile lock;
    bool keep = false;
};

QString Recovery::rootFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

Recovery::Recovery(Session& session, ProjectFiles& files, QWidget* parent)
    : Banner(parent), m_session(session), m_files(files)
{
    QPushButton* restore = addButton(tr("Restore"));
    restore->setObjectName("restoreWork");
    connect(restore, &QPushButton::clicked, this, [this] {
        m_files.restore(m_left->file().filePath(), [this, copy = m_left] {
            copy->keep = false;
            m_own = copy;
            offerLeftCopy();
        });
    });
    connect(addButton(tr("Delete it")), &QPushButton::clicked, this, [this] {
        m_left->keep = false;
        offerLeftCopy();
    });
    m_timer.setSingleShot(true);
    m_timer.setInterval(shortestCopyDelay);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::saveCopy);
    connect(&files, &ProjectFiles::changed, this, &Recovery::follow);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        Q_EMIT m_session.notified(tr("No recovery copy could be kept. %1").arg(message));
    });
    offerLeftCopy();
}

void Recovery::follow()
{
    if (!m_files.hasUnsavedWork()) {
        m_timer.stop();
        m_job.cancel();
        m_own.reset();
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void Recovery::saveCopy()
{
    if (m_job.isRunning()) {
        m_timer.start();
        return;
    }
    if (!m_own) {
        QDir().mkpath(rootFolder());
        // Readable by the user alone.
        QTemporaryDir folder(rootFolder() + "/XXXXXX");
        if (!folder.isValid()) {
            Q_EMIT m_job.failed(folder.errorString());
            return;
        }
        folder.setAutoRemove(false);
        m_own = freedInBackground(std::make_shared<Copy>(folder.path()));
    }
    const QString path =
        m_own->folder.filePath("Recovered " + QFileInfo(m_files.name()).baseName() + ".leaven");
    m_job.start(
        [project = m_session.project(), path, copy = m_own](const Job& job) {
            const Stopwatch stopwatch;
            saveProject(project, toPath(path), job);
            return stopwatch.seconds();
        },
        // A large project is copied less often, so that copying takes a tenth of the time at most.
        [this](double seconds) { m_timer.setInterval(std::max(shortestCopyDelay, int(10'000 * seconds))); });
}

void Recovery::offerLeftCopy()
{
    m_left.reset();
    for (const QFileInfo& folder :
         QDir(rootFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        auto copy = std::make_shared<Copy>(folder.filePath());
        const QFileInfo file = copy->file();
        if (!copy->lock.isLocked() || !file.exists())
            continue;
        copy->keep = true;
        m_left = std::move(copy);
        setText(tr("Leaven did not close properly, and kept your unsaved work on %1 (%2).")
                    .arg(file.baseName().section(' ', 1),
                         QLocale().toString(file.lastModified(), QLocale::ShortFormat)));
        return;
    }
    setText({});
}

} // namespace leaven
