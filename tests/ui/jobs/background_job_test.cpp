#include "core/base/error.h"
#include "tests/support/test_registry.h"
#include "ui/jobs/background_job.h"

#include <QSignalSpy>
#include <QThread>

namespace leaven::test {

class BackgroundJobTest : public QObject {
    Q_OBJECT

    static void deliverEverything()
    {
        waitForWorkers();
        QCoreApplication::processEvents();
    }

private Q_SLOTS:
    void dropsAResultThatIsAlreadyOnItsWay()
    {
        BackgroundJob job;
        QList<int> results;
        const auto keep = [&](int result) { results.append(result); };
        job.start([](const Job&) { return 1; }, keep);
        waitForWorkers();
        job.start([](const Job&) { return 2; }, keep);
        deliverEverything();
        job.start([](const Job&) { return 3; }, keep);
        waitForWorkers();
        job.cancel();
        deliverEverything();
        QCOMPARE(results, QList{2});
    }

    void turnsAnErrorIntoAMessage()
    {
        BackgroundJob job;
        const QSignalSpy failures(&job, &BackgroundJob::failed);
        job.start([](const Job&) { throw Error("Café is shut.", "Come later."); },
                  [] { QFAIL("It failed"); });
        deliverEverything();
        QCOMPARE(failures.size(), 1);
        QCOMPARE(failures.first().first().toString(), "Café is shut. Come later.");
        QVERIFY(!job.isRunning());
    }

    void thinsProgressAndStopsWithItsOwner()
    {
        auto job = std::make_unique<BackgroundJob>();
        std::size_t firstHeard = 0;
        connect(job.get(), &BackgroundJob::progressed, this,
                [&](const Progress& progress) { firstHeard = firstHeard == 0 ? progress.done : firstHeard; });
        auto reported = std::make_shared<std::atomic<bool>>();
        job->start(
            [reported](const Job& work) {
                for (std::size_t done = 1; done <= 1000; ++done)
                    work.report(Stage::Fitting, done, 1000);
                *reported = true;
                while (!work.stop.stop_requested())
                    QThread::msleep(1);
            },
            [] { QFAIL("It was abandoned"); });
        while (!*reported)
            QThread::msleep(1);
        QTRY_COMPARE(firstHeard, 1000);
        job.reset();
        deliverEverything();
    }

    void freesOffTheGuiThread()
    {
        QThread* freedOn = nullptr;
        std::shared_ptr<int> owner(new int, [&freedOn](const int* value) {
            freedOn = QThread::currentThread();
            delete value;
        });
        auto object = freedInBackground(std::move(owner));
        object.reset();
        waitForWorkers();
        QVERIFY(freedOn != nullptr && freedOn != QThread::currentThread());
    }
};

LEAVEN_TEST(BackgroundJobTest)

} // namespace leaven::test

#include "background_job_test.moc"
