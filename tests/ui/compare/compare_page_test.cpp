#include "core/project/project_file.h"
#include "tests/support/planted_runs.h"
#include "tests/support/test_registry.h"
#include "ui/compare/compare_page.h"
#include "ui/compare/run_choices.h"
#include "ui/session/edits.h"
#include "ui/widgets/computed_table.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QTemporaryDir>

using namespace leaven;

namespace {

struct CompareFixture {
    CompareFixture()
    {
        session.open(test::PlantedTopics().dataset(), test::plantedSettings());
        page.show();
        addRun(4);
    }

    void addRun(int topics)
    {
        session.addRun(session.pipeline()->fit(test::plantedSettings("none", topics)));
    }
    QString choice() const
    {
        return page.findChild<QComboBox*>("runA")->currentText().left(1) +
               page.findChild<QComboBox*>("runB")->currentText().left(1);
    }

    Session session;
    ComparePage page{session};
    ComputedTable* pairs = page.findChild<ComputedTable*>("matchedTopics");
    ComputedTable* moved = page.findChild<ComputedTable*>("movedTexts");
};

} // namespace

class ComparePageTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTopicsAndListsTheTextsThatMoved()
    {
        CompareFixture fixture;
        const QAbstractItemModelTester tester(fixture.pairs->model());
        QVERIFY(!fixture.pairs->isVisible());
        fixture.addRun(3);
        QTRY_COMPARE(fixture.pairs->model()->rowCount(), 4);
        const QModelIndex leftOver = fixture.pairs->model()->index(3, 0);
        QCOMPARE(leftOver.siblingAtColumn(2).data().toString(), "no match");
        const TopicId topic = leftOver.data(TopicRole).toInt();

        fixture.pairs->sortByColumn(2, Qt::AscendingOrder);
        fixture.pairs->selectRow(0);
        QCOMPARE(fixture.moved->model()->rowCount(),
                 int(fixture.session.project().runs[0].topics->list[topic].rows));
        QCOMPARE(fixture.moved->model()->index(0, 1).data(TopicRole).toInt(), topic);

        renameTopic(fixture.session, 0, "=<b>mine");
        QTRY_VERIFY(fixture.pairs->spreadsheetText(false).contains("'=<b>mine"));
    }

    void choicesFollowTheHistory()
    {
        CompareFixture fixture;
        fixture.addRun(3);
        fixture.addRun(5);
        QCOMPARE(fixture.choice(), "23");
        fixture.page.findChild<QComboBox*>("runA")->setCurrentIndex(0);
        fixture.session.removeRun(1);
        QCOMPARE(fixture.choice(), "12");
        QTRY_COMPARE(fixture.pairs->model()->rowCount(), 5);
        fixture.session.open(Project());
        QCOMPARE(fixture.pairs->model()->rowCount(), 0);
    }

    void givesPurityAgainstAProjectOfLongDocuments()
    {
        const auto run = test::fitPlanted(test::plantedSettings(), test::PlantedTopics(4, 100, 60, 5));
        const QTemporaryDir folder;
        saveProject({run->dataset, run->settings, {{run, {}, run->topics}}},
                    folder.filePath("long.leaven").toStdString());
        CompareFixture fixture;
        fixture.page.findChild<RunChoices*>()->addProject(folder.filePath("long.leaven"));
        QTRY_COMPARE(fixture.pairs->model()->rowCount(), 4);
        QVERIFY(fixture.page.findChild<QLabel*>("comparisonSummary")
                    ->text()
                    .startsWith("Shared words (purity): 9"));
        QCOMPARE(fixture.moved->model()->rowCount(), 0);
    }
};

LEAVEN_TEST(ComparePageTest)
#include "compare_page_test.moc"
