#pragma once

#include <QObject>

class QAction;

namespace leaven {

class BackgroundJob;
class Session;

/// Run, Pause, Step and Stop.
class RunActions : public QObject {
    Q_OBJECT

public:
    /// Stop also cancels the other jobs.
    RunActions(Session& session, const QList<BackgroundJob*>& others);

    QList<QAction*> all() const { return {m_run, m_pause, m_step, m_stop}; }

private:
    void start();
    void stop();
    void updateActions();

    Session& m_session;
    QList<BackgroundJob*> m_others;
    QAction* m_run;
    QAction* m_pause;
    QAction* m_step;
    QAction* m_stop;
};

} // namespace leaven
