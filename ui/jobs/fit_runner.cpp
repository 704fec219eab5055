#include "ui/jobs/fit_runner.h"

#include "core/base/stopwatch.h"

#include <condition_variable>
#include <mutex>
#include <utility>

namespace leaven {

/// What the fitting thread and the GUI thread share.
class FitRunner::Control {
public:
    /// The fit's SweepObserver.
    bool observe(const SweepState& state, const Job& job)
    {
        if (state.done > 0)
            m_sweepSeconds += m_sinceSweep.seconds();
        std::unique_lock lock(m_mutex);
        m_latest.done = state.done;
        m_latest.total = state.total;
        m_latest.secondsLeft = m_sweepSeconds / std::max(state.done, 1) * (state.total - state.done);
        if (state.done > 0 && !m_stopping && (m_paused || m_sinceSnapshot.seconds() >= m_snapshotInterval)) {
            lock.unlock();
            takeSnapshot(state);
            lock.lock();
        }
        m_changed.wait(lock, job.stop,
                       [&] { return !m_paused || m_steps > 0 || m_stopping || state.done == state.total; });
        job.check();
        m_steps = std::max(m_steps - 1, 0);
        m_sinceSweep = {};
        return !m_stopping;
    }

    void setPaused(bool paused, int steps)
    {
        const std::scoped_lock lock(m_mutex);
        m_paused = paused;
        m_steps = steps == 0 ? 0 : m_steps + steps;
        m_changed.notify_all();
    }

    /// False if there is no model to keep.
    bool stop()
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
        m_changed.notify_all();
        return m_latest.done > 0;
    }

    /// The trace and words are empty unless they are new.
    LiveFit take()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_latest, {m_latest.done, m_latest.total, m_latest.secondsLeft});
    }

private:
    void takeSnapshot(const SweepState& state)
    {
        const Stopwatch cost;
        auto words = liveWords(state, 12);
        // However large the model, watching takes about a thirtieth of the time.
        m_snapshotInterval = std::max(0.15, 30 * cost.seconds());
        m_sinceSnapshot = {};
        const std::scoped_lock lock(m_mutex);
        m_latest.words = std::move(words);
        m_latest.trace = state.trace;
    }

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    bool m_paused = false;
    bool m_stopping = false;
    int m_steps = 0;
    LiveFit m_latest;

    // The fitting thread's own.
    Stopwatch m_sinceSweep;
    Stopwatch m_sinceSnapshot;
    double m_sweepSeconds = 0;
    double m_snapshotInterval = 0;
};

FitRunner::FitRunner(QObject* parent) : QObject(parent)
{
    m_pollTimer.setInterval(40);
    connect(&m_pollTimer, &QTimer::timeout, this, &FitRunner::poll);
    connect(&m_job, &BackgroundJob::runningChanged, this, [this](bool running) {
        if (running)
            return;
        m_pollTimer.stop();
        setState(State::Idle);
        forgetLive();
    });
    connect(&m_job, &BackgroundJob::progressed, this, [this](const Progress& progress) {
        if (progress.stage == Stage::Placing && m_live.done > 0)
            setState(State::Finishing);
    });
}

void FitRunner::start(std::shared_ptr<Pipeline> pipeline, const Settings& settings)
{
    m_settings = settings;
    m_control = std::make_shared<Control>();
    // The first sweep waits for the event loop, so that a step() that follows at once is exactly one sweep.
    m_control->setPaused(true, 0);
    QTimer::singleShot(0, this, [this] {
        if (m_state == State::Running)
            m_control->setPaused(false, 0);
    });
    m_job.start(
        [pipeline = std::move(pipeline), settings, control = m_control](const Job& job) {
            return pipeline->fit(settings, job,
                                 [&](const SweepState& state) { return control->observe(state, job); });
        },
        [this](std::shared_ptr<const Run> run) { Q_EMIT finished(std::move(run)); });
    m_pollTimer.start();
    m_state = State::Running;
    Q_EMIT stateChanged();
    forgetLive();
}

void FitRunner::setPaused(bool paused)
{
    if (m_state != State::Running && m_state != State::Paused)
        return;
    m_control->setPaused(paused, 0);
    setState(paused ? State::Paused : State::Running);
}

void FitRunner::step()
{
    if (m_state != State::Running && m_state != State::Paused)
        return;
    m_control->setPaused(true, 1);
    setState(State::Paused);
}

void FitRunner::stop()
{
    if (m_state == State::Idle)
        return;
    if (m_state != State::Finishing && m_control->stop())
        setState(State::Finishing);
    else
        m_job.cancel();
}

void FitRunner::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        Q_EMIT stateChanged();
}

void FitRunner::forgetLive()
{
    m_live = {};
    Q_EMIT liveChanged();
}

void FitRunner::poll()
{
    LiveFit latest = m_control->take();
    const bool moved = latest.done != m_live.done || latest.total != m_live.total;
    const bool hasSnapshot = !latest.words.empty();
    if (!hasSnapshot) {
        latest.words = std::move(m_live.words);
        latest.trace = std::move(m_live.trace);
    }
    m_live = std::move(latest);
    if (hasSnapshot)
        Q_EMIT liveChanged();
    if (moved)
        Q_EMIT advanced();
    if (m_live.done > 0 && m_live.done == m_live.total)
        setState(State::Finishing);
}

} // namespace leaven
