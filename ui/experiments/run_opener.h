#pragma once

#include "core/experiments/sweep.h"
#include "ui/jobs/background_job.h"

class QWidget;

namespace leaven {

class Session;

/// Shows a run of a sweep in Explore. A sweep keeps scores and not models, so the run is fitted again.
class RunOpener : public QObject {
    Q_OBJECT

public:
    /// `page` is the parent of its questions.
    RunOpener(Session& session, QWidget* page);

    /// Asks first if the sweep's texts must replace others.
    void open(const std::shared_ptr<const Sweep>& sweep, const std::filesystem::path& folder,
              const Settings& settings);
    void cancel() { m_opening.cancel(); }
    /// While it is so, the session's new project is this one's doing.
    bool isReplacingProject() const { return m_isReplacing; }

private:
    void fitInSession(Settings settings);

    Session& m_session;
    QWidget* m_page;
    bool m_isReplacing = false;
    BackgroundJob m_opening;
};

} // namespace leaven
