#include "tests/support/test_registry.h"
#include "tests/ui/teaching/class_driver.h"
#include "tests/ui/window/screen_audit.h"
#include "tests/ui/window/window_steps.h"
#include "ui/experiments/experiments_page.h"
#include "ui/explore/topic_model.h"
#include "ui/teaching/large_type.h"
#include "ui/teaching/token_board.h"

#include <QFocusFrame>
#include <QMenu>
#include <QScrollBar>
#include <QSlider>
#include <QSplitter>
#include <QTabWidget>
#include <QTextBrowser>
#include <QToolButton>

namespace leaven::test {

/// Walks through every page and dialog. With LEAVEN_PICTURES set to a folder, it leaves a picture of each
/// there.
class FinishTest : public QObject {
    Q_OBJECT

    static void settle()
    {
        // A panel's background request may lead to another.
        for (int round = 0; round < 3; ++round) {
            waitForWorkers();
            QTest::qWait(5);
        }
    }

    void inspect(QWidget& window, const QString& name, void (*wait)() = settle)
    {
        wait();
        if (const QString folder = qEnvironmentVariable("LEAVEN_PICTURES"); !folder.isEmpty())
            window.grab().save(QString("%1/%2 %3.png").arg(folder, QTest::currentDataTag(), name));
        if (window.width() > m_screen.width() || window.height() > m_screen.height())
            m_faults << QString("%1 needs %2 by %3").arg(name).arg(window.width()).arg(window.height());
        for (const QString& fault : screenFaults(window))
            m_faults << name + ": " + fault;
    }

    /// Each tab, and each tab inside it.
    void inspectTabs(WindowDriver& driver, QTabWidget& tabs, const QString& state)
    {
        for (int index = 0; index < tabs.count(); ++index) {
            if (!tabs.isTabVisible(index))
                continue;
            tabs.setCurrentIndex(index);
            settle();
            const QString name = state + ' ' + tabs.tabText(index).remove('&');
            if (auto* inner = tabs.currentWidget()->findChild<QTabWidget*>(); inner && inner->isVisible())
                inspectTabs(driver, *inner, name);
            else
                inspect(driver.window, name);
        }
        tabs.setCurrentIndex(0);
    }

