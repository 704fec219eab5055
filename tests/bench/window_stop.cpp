// How soon Stop ends each stage in the real window: bench-window_stop FILE [K]
#include "tests/bench/window_timing.h"

using namespace leaven;
using namespace leaven::bench;
using namespace leaven::test;

namespace {

/// From the click until no worker is busy or, while sampling, until the sweeps end and until the model so far
/// is shown.
void measureStop(const Arguments& arguments, Stage stage, bool published = false)
{
    waitForWorkers();
    WindowDriver driver;
    Session& session = driver.session;
    bool reached = false;
    bool placing = false;
    QObject listener;
    for (BackgroundJob* job : {&session.preparation(), &session.fit().job()})
        QObject::connect(job, &BackgroundJob::progressed, &listener, [&](const Progress& progress) {
            reached = reached || progress.stage == stage;
            placing = progress.stage == Stage::Placing;
        });
    driver.window.files().open(QString::fromStdU16String(arguments.file.u16string()));
    if (stage == Stage::Expanding) {
        // At the largest S, with the earlier stages done, a run starts with a long expansion.
        driver.waitForTexts();
        session.changeSettings([](Settings& settings) { settings.expansion.scale = maxScale; });
        driver.click("run");
        letPass(0.05);
    } else if (stage != Stage::Reading) {
        waitUntil([&] { return session.dataset() != nullptr; });
        if (stage == Stage::Fitting || stage == Stage::Placing)
            session.changeSettings([&](Settings& settings) {
                settings.expansion.method = published ? "drex" : "auto";
                settings.model.method = published ? "lda" : "auto";
                settings.model.topics = arguments.topics;
                settings.model.iterations = stage == Stage::Placing ? 2 : 1000;
            });
        driver.click("run");
        waitUntil([&] {
            const bool there = stage == Stage::Fitting ? session.fit().live().done > 0 : reached;
            return there || session.fit().state() == FitRunner::State::Idle;
        });
    }
    const std::string name = std::string("stop: ") + stageName(stage) + (published ? " (DREx + LDA)" : "");
    if (!driver.find<QPushButton>("stop").isEnabled())
        return; // The stage was too brief
    const Stopwatch stopwatch;
    driver.click("stop");
    if (stage == Stage::Fitting) {
        waitUntil([&] { return placing || session.fit().state() == FitRunner::State::Idle; });
        printMilliseconds(name + ", until sweeps end", stopwatch.seconds());
        driver.waitForRun();
        printMilliseconds(name + ", until shown", stopwatch.seconds());
    } else {
        waitForWorkers();
        printMilliseconds(name, stopwatch.seconds());
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const PrivateProfile profile;
    return runBenchmark(argc, argv, "bench-window_stop FILE [K]", [](const Arguments& arguments) {
        for (const Stage stage : {Stage::Reading, Stage::Cleaning, Stage::Vectors, Stage::Expanding,
                                  Stage::Choosing, Stage::Fitting})
            measureStop(arguments, stage);
        for (const Stage stage : {Stage::Fitting, Stage::Placing})
            measureStop(arguments, stage, true);
    });
}
