// How responsive the real window is, through a whole analysis with the default method.
//
//     bench-window FILE [K]
//
// FILE is a corpus, or a project that saves importing and fitting. It needs a display.
#include "tests/bench/window_timing.h"
#include "tests/ui/window/window_steps.h"
#include "ui/explore/topic_model.h"
#include "ui/session/edits.h"

#include <QDirIterator>
#include <QProcess>
#include <QScrollBar>
#include <QSlider>
#include <QTabWidget>

using namespace leaven;
using namespace leaven::bench;
using namespace leaven::test;

namespace {

/// Watching is measured over several fits, which a larger corpus makes too long.
constexpr std::size_t mostWatchedRows = 20'000;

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
        slowest = std::max(slowest, secondsOf([&] {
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
    for (const char* text : {"e", "th", "google glass", "+market", "zzzz", ""}) {
        slowest = std::max(slowest, secondsOf([&] {
                               driver.find<QLineEdit>("search").setText(text);
                               QCoreApplication::processEvents();
                               waitUntil([&] { return !driver.textModel().isSearching(); });
                               driver.texts().viewport()->repaint();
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

void showDialog(WindowDriver& driver, const char* action)
{
    driver.trigger(action);
    auto& dialog = driver.find<QDialog>();
    waitUntil([&] {
        return std::ranges::all_of(dialog.findChildren<QTableView*>(),
                                   [](const QTableView* table) { return table->model()->rowCount() > 0; });
    });
    letPass(0.1);
    dialog.reject();
}

void measureSetUp(WindowDriver& driver)
{
    printStall("the cleaning dialog", [&] { showDialog(driver, "cleaning"); });
    printStall("the columns dialog", [&] { showDialog(driver, "columns"); });
    double seconds = 0;
    printStall("moving S", [&] { seconds = followScale(driver); });
    printMilliseconds("rows on screen follow S", seconds);
    driver.session.changeSettings([](Settings& settings) { settings.expansion.scale.reset(); });
}

void measureRunning(WindowDriver& driver)
{
    printStall("a run and its result, scrolling", [&] {
        printMilliseconds("Run until the first topics show", secondsOf([&] {
                              driver.click("run");
                              waitUntil([&] { return driver.topics().model()->rowCount() > 0; });
                          }));
        scrollTexts(driver);
        driver.waitForRun();
    });
}

void measureExploring(WindowDriver& driver)
{
    double seconds = 0;
    printStall("scrolling", [&] { scrollTexts(driver); });
    printStall("searching", [&] { seconds = searchTexts(driver); });
    printMilliseconds("slowest search, while the checks run", seconds);
    printStall("sorting", [&] { sortTexts(driver); });
    printStall("selecting", [&] {
        for (int row = 0; row < 3; ++row) {
            WindowDriver::clickCell(driver.topics(), row, TopicModel::NameColumn);
            driver.waitForTexts();
            WindowDriver::clickCell(driver.texts(), row, DocumentModel::OriginalColumn);
        }
        driver.session.selectTopic(noTopic);
        driver.waitForTexts();
        driver.texts().selectAll();
        letPass(0.1);
        driver.texts().clearSelection();
    });
    auto& tabs = driver.find<QTabWidget>("tabs");
    for (int tab = tabs.count() - 1; tab >= 0; --tab) {
        if (tabs.isTabVisible(tab))
            printStall("the " + tabs.tabText(tab).toStdString() + " tab", [&] {
                tabs.setCurrentIndex(tab);
                letPass(0.7);
            });
    }
}

void measureEditing(WindowDriver& driver)
{
    Session& session = driver.session;
    const auto edit = [&](const char* name, const std::function<void()>& change) {
        printStall(name, [&] {
            const auto before = session.currentRun()->topics;
            change();
            waitUntil([&] { return session.currentRun()->topics != before; });
            driver.waitForTexts();
        });
    };
    edit("renaming", [&] { renameTopic(session, 0, "Mine"); });
    edit("merging", [&] { mergeTopics(session, {1}, 0); });
    edit("undoing", [&] { session.undoStack().undo(); });
    printStall("the recovery copy", [&] {
        const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
        waitUntil([&] {
            return QDirIterator(folder, {"*.leaven"}, QDir::Files, QDirIterator::Subdirectories).hasNext();
        });
    });
}

void measureFiles(WindowDriver& driver)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("project.leaven");
    ProjectFiles& files = driver.window.files();
    const double fitSeconds = driver.session.currentRun()->run->seconds.total;
    DialogAnswers answers;
    answers.choose(path);
    driver.trigger("saveAs");
    printStall("saving", [&] { waitUntil([&] { return !files.saving().isRunning(); }); });
    printStall("closing the project", [&] { driver.trigger("newProject"); });
    waitForWorkers();
    double seconds = 0;
    printStall("opening the project", [&] {
        seconds = secondsOf([&] {
            files.open(path);
            waitUntil([&] { return driver.textModel().rowCount() > 0; });
            driver.window.repaint();
        });
    });
    printMilliseconds("open the project, until its texts and topics show", seconds);
    printFigure("time to fit over time to open", fitSeconds / seconds, "times");
}

/// The same sweeps in the window, with its chart and live words, and with nobody watching; the best of three.
void measureWatching(WindowDriver& driver, const Settings& settings)
{
    Session& session = driver.session;
    session.setSettings(settings);
    driver.waitForTexts();
    const auto sampling = [](const Run& run) {
        return run.seconds.total - run.seconds.read - run.seconds.vectors - run.seconds.expand;
    };
    double watched = 1e9;
    double alone = 1e9;
    for (int round = 0; round < 3; ++round) {
        driver.click("run");
        driver.waitForRun();
        const auto run = session.currentRun()->run;
        watched = std::min(watched, sampling(*run));
        session.removeRun(session.project().currentRun);
        waitForWorkers();
        alone = std::min(alone, sampling(*session.pipeline()->fit(settings)));
    }
    printFigure("cost of watching " + describeMethod(settings), 100 * (1 - alone / watched), "%");
}

void measureLaunch()
{
    QProcess child;
    printMilliseconds("launch until the window is painted", secondsOf([&] {
                          child.start(QApplication::applicationFilePath(), {"--launch"});
                          child.waitForReadyRead();
                      }));
    child.waitForFinished();
}

void measureWindow(const Arguments& arguments)
{
    measureLaunch();
    WindowDriver driver;
    Session& session = driver.session;
    printStall("importing and cleaning", [&] {
        driver.window.files().open(QString::fromStdU16String(arguments.file.u16string()));
        driver.waitForTexts();
    });
    session.changeSettings([&](Settings& settings) { settings.model.topics = arguments.topics; });
    measureSetUp(driver);
    if (session.currentRun() == nullptr)
        measureRunning(driver);
    measureExploring(driver);
    measureEditing(driver);
    measureFiles(driver);
    if (session.dataset()->rowCount() > mostWatchedRows)
        return;
    session.removeRun(0);
    Settings settings = session.settings();
    measureWatching(driver, settings);
    settings.expansion.method = "cofe";
    settings.model.method = "lda";
    settings.model.iterations = 200;
    measureWatching(driver, settings);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const PrivateProfile profile;
    if (QApplication::arguments().value(1) != "--launch")
        return runBenchmark(argc, argv, "bench-window FILE [K]", measureWindow);
    WindowDriver driver;
    driver.window.repaint();
    std::puts("ready");
    return std::fflush(stdout);
}
