#include "ui/window/run_actions.h"

#include "ui/session/session.h"
#include "ui/window/named_action.h"

#include <QApplication>
#include <QWidget>

namespace leaven {

RunActions::RunActions(Session& session, const QList<BackgroundJob*>& others)
    : m_session(session), m_others(others)
{
    FitRunner& fit = session.fit();
    m_run = namedAction(this, "run", tr("&Run"), {}, [this] { start(); });
    m_run->setShortcuts({Qt::Key_F5, Qt::CTRL | Qt::Key_R});
    m_run->setToolTip(tr("Find the topics, with the settings on the left"));
    m_pause = namedAction(this, "pause", {}, Qt::Key_F6,
                          [&fit] { fit.setPaused(fit.state() != FitRunner::State::Paused); });
    m_pause->setToolTip(tr("Hold the run between two sweeps, or let it go on"));
    m_step = namedAction(this, "step", tr("S&tep"), Qt::Key_F7, [this, &fit] {
        if (fit.state() == FitRunner::State::Idle)
            start();
        fit.step();
    });
    m_step->setToolTip(tr("Do one sweep, a pass over all texts, and pause"));
    m_stop = namedAction(this, "stop", {}, Qt::Key_F8, [this] { stop(); });

    connect(&session, &Session::settingsChanged, this, &RunActions::updateActions);
    connect(&fit, &FitRunner::stateChanged, this, &RunActions::updateActions);
    connect(&session.preparation(), &BackgroundJob::runningChanged, this, &RunActions::updateActions);
    for (BackgroundJob* job : others)
        connect(job, &BackgroundJob::runningChanged, this, &RunActions::updateActions);
    updateActions();
}

void RunActions::start()
{
    // A number that is still being typed counts.
    if (QWidget* editing = QApplication::focusWidget()) {
        editing->clearFocus();
        editing->setFocus();
    }
    m_session.startRun();
}

void RunActions::stop()
{
    // One press stops one thing: an export made during a run goes first, and the run goes on.
    const auto running = std::ranges::find_if(m_others, &BackgroundJob::isRunning);
    if (running != m_others.end())
        (*running)->cancel();
    else
        m_session.stop();
}

void RunActions::updateActions()
{
    using State = FitRunner::State;
    const State state = m_session.fit().state();
    const bool canStart = m_session.dataset() && m_session.settingsProblem().isEmpty();
    const bool sampling = state == State::Running || state == State::Paused;
    m_run->setEnabled(canStart &&
                      (state == State::Idle || m_session.settings() != m_session.fit().settings()));
    m_pause->setEnabled(sampling);
    m_pause->setText(state == State::Paused ? tr("Res&ume") : tr("Pa&use"));
    m_step->setEnabled(sampling || (canStart && state == State::Idle));
    const bool otherWork = std::ranges::any_of(m_others, &BackgroundJob::isRunning);
    const bool discards = state == State::Finishing && !otherWork;
    m_stop->setEnabled(state != State::Idle || m_session.preparation().isRunning() || otherWork);
    m_stop->setText(discards ? tr("&Discard") : tr("&Stop"));
    m_stop->setToolTip(discards ? tr("Give up this run")
                                : tr("Stop now. A run keeps the topics found so far"));
}

} // namespace leaven
