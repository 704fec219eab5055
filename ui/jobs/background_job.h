#pragma once

#include "core/base/job.h"

#include <QObject>
#include <QTimer>

#include <memory>
#include <type_traits>

namespace leaven {

/// The one boundary between the GUI thread and workers: a lane in which only the latest request counts.
///
///     m_job.start([run](const Job& job) { return measureRun(*run, {}, job); },
///                 [this](const Metrics& metrics) { show(metrics); });
///
/// Keep it as a member of the object that `done` refers to. Destroying it stops the work without waiting.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override;

    /// Stops the request before it, whose result is dropped.
    /// `work(job)` runs on a worker and may outlive this object: it captures values and shared pointers,
    /// never `this`. `done(result)` runs on the GUI thread, unless the work threw or was stopped.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        using Result = std::invoke_result_t<Work&, const Job&>;
        if constexpr (std::is_void_v<Result>) {
            submit(std::move(work), std::move(done));
        } else {
            auto result = std::make_shared<std::unique_ptr<Result>>();
            submit([work = std::move(work),
                    result](const Job& job) mutable { *result = std::make_unique<Result>(work(job)); },
                   [done = std::move(done), result]() mutable { done(std::move(**result)); });
        }
    }

    /// Takes effect at once: nothing more is heard of the request.
    void cancel();
    bool isRunning() const { return m_request != nullptr; }

Q_SIGNALS:
    /// Turns false before `done` or failed(), and after cancel().
    void runningChanged(bool running);
    /// At most twenty times a second.
    void progressed(const leaven::Progress& progress);
    /// Plain text for the user.
    void failed(const QString& message);

private:
    struct Request;

    void submit(std::function<void(const Job&)> work, std::function<void()> done);
    void abandon();
    void finish(quint64 number, bool succeeded, const QString& message);
    void pollProgress();

    quint64 m_lastNumber = 0;
    std::shared_ptr<Request> m_request;
    std::function<void()> m_done;
    QTimer m_progressTimer;
};

/// Lets go of an object on a worker.
void releaseInBackground(std::shared_ptr<const void> object);

/// Blocks until every worker is idle. It runs by itself when the application ends.
void waitForWorkers();

/// The same object, but if the GUI thread is the last to hold it, a worker frees it:
/// freeing a large corpus or run is a stall of its own.
template <typename T>
std::shared_ptr<T> freedInBackground(std::shared_ptr<T> object)
{
    T* const address = object.get();
    if (address == nullptr)
        return nullptr;
    return {address, [owner = std::move(object)](T*) mutable { releaseInBackground(std::move(owner)); }};
}

} // namespace leaven
