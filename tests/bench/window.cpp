// How responsive the real window is: bench-window DATA_FOLDER, which holds headlines.tsv.gz and snippets.tsv.
#include "core/base/stopwatch.h"
#include "tests/ui/window/window_driver.h"
#include "ui/explore/topic_model.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QProcess>
#include <QScrollBar>
#include <QSlider>

#include <cstdio>

using namespace leaven;
using namespace leaven::test;

namespace {

void print(const QString& what, double seconds)
{
    std::printf("%-58s %7.0f ms\n", qPrintable(what), 1000 * seconds);
    std::fflush(stdout);
}

template <typename Work>
double timeOf(const Work& work)
{
    const Stopwatch stopwatch;
    work();
    return stopwatch.seconds();
}

/// QTest::qWait() sleeps, which would count as a stall.
void letPass(double seconds)
{
    const Stopwatch stopwatch;
    waitUntil([&] { return stopwatch.seconds() > seconds; });
}

/// Prints the longest wait of a 1 ms timer on the GUI thread while `work` runs.
template <typename Work>
void printStall(const QString& during, const Work& work)
{
    double longest = 0;
    Stopwatch sinceBeat;
    const auto beat = [&] { longest = std::max(longest, std::exchange(sinceBeat, {}).seconds()); };
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heart, &QTimer::timeout, beat);
    heart.start(1);
    work();
    letPass(0.1);
    print("Longest stall: " + during, longest);
}

void scrollTexts(WindowDriver& driver)
{
    QScrollBar* bar = driver.texts().verticalScrollBar();
    for (int frame = 0; frame < 100; ++frame) {
        bar->setValue(frame < 50 ? 3 * frame : bar->maximum() / 50 * (frame - 49));
        letPass(0.016);
    }
    bar->setValue(0);
}

/// The slowest of several moves, until every row on screen has the words for the new S.
double followScale(WindowDriver& driver)
{
    const int visible = driver.texts().rowAt(driver.texts().viewport()->height() - 1) + 1;
    const Prepared stages = driver.session.prepared();
    Documents documents;
    for (int row = 0; row < visible; ++row)
        documents.append(stages.corpus->documents[driver.textModel().inputRow(row)]);
    double slowest = 0;
    for (const int scale : {2, 20, 3, 12, 5}) {
        const AddedWords added = stages.expander->expand(documents, scale);
        const auto isShown = [&] {
            for (int row = 0; row < visible; ++row) {
                const QModelIndex cell = driver.textModel().index(row, DocumentModel::ExpandedColumn);
                if (std::size_t(cell.data(WordsRole).value<ShownWords>().size()) !=
                    documents.length(row) + added.length(row))
                    return false;
            }
            return true;
        };
        auto& slider = driver.find<QSlider>("scale");
        slowest = std::max(slowest, timeOf([&] {
                               slider.setValue(scale * slider.pageStep());
                               waitUntil(isShown);
                               driver.texts().viewport()->repaint();
                           }));
    }
    return slowest;
}

double searchTexts(WindowDriver& driver)
{
    double slowest = 0;
    for (const char* text : {"g", "goo", "google glass", "zzzz", ""}) {
        slowest = std::max(slowest, timeOf([&] {
                               driver.find<QLineEdit>("search").setText(text);
                               QCoreApplication::processEvents();
                               waitUntil([&] { return !driver.textModel().isSearching(); });
                           }));
    }
    return slowest;
}

void sortTexts(WindowDriver& driver)
{
    for (const int column : {1, 2, 3, -1}) {
        driver.texts().sortByColumn(column, Qt::DescendingOrder);
        driver.waitForTexts();
    }
}

