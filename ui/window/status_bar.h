#pragma once

#include "core/base/job.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QPushButton;

namespace leaven {

class BackgroundJob;
class Session;

/// What is being worked on and how long it will take, and passing messages.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Session& session, QWidget* parent = nullptr);

    /// Of the running jobs, the one watched last is shown. `stage` stands until the job reports its own.
    void watch(BackgroundJob& job, Stage stage);
    /// A message, with a button that opens the file or folder.
    void showWritten(const QString& message, const QString& path);

private:
    struct Watched {
        BackgroundJob* job = nullptr;
        Progress progress;
    };

    void showProgress();
    QString samplingText() const;

    Session& m_session;
    std::vector<Watched> m_watched;
    QString m_writtenPath;
    QPushButton* m_open;
    QLabel* m_activity;
    QProgressBar* m_bar;
};

} // namespace leaven
