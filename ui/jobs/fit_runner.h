#pragma once

#include "core/project/pipeline.h"
#include "ui/jobs/background_job.h"

namespace leaven {

/// A fit as it was a moment ago.
struct LiveFit {
    int done = 0;
    int total = 0;
    double secondsLeft = 0;
    std::vector<TracePoint> trace;
    std::vector<std::vector<std::string>> words; ///< For each topic; empty before the first sweep
};

/// Fits a model in the background, where it can be watched, paused, stepped and stopped.
class FitRunner : public QObject {
    Q_OBJECT

public:
    /// Finishing: the sweeps are over, and the texts are being placed.
    enum class State { Idle, Running, Paused, Finishing };

    explicit FitRunner(QObject* parent = nullptr);

    /// Replaces a fit in progress.
    void start(std::shared_ptr<Pipeline> pipeline, const Settings& settings);
    void setPaused(bool paused);
    /// One more sweep, then a pause.
    void step();
    /// Ends the sweeps and keeps the model so far. With no model yet, or a second time, it cancels.
    void stop();

    State state() const { return m_state; }
    const Settings& settings() const { return m_settings; }
    const LiveFit& live() const { return m_live; }
    /// For progress, failure and cancelling.
    BackgroundJob& job() { return m_job; }

Q_SIGNALS:
    void stateChanged();
    /// The sweep count moved.
    void advanced();
    /// The trace and the words are others.
    void liveChanged();
    void finished(std::shared_ptr<const leaven::Run> run);

private:
    class Control;

    void setState(State state);
    void forgetLive();
    void poll();

    State m_state = State::Idle;
    Settings m_settings;
    LiveFit m_live;
    std::shared_ptr<Control> m_control;
    QTimer m_pollTimer;
    BackgroundJob m_job;
};

} // namespace leaven
