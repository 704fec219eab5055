// Takes the manual's pictures from the real window, on the samples: bench-window_screenshots docs/images
#include "tests/ui/teaching/class_driver.h"
#include "ui/explore/topic_model.h"
#include "ui/teaching/token_board.h"

#include <QTabWidget>

#include <cstdio>

using namespace leaven;
using namespace leaven::test;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (argc != 2) {
        std::fputs("Usage: bench-window_screenshots FOLDER\n", stderr);
        return 2;
    }
    const QDir folder(QApplication::arguments().at(1));
    const PrivateProfile profile;
    setAppearance(Appearance::Light);
    ClassDriver driver;
    driver.window.resize(1440, 820);
    bool saved = folder.mkpath(".");
    const auto take = [&](const QString& name) {
        // A panel's background request may lead to another.
        for (int round = 0; round < 3; ++round) {
            QTest::qWait(100);
            if (driver.session.fit().state() == FitRunner::State::Idle)
                waitForWorkers();
        }
        QTest::qWait(100);
        saved = driver.window.grab().save(folder.filePath(name + ".png")) && saved;
    };

    driver.click("sample");
    driver.waitForTexts();
    WindowDriver::clickCell(driver.texts(), 3, DocumentModel::OriginalColumn);
    take("set-up");

    driver.click("run");
    driver.waitForRun();
    waitUntil([&] { return driver.session.currentRun()->assessment.stability.has_value(); }, 30'000);
    WindowDriver::clickCell(driver.topics(), 0, TopicModel::NameColumn);
    driver.waitForTexts();
    WindowDriver::clickCell(driver.texts(), 3, DocumentModel::OriginalColumn);
    take("window");
    setAppearance(Appearance::Dark);
    take("window-dark");
    setAppearance(Appearance::Light);

    auto& tabs = driver.find<QTabWidget>("tabs");
    for (int index = 0; index < tabs.count(); ++index) {
        if (const QString name = tabs.tabText(index).toLower(); name == "overview" || name == "trends") {
            tabs.setCurrentIndex(index);
            take(name);
        }
    }

    driver.session.open(Project());
    driver.trigger("presentation");
    driver.window.resize(1280, 720);
    driver.openSample("toySample");
    driver.showView(ClassDriver::SparsityTab);
    take("learn-sparsity");
    driver.showView(ClassDriver::StepTab);
    driver.click("walkSweep");
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space})
        QTest::keyClick(&driver.find<TokenBoard>(), key);
    take("learn-step");
    return saved ? 0 : 1;
}
