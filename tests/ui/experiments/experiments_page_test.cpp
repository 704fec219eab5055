#include "tests/support/planted_runs.h"
#include "tests/support/test_registry.h"
#include "ui/experiments/experiments_page.h"
#include "ui/experiments/sweep_chart.h"
#include "ui/session/session.h"
#include "ui/widgets/computed_table.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace leaven;

namespace {

constexpr int sweepTimeout = 60'000;

struct ExperimentsFixture {
    ExperimentsFixture()
    {
        Settings settings = test::plantedSettings("cofe");
        settings.model.iterations = 15;
        session.open(test::PlantedTopics(4, 150).dataset(), settings);
        page.findChild<QLineEdit*>("gridScales")->setText("2, 3");
        page.findChild<QSpinBox*>("gridSeeds")->setValue(2);
        page.resize(900, 600);
        page.show();
    }

    bool waitForRuns(std::size_t count)
    {
        return QTest::qWaitFor([&] { return chart->dots().size() == count && run->isVisible(); },
                               sweepTimeout);
    }

    /// Half of a sweep on other texts, as a cluster would leave it.
    void openHalfSweep()
    {
        const SweepGrid grid{session.settings(), {"cofe"}, {2, 3}, {"lda"}, {4}, {7, 8}};
        runSweep(test::PlantedTopics(4, 160).dataset(), grid, folder.path().toStdString(), {1, 2});
        page.openFolder(folder.path());
    }

    ~ExperimentsFixture() { waitForWorkers(); }

    QTemporaryDir folder;
    Session session;
    ExperimentsPage page{session};
    SweepChart* chart = page.findChild<SweepChart*>();
    QPushButton* run = page.findChild<QPushButton*>("runGrid");
};

} // namespace

class ExperimentsPageTest : public QObject {
    Q_OBJECT

private slots:
    void formCountsRunsAndRefusesBadLists()
    {
        ExperimentsFixture fixture;
        const auto* status = fixture.page.findChild<QLabel*>("gridStatus");
        QCOMPARE(status->text(), "Runs in this grid: 6.");
        for (const char* bad : {"2, x", "50"}) {
            fixture.page.findChild<QLineEdit*>("gridScales")->setText(bad);
            QVERIFY(!fixture.run->isEnabled());
            QVERIFY(status->text().contains(QString(bad).right(1)));
        }
    }

    void methodsAreTickedFromTheKeyboard()
    {
        const ExperimentsFixture fixture;
        const auto* models = fixture.page.findChild<QPushButton*>("gridModels");
        models->menu()->popup({});
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Space})
            QTest::keyClick(models->menu(), key);
        QVERIFY(models->menu()->isVisible());
        QCOMPARE(models->text(), "LDA, NMF");
        models->menu()->close();
    }

    void formFollowsTheSetUpUntilItIsEdited()
    {
        ExperimentsFixture fixture;
        const ExperimentsPage untouched(fixture.session);
        fixture.session.changeSettings([](Settings& settings) { settings.model.topics = 9; });
        QCOMPARE(untouched.findChild<QLineEdit*>("gridTopics")->text(), "9");
        QCOMPARE(fixture.page.findChild<QLineEdit*>("gridTopics")->text(), "4");
    }

    void choosesTheNumberOfTopicsWithNoComplaint()
    {
        ExperimentsFixture fixture;
        QSignalSpy failures(&fixture.session, &Session::failed);
        fixture.page.findChild<QLineEdit*>("gridTopics")->clear();
        fixture.page.runIn(fixture.folder.path());
        QVERIFY(fixture.waitForRuns(6));
        QCOMPARE(failures.count(), 0);
    }

    void runsAGridAndOpensAClickedPoint()
    {
        ExperimentsFixture fixture;
        fixture.page.runIn(fixture.folder.path());
        QVERIFY(fixture.waitForRuns(6));
        QVERIFY(QFile::exists(fixture.folder.filePath("planted-sweep/results.csv")));
        QCOMPARE(fixture.page.findChild<ComputedTable*>("sweepSettings")->model()->rowCount(), 3);
        QVERIFY(fixture.page.findChild<ComputedTable*>("sweepTests")
                    ->spreadsheetText(false)
                    .contains("Too few pairs"));
        QVERIFY(!fixture.chart->grab().isNull());

        const SweepChart::Dot dot = fixture.chart->dots().back();
        const QSignalSpy explored(&fixture.session, &Session::exploreRequested);
        for (const int clicks : {1, 2}) {
            QTest::mouseClick(fixture.chart, Qt::LeftButton, {}, dot.place.toPoint());
            QTRY_COMPARE(explored.size(), clicks);
            QTRY_VERIFY_WITH_TIMEOUT(fixture.session.fit().state() == FitRunner::State::Idle, sweepTimeout);
            QCOMPARE(fixture.session.project().runs.size(), 1U);
        }
        const Run& opened = *fixture.session.currentRun()->run;
        QCOMPARE(opened.settings.model.seed, dot.run->settings.model.seed);
        QCOMPARE(measureRun(opened).mean.npmi, *dot.run->score("npmi"));
    }

    void stopsAndRunsOn()
    {
        ExperimentsFixture fixture;
        fixture.page.runIn(fixture.folder.path());
        fixture.page.findChild<QPushButton*>("stopGrid")->click();
        QVERIFY(fixture.run->isVisible());
        fixture.run->click();
        QVERIFY(fixture.waitForRuns(6));
    }

    void resumesAnOpenedFolderOnItsOwnTexts()
    {
        ExperimentsFixture fixture;
        fixture.openHalfSweep();
        QVERIFY(fixture.waitForRuns(3));
        QCOMPARE(fixture.run->text(), "Resume");
        fixture.run->click();
        QVERIFY(fixture.waitForRuns(6));
        QCOMPARE(fixture.chart->dots().back().run->settings.model.seed, 8U);
    }

    void asksBeforeAPointReplacesTheProject()
    {
        ExperimentsFixture fixture;
        fixture.openHalfSweep();
        QVERIFY(fixture.waitForRuns(3));
        QTest::mouseClick(fixture.chart, Qt::LeftButton, {}, fixture.chart->dots().back().place.toPoint());
        QTRY_VERIFY(fixture.page.findChild<QMessageBox*>());
        QCOMPARE(fixture.session.dataset()->rowCount(), 150U);
        fixture.page.findChild<QMessageBox*>()->button(QMessageBox::Open)->click();
        QTRY_VERIFY_WITH_TIMEOUT(fixture.session.currentRun(), sweepTimeout);
        QCOMPARE(fixture.session.dataset()->rowCount(), 160U);
        QCOMPARE(fixture.chart->dots().size(), 3U);
    }

    void folderWithoutASweepIsReported()
    {
        ExperimentsFixture fixture;
        const QSignalSpy failures(&fixture.session, &Session::failed);
        fixture.page.openFolder(fixture.folder.path());
        QTRY_COMPARE(failures.size(), 1);
        QVERIFY(failures[0][0].toString().contains("holds no sweep"));
    }
};

LEAVEN_TEST(ExperimentsPageTest)
#include "experiments_page_test.moc"
