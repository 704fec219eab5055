#include "tests/support/test_registry.h"
#include "tests/ui/window/window_steps.h"
#include "ui/session/edits.h"
#include "ui/window/recent_files.h"
#include "ui/window/recovery.h"

#include <QClipboard>
#include <QDirIterator>
#include <QMimeData>

namespace leaven::test {

class ProjectFilesTest : public QObject {
    Q_OBJECT

    static QString recoveryCopy()
    {
        QDirIterator files(Recovery::rootFolder(), {"*.leaven"}, QDir::Files, QDirIterator::Subdirectories);
        return files.hasNext() ? files.next() : QString();
    }

    std::unique_ptr<PrivateProfile> m_profile;

private Q_SLOTS:
    void init() { m_profile = std::make_unique<PrivateProfile>(); }
    void cleanup() { m_profile.reset(); }

    void aBadFileLeavesTheWorkAsItWas()
    {
        WindowDriver driver;
        DialogAnswers answers;
        QVERIFY(fitThreeSubjects(driver, m_profile->path("tickets.csv")));
        QVERIFY(writeContent(m_profile->path("broken.leaven"), "This is no project."));
        answers.press(QMessageBox::Discard);
        answers.press(QMessageBox::Ok);
        driver.window.files().open(m_profile->path("broken.leaven"));
        QVERIFY(answers.waitUntilGiven());
        QVERIFY(answers.lastMessage.contains("broken.leaven"));
        QCOMPARE(driver.topics().model()->rowCount(), 3);
        QVERIFY(driver.window.isWindowModified());
    }

    void opensWhatIsDroppedOrPasted()
    {
        WindowDriver driver;
        const QString path = m_profile->path("tickets.csv");
        QVERIFY(writeContent(path, threeSubjectsCsv()));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window, &enter);
        QApplication::sendEvent(&driver.window, &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QVERIFY(driver.waitForTexts());
        QCOMPARE(recentFiles(), QStringList{path});

        QApplication::clipboard()->setText("the parcel is late\nmy parcel came late\na late parcel again\n");
        driver.trigger("paste");
        QVERIFY(waitUntil([&] { return driver.waitForTexts() && driver.textModel().rowCount() == 3; }));
    }

    void asksBeforeClosing()
    {
        WindowDriver driver;
        DialogAnswers answers;
        QVERIFY(fitThreeSubjects(driver, m_profile->path("tickets.csv")));
        answers.press(QMessageBox::Cancel);
        QVERIFY(!driver.window.close());

        answers.press(QMessageBox::Save);
        answers.choose(m_profile->path("kept"));
        driver.window.close();
        QVERIFY(waitUntil([&] { return !driver.window.isVisible(); }));
        QVERIFY(QFile::exists(m_profile->path("kept.leaven")));
    }

    void offersTheWorkThatACrashLeft()
    {
        const QString left = Recovery::rootFolder() + "/crashed";
        {
            WindowDriver driver;
            QVERIFY(fitThreeSubjects(driver, m_profile->path("tickets.csv")));
            renameTopic(driver.session, 1, "Unsaved");
            // The first copy may be from before the renaming.
            QVERIFY(waitUntil([] { return contentOf(recoveryCopy()).contains("Unsaved"); }));
            // The copy of a window that is still open is its own.
            QVERIFY(WindowDriver().find<Recovery>().isHidden());
            const QString copy = recoveryCopy();
            QVERIFY(QDir().mkpath(left));
            QVERIFY(QFile::copy(copy, left + '/' + QFileInfo(copy).fileName()));
        }
        waitForWorkers();
        QCOMPARE(QDir(Recovery::rootFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 QStringList{"crashed"});
        // An offer that is passed over stands for the next time.
        QVERIFY(WindowDriver().find<Recovery>().text().contains("tickets"));

        WindowDriver driver;
        DialogAnswers answers;
        driver.click("restoreWork");
        QVERIFY(driver.waitForTexts());
        QCOMPARE(driver.session.currentRun()->topics->list[1].name, "Unsaved");
        QVERIFY(driver.window.isWindowModified());
        answers.choose(m_profile->path("kept"));
        driver.trigger("save");
        QVERIFY(waitUntil([&] { return !QFile::exists(left); }));
    }
};

LEAVEN_TEST(ProjectFilesTest)

} // namespace leaven::test

#include "project_files_test.moc"