void measureStalls(const QString& path)
{
    WindowDriver driver;
    Session& session = driver.session;
    printStall("loading, cleaning and learning the expansion", [&] {
        driver.window.files().open(path);
        driver.waitForTexts();
    });
    double seconds = 0;
    printStall("moving S", [&] { seconds = followScale(driver); });
    print("Rows on screen follow S", seconds);
    printStall("scrolling", [&] { scrollTexts(driver); });
    session.changeSettings([](Settings& settings) { settings.expansion.scale.reset(); });
    printStall("a run, scrolling as it samples", [&] {
        driver.click("run");
        waitUntil([&] { return session.fit().live().done > 0; });
        scrollTexts(driver);
        driver.waitForRun();
    });
    printStall("a run of DREx + LDA, scrolling", [&] {
        session.changeSettings([](Settings& settings) {
            settings.expansion.method = "drex";
            settings.model = {.method = "lda", .topics = 20, .iterations = 100};
        });
        driver.click("run");
        waitUntil([&] { return session.fit().live().done > 0; });
        scrollTexts(driver);
        driver.waitForRun();
    });
    printStall("searching", [&] { seconds = searchTexts(driver); });
    print("A search is answered", seconds);
    printStall("sorting", [&] { sortTexts(driver); });
    printStall("selecting topics", [&] {
        for (int row = 0; row < 5; ++row) {
            WindowDriver::clickCell(driver.topics(), row, TopicModel::NameColumn);
            driver.waitForTexts();
        }
    });
    printStall("closing the project", [&] { session.open(Project()); });
}

/// From the click until no worker is busy or, while sampling, until the sweeps end and until the model so far
/// is shown.
void measureStop(const QString& path, Stage stage, bool published = false)
{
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
    driver.window.files().open(path);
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
                settings.model.topics = 20;
                settings.model.iterations = stage == Stage::Placing ? 2 : 1000;
            });
        driver.click("run");
        waitUntil([&] {
            const bool there = stage == Stage::Fitting ? session.fit().live().done > 0 : reached;
            return there || session.fit().state() == FitRunner::State::Idle;
        });
    }
    const QString name = QString("Stop: ") + stageName(stage) + (published ? " (DREx + LDA)" : "");
    if (!driver.find<QPushButton>("stop").isEnabled()) {
        std::printf("%-58s too brief\n", qPrintable(name));
        return;
    }
    const Stopwatch stopwatch;
    driver.click("stop");
    if (stage == Stage::Fitting) {
        waitUntil([&] { return placing || session.fit().state() == FitRunner::State::Idle; });
        print(name + ", until sweeps end", stopwatch.seconds());
        driver.waitForRun();
        print(name + ", until shown", stopwatch.seconds());
    } else {
        waitForWorkers();
        print(name, stopwatch.seconds());
    }
}

void measureFirstTopics(const QString& path)
{
    WindowDriver driver;
    driver.window.files().open(path);
    driver.waitForTexts();
    print("Run until the first topics show (snippets)", timeOf([&] {
              driver.click("run");
              waitUntil([&] { return driver.topics().model()->rowCount() > 0; });
          }));
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 2) {
        std::fputs("Usage: bench-window DATA_FOLDER [stalls | stop]\n", stderr);
        return 2;
    }
    const PrivateProfile profile;
    if (arguments[1] == "--launch") {
        WindowDriver driver;
        driver.window.repaint();
        std::puts("ready");
        return std::fflush(stdout);
    }
    const QString headlines = QDir(arguments[1]).filePath("headlines.tsv.gz");
    const QString snippets = QDir(arguments[1]).filePath("snippets.tsv");
    if (!QFile::exists(headlines) || !QFile::exists(snippets)) {
        std::fputs("The folder must hold headlines.tsv.gz and snippets.tsv.\n", stderr);
        return 1;
    }
    if (arguments.value(2) != "stop") {
        QProcess child;
        print("Launch until the window is painted", timeOf([&] {
                  child.start(QApplication::applicationFilePath(), {"--launch"});
                  child.waitForReadyRead();
              }));
        child.waitForFinished();
        measureStalls(headlines);
        waitForWorkers();
        measureFirstTopics(snippets);
    }
    if (arguments.value(2) != "stalls") {
        for (const Stage stage : {Stage::Reading, Stage::Cleaning, Stage::Vectors, Stage::Expanding,
                                  Stage::Choosing, Stage::Fitting}) {
            waitForWorkers();
            measureStop(headlines, stage);
        }
        for (const Stage stage : {Stage::Fitting, Stage::Placing}) {
            waitForWorkers();
            measureStop(headlines, stage, true);
        }
    }
    return 0;
}
