#include "ui/window/status_bar.h"

#include "ui/session/session.h"
#include "ui/widgets/text.h"

#include <QDesktopServices>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QUrl>

#include <cmath>

namespace leaven {

StatusBar::StatusBar(Session& session, QWidget* parent)
    : QStatusBar(parent), m_session(session), m_open(new QPushButton(tr("Open it"))),
      m_activity(plainLabel()), m_bar(new QProgressBar)
{
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 9, 0);
    m_open->setFixedHeight(fontMetrics().height() + 4);
    m_activity->setObjectName("activity");
    m_activity->setWordWrap(false);
    m_activity->setMinimumHeight(m_open->height());
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(14 * fontMetrics().height(), 2 * fontMetrics().height() / 3);
    addPermanentWidget(m_open);
    addPermanentWidget(m_activity);
    addPermanentWidget(m_bar);
    m_open->hide();

    connect(m_open, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_writtenPath)); });
    connect(this, &QStatusBar::messageChanged, m_open, &QWidget::hide);
    connect(&session, &Session::notified, this,
            [this](const QString& message) { showMessage(message, 8000); });
    connect(&session, &Session::projectChanged, this, &QStatusBar::clearMessage);
    connect(&session.fit(), &FitRunner::advanced, this, &StatusBar::showProgress);
    connect(&session.fit(), &FitRunner::stateChanged, this, &StatusBar::showProgress);
    watch(session.preparation(), Stage::Cleaning);
    watch(session.fit().job(), Stage::Expanding);
    showProgress();
}

void StatusBar::watch(BackgroundJob& job, Stage stage)
{
    const std::size_t index = m_watched.size();
    m_watched.push_back({&job, {stage}});
    const auto take = [this, index](const Progress& progress) {
        m_watched[index].progress = progress;
        showProgress();
    };
    connect(&job, &BackgroundJob::progressed, this, take);
    connect(&job, &BackgroundJob::runningChanged, this, [take, stage] { take({stage}); });
}

void StatusBar::showWritten(const QString& message, const QString& path)
{
    showMessage(message);
    m_writtenPath = path;
    m_open->show();
}

QString StatusBar::samplingText() const
{
    const LiveFit& live = m_session.fit().live();
    const QString sweep =
        tr("sweep %1 of %2").arg(countText(std::size_t(live.done)), countText(std::size_t(live.total)));
    if (m_session.fit().state() == FitRunner::State::Paused)
        return tr("Paused at %1").arg(sweep);
    const QString left = live.secondsLeft < 90 ? tr("%1 s").arg(std::ceil(live.secondsLeft))
                                               : tr("%1 min").arg(std::round(live.secondsLeft / 60));
    return tr("Finding topics: %1, %2 left").arg(sweep, left);
}

void StatusBar::showProgress()
{
    const auto shown = std::find_if(m_watched.rbegin(), m_watched.rend(),
                                    [](const Watched& watched) { return watched.job->isRunning(); });
    m_bar->setVisible(shown != m_watched.rend());
    if (shown == m_watched.rend()) {
        m_activity->clear();
        return;
    }
    FitRunner& fit = m_session.fit();
    Progress progress = shown->progress;
    QString text = QString::fromUtf8(stageName(progress.stage)) + u'…';
    if (shown->job == &fit.job() && fit.state() == FitRunner::State::Finishing) {
        text = tr("Giving each text its topics…");
    } else if (shown->job == &fit.job() && fit.live().done > 0) {
        progress = {Stage::Fitting, std::size_t(fit.live().done), std::size_t(fit.live().total)};
        text = samplingText();
    }
    constexpr int steps = 1000;
    m_activity->setText(text);
    m_bar->setMaximum(progress.total == 0 ? 0 : steps);
    m_bar->setValue(progress.total == 0 ? 0 : int(steps * progress.done / progress.total));
}

} // namespace leaven
