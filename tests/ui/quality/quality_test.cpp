#include "tests/support/planted_runs.h"
#include "tests/support/test_registry.h"
#include "ui/quality/assessor.h"
#include "ui/quality/quality_page.h"
#include "ui/quality/verdict_strip.h"
#include "ui/session/edits.h"
#include "ui/widgets/computed_table.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QToolButton>

#include <fstream>

using namespace leaven;

namespace {

constexpr int checksTimeout = 60'000;

struct QualityFixture {
    explicit QualityFixture(const std::string& expansion)
    {
        session.open(test::PlantedTopics().dataset(), test::plantedSettings(expansion));
        session.addRun(session.pipeline()->fit(session.settings()));
    }

    bool finishChecks()
    {
        return QTest::qWaitFor([this] { return !Assessor::of(session).step(); }, checksTimeout);
    }
    const Assessment& assessment() const { return session.currentRun()->assessment; }

    Session session;
    VerdictStrip strip{session};
    QualityPage page{session};
};

} // namespace

class QualityTest : public QObject {
    Q_OBJECT

private slots:
    void checksFollowARunAndAreShown()
    {
        QualityFixture fixture("cofe");
        auto* topics = fixture.page.findChild<ComputedTable*>("topicMeasures");
        const QAbstractItemModelTester tester(topics->model());
        QVERIFY(fixture.finishChecks());
        const QString strip = fixture.strip.findChild<QLabel*>("verdict")->text();
        QVERIFY(
            strip.startsWith(QString::fromStdString(describeVerdict(fixture.assessment().verdict.value()))));
        QVERIFY(strip.endsWith("Stable topics: 4 of 4."));
        QVERIFY(fixture.page.findChild<ComputedTable*>("runMeasures")
                    ->spreadsheetText(false)
                    .contains("Macro-F1"));
        QCOMPARE(topics->model()->index(0, 1).data().toString(),
                 QString("%1 of 10").arg(fixture.assessment().stability->found[0]));
        QTRY_COMPARE(fixture.page.findChild<ComputedTable*>("addedWords")->model()->rowCount(), 5);

        mergeTopics(fixture.session, {0, 1}, 0);
        QTRY_COMPARE(topics->model()->rowCount(), 3);
        QCOMPARE(topics->model()->index(0, 1).data().toString(), "–");
    }

    void checksGiveWayToAFitAndFollowTheNewRun()
    {
        QualityFixture fixture("cofe");
        fixture.session.setSettings(test::plantedSettings("none", 3));
        fixture.session.startRun();
        QVERIFY(!Assessor::of(fixture.session).step());
        QTRY_COMPARE_WITH_TIMEOUT(fixture.session.project().runs.size(), 2U, checksTimeout);
        QVERIFY(fixture.finishChecks());
        QVERIFY(!fixture.assessment().verdict);
        QCOMPARE(fixture.assessment().stability.value().found.size(), 3U);
        QVERIFY(!fixture.session.project().runs[0].assessment.stability);

        fixture.session.setCurrentRun(0);
        QVERIFY(fixture.finishChecks());
        QCOMPARE(fixture.assessment().stability.value().found.size(), 4U);
    }

    void checksStopAndResume()
    {
        QualityFixture fixture("none");
        auto* stop = fixture.strip.findChild<QToolButton*>("stopChecks");
        stop->click();
        QVERIFY(!Assessor::of(fixture.session).step() && !fixture.assessment().stability);
        stop->click();
        QVERIFY(fixture.finishChecks());
        QVERIFY(fixture.assessment().stability);
    }

    void harmOffersARunWithoutExpansion()
    {
        QualityFixture fixture("cofe");
        Assessor::of(fixture.session).setStopped(true);
        auto* retry = fixture.strip.findChild<QToolButton*>("runWithoutExpansion");
        QVERIFY(retry->isHidden());
        fixture.session.setAssessment(fixture.session.currentRun()->run.get(),
                                      {.verdict = Verdict{Verdict::Outcome::Hurt, -0.2}});
        QVERIFY(!retry->isHidden());
        retry->click();
        QTRY_COMPARE_WITH_TIMEOUT(fixture.session.currentRun()->run->settings.expansion.method, "none",
                                  checksTimeout);
    }

    void referenceCorpusIsUsedOrRefusedWithNothingLost()
    {
        QualityFixture fixture("none");
        QVERIFY(fixture.finishChecks());
        const double own = fixture.assessment().metrics->mean.npmi;
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("<b>.txt").toStdString();
        Assessor& assessor = Assessor::of(fixture.session);

        const QSignalSpy failures(&fixture.session, &Session::failed);
        assessor.setReference(path);
        QVERIFY(fixture.finishChecks());
        QCOMPARE(failures.size(), 1);
        QCOMPARE(fixture.assessment().metrics->mean.npmi, own);

        std::ofstream(path) << "zqaaa zqaae\nother words\n";
        assessor.setReference(path);
        QVERIFY(fixture.finishChecks());
        QVERIFY(fixture.page.findChild<QLabel*>("reference")
                    ->text()
                    .endsWith("<b>.txt. Top words that it lacks: 38"));
        QVERIFY(fixture.assessment().metrics->macroF1);

        assessor.setReference({});
        QVERIFY(fixture.finishChecks());
        QCOMPARE(fixture.assessment().metrics->mean.npmi, own);
    }

    void closingTheProjectEndsTheChecks()
    {
        QualityFixture fixture("cofe");
        fixture.session.open(Project());
        QVERIFY(!Assessor::of(fixture.session).step());
        QVERIFY(fixture.strip.isHidden());
        QCOMPARE(fixture.page.findChild<ComputedTable*>("topicMeasures")->model()->rowCount(), 0);
    }
};

LEAVEN_TEST(QualityTest)
#include "quality_test.moc"