    void inspectDialog(WindowDriver& driver)
    {
        auto& dialog = driver.find<QDialog>();
        dialog.resize(dialog.sizeHint().expandedTo(m_screen * 0.9).boundedTo(m_screen));
        inspect(dialog, dialog.windowTitle().section(' ', 0, 0));
        dialog.reject();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    std::unique_ptr<PrivateProfile> m_profile;
    QSize m_screen;
    QStringList m_faults;

private Q_SLOTS:
    /// The widest of the usual desktop fonts, whatever this system prefers.
    static void initTestCase() { QApplication::setFont(QFont("DejaVu Sans", 9)); }
    void init() { m_profile = std::make_unique<PrivateProfile>(); }
    void cleanup()
    {
        setLargeType(false);
        m_profile.reset();
    }

    void everyScreenIsWholeNamedAndReachable_data()
    {
        QTest::addColumn<QSize>("screen");
        QTest::addColumn<bool>("presenting");
        QTest::newRow("laptop") << QSize(1280, 690) << false;
        QTest::newRow("full-hd-doubled") << QSize(960, 510) << false;
        QTest::newRow("old-projector") << QSize(1024, 738) << false;
        QTest::newRow("projector") << QSize(1280, 720) << true;
    }

    void everyScreenIsWholeNamedAndReachable()
    {
        QFETCH(const QSize, screen);
        m_screen = screen;
        m_faults.clear();
        WindowDriver driver;
        QFETCH(const bool, presenting);
        if (presenting)
            driver.trigger("presentation");
        driver.window.resize(screen);
        inspect(driver.window, "welcome");

        driver.window.files().openSample();
        QVERIFY(driver.waitForTexts());
        auto& tabs = driver.find<QTabWidget>("tabs");
        inspectTabs(driver, tabs, "empty");
        for (const char* button : {"columns", "cleaning", "seedWords"}) {
            driver.find<QPushButton>(button).click();
            inspectDialog(driver);
        }
        driver.trigger("manual");
        inspectDialog(driver);

        chooseQuickMethod(driver.session, 10);
        driver.find<ExperimentsPage>().runIn(m_profile->path(""));
        for (const char* model : {"lda", "satm"}) {
            driver.session.changeSettings([model](Settings& settings) { settings.model.method = model; });
            driver.trigger("run");
            QVERIFY(driver.waitForRun());
        }
        WindowDriver::clickCell(driver.topics(), 0, TopicModel::NameColumn);
        QVERIFY(driver.waitForTexts());
        WindowDriver::clickCell(driver.texts(), 0, DocumentModel::OriginalColumn);
        driver.find<QToolButton>("advanced").click();
        inspectTabs(driver, tabs, "fitted");
        driver.trigger("step");
        QTRY_VERIFY(!driver.session.fit().live().words.empty());
        inspect(driver.window, "paused", [] { QTest::qWait(5); });
        for (const QString& fault : std::as_const(m_faults))
            qWarning("%s", qPrintable(fault));
        QCOMPARE(m_faults.size(), 0);
    }

    void aProjectorShowsTheWholeToy()
    {
        ClassDriver driver;
        driver.trigger("presentation");
        driver.window.resize(1280, 720);
        QVERIFY(driver.openSample("toySample") && driver.showView(ClassDriver::StepTab));
        const auto& board = driver.find<TokenBoard>();
        QTRY_COMPARE(board.verticalScrollBar()->maximum() + board.horizontalScrollBar()->maximum(), 0);
    }

    void ringsTheFocusOnlyForTheKeyboard()
    {
        WindowDriver driver;
        QVERIFY(fitThreeSubjects(driver, m_profile->path("tickets.csv")));
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        driver.find<QLineEdit>("search").setFocus();
        QTest::keyClick(driver.window.focusWidget(), Qt::Key_Tab);
        const auto& ring = driver.find<QFocusFrame>();
        QVERIFY(ring.isVisible());
        QCOMPARE(ring.widget(), driver.window.focusWidget());
        driver.topics().setFocus(Qt::MouseFocusReason);
        QVERIFY(!ring.isVisible());
    }

    void enterAcceptsTheCleaningAsItStands()
    {
        WindowDriver driver;
        QVERIFY(openThreeSubjects(driver, m_profile->path("tickets.csv")));
        driver.session.changeSettings([](Settings& settings) { settings.cleaning.stemming = true; });
        driver.click("cleaning");
        auto& dialog = driver.find<QDialog>();
        QTRY_COMPARE(QApplication::activeWindow(), &dialog);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
        QVERIFY(driver.session.settings().cleaning.stemming);
    }

    void f1InADialogOpensItsPage()
    {
        WindowDriver driver;
        QVERIFY(openThreeSubjects(driver, m_profile->path("tickets.csv")));
        driver.click("cleaning");
        QTRY_COMPARE(QApplication::activeWindow(), &driver.find<QDialog>());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_F1);
        QTRY_COMPARE(driver.find<QTextBrowser>().source().fileName(), "cleaning.md");
    }

    void sortsATableFromItsMenu()
    {
        WindowDriver driver;
        QVERIFY(fitThreeSubjects(driver, m_profile->path("tickets.csv")));
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(&driver.topics(), &menuKey);
        QMenu* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        menu->findChildren<QMenu*>().last()->actions().at(TopicModel::NameColumn)->trigger();
        menu->close();
        const auto name = [&](int row) {
            return driver.topics().model()->index(row, TopicModel::NameColumn).data().toString();
        };
        QVERIFY(name(0) < name(1) && name(1) < name(2));
    }

    void remembersTheLayout()
    {
        const auto openOverview = [this](WindowDriver& driver) -> QSplitter& {
            fitThreeSubjects(driver, m_profile->path("tickets.csv"));
            driver.find<QTabWidget>("tabs").setCurrentIndex(1);
            settle();
            return driver.find<QSplitter>("overview");
        };
        QList<int> sizes;
        {
            WindowDriver driver;
            QSplitter& splitter = openOverview(driver);
            splitter.setSizes({700, 300});
            Q_EMIT splitter.splitterMoved(700, 1);
            sizes = splitter.sizes();
            driver.find<QToolButton>("advanced").click();
            driver.trigger("setupPanel");
        }
        WindowDriver driver;
        const QSplitter& splitter = openOverview(driver);
        QVERIFY(!driver.find<QSlider>("scale").isVisible());
        driver.trigger("setupPanel");
        settle();
        QVERIFY(std::abs(splitter.sizes().at(0) - sizes[0]) < 15);
        QVERIFY(driver.find<QLineEdit>("iterations").isVisible());
    }
};

LEAVEN_TEST(FinishTest)

} // namespace leaven::test

#include "finish_test.moc"
