#include "ui/jobs/background_job.h"

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

#include <mutex>
#include <optional>
#include <utility>

namespace leaven {
namespace {

QThreadPool& workers()
{
    // These threads mostly wait, for the core's own threads or in a pause, so there are more than cores:
    // a short request never queues behind a long one.
    static QThreadPool pool;
    static std::once_flag once;
    std::call_once(once, [] {
        pool.setMaxThreadCount(64);
        qAddPostRoutine(waitForWorkers);
    });
    return pool;
}

} // namespace

struct BackgroundJob::Request {
    quint64 number = 0;
    std::stop_source stop;
    std::mutex mutex;
    BackgroundJob* owner = nullptr; ///< Null once the request is abandoned
    std::optional<Progress> progress;

    void run(const std::function<void(const Job&)>& work)
    {
        const Job job{stop.get_token(), [this](const Progress& latest) {
                          const std::scoped_lock lock(mutex);
                          progress = latest;
                      }};
        try {
            job.check();
            work(job);
            reply(true, {});
        } catch (const Cancelled&) {
            reply(false, {});
        } catch (const std::bad_alloc&) {
            reply(false,
                  tr("There is not enough memory for this. Try fewer texts, fewer topics or a smaller S."));
        } catch (const std::exception& error) {
            reply(false, QString::fromUtf8(error.what()));
        }
    }

    void reply(bool succeeded, const QString& message)
    {
        const std::scoped_lock lock(mutex);
        if (owner != nullptr)
            QMetaObject::invokeMethod(
                owner, std::bind_front(&BackgroundJob::finish, owner, number, succeeded, message),
                Qt::QueuedConnection);
    }
};

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent)
{
    m_progressTimer.setInterval(50);
    connect(&m_progressTimer, &QTimer::timeout, this, &BackgroundJob::pollProgress);
}

BackgroundJob::~BackgroundJob()
{
    abandon();
}

void BackgroundJob::submit(std::function<void(const Job&)> work, std::function<void()> done)
{
    const bool wasRunning = isRunning();
    abandon();
    m_request = std::make_shared<Request>();
    m_request->number = ++m_lastNumber;
    m_request->owner = this;
    m_done = std::move(done);
    m_progressTimer.start();
    workers().start([request = m_request, work = std::move(work)] { request->run(work); });
    if (!wasRunning)
        Q_EMIT runningChanged(true);
}

void BackgroundJob::cancel()
{
    if (!isRunning())
        return;
    abandon();
    Q_EMIT runningChanged(false);
}

void BackgroundJob::abandon()
{
    if (!m_request)
        return;
    {
        const std::scoped_lock lock(m_request->mutex);
        m_request->owner = nullptr;
    }
    m_request->stop.request_stop();
    m_request.reset();
    m_done = nullptr;
    m_progressTimer.stop();
}

void BackgroundJob::finish(quint64 number, bool succeeded, const QString& message)
{
    if (!m_request || m_request->number != number)
        return;
    const std::function<void()> done = std::exchange(m_done, nullptr);
    m_request.reset();
    m_progressTimer.stop();
    Q_EMIT runningChanged(false);
    if (succeeded)
        done();
    else if (!message.isEmpty())
        Q_EMIT failed(message);
}

void BackgroundJob::pollProgress()
{
    std::optional<Progress> latest;
    {
        const std::scoped_lock lock(m_request->mutex);
        latest = std::exchange(m_request->progress, std::nullopt);
    }
    if (latest)
        Q_EMIT progressed(*latest);
}

void releaseInBackground(std::shared_ptr<const void> object)
{
    const QCoreApplication* application = QCoreApplication::instance();
    if (application != nullptr && QThread::currentThread() == application->thread())
        workers().start([object = std::move(object)]() mutable { object.reset(); });
}

void waitForWorkers()
{
    workers().waitForDone();
}

} // namespace leaven
