#include "tests/support/fitted_record.h"
#include "tests/support/test_registry.h"
#include "ui/overview/bar_view.h"
#include "ui/overview/topic_size_table.h"
#include "ui/session/edits.h"
#include "ui/session/session.h"
#include "ui/trends/breakdown_model.h"
#include "ui/trends/trend_view.h"
#include "ui/trends/trends_page.h"

#include <QAbstractItemModelTester>
#include <QComboBox>

using namespace leaven;

class TrendsPageTest : public QObject {
    Q_OBJECT

    static void openRecord(Session& session, const RunRecord& record)
    {
        session.open(Project{record.run->dataset, record.run->settings, {record}});
    }

private slots:
    void chartsAndNumbersFollowTheChoice()
    {
        Session session;
        const RunRecord record = test::fittedRecord();
        openRecord(session, record);
        TrendsPage page(session);
        page.resize(960, 600);
        page.show();
        auto* table = page.findChild<TopicSizeTable*>();
        auto* lines = page.findChild<TrendView*>();
        BreakdownModel* periods = page.findChildren<BreakdownModel*>().front();
        const QAbstractItemModelTester tester(periods);
        QTRY_COMPARE(table->chosenTopics().size(), 3U);

        session.selectTopic(2);
        QCOMPARE(table->chosenTopics(), std::vector<TopicId>{2});
        page.findChild<QComboBox*>()->setCurrentText("By month");
        QTRY_COMPARE(periods->rowCount(), 12);
        std::size_t texts = 0;
        for (int row = 0; row < periods->rowCount(); ++row)
            texts += periods->index(row, BreakdownModel::TextsColumn).data(CopyRole).toUInt();
        QCOMPARE(texts, record.topics->list[2].rows);

        renameTopic(session, 2, "Renamed");
        QTRY_VERIFY(lines->describe({0, 0}).contains("Renamed"));
        QVERIFY(lines->describe({0, 0}).startsWith("Jan 2024"));
        QVERIFY(page.findChild<BarView*>()->describe({50, 15}).contains("Renamed"));

        const QImage oneTopic = lines->grab().toImage();
        table->selectAll();
        QCOMPARE(periods->rowCount(), 12 * 6);
        QVERIFY(lines->grab().toImage() != oneTopic);

        // A run with fewer topics, while a higher number is chosen.
        session.addRun(test::fittedRecord(test::quickSettings("none", "lda", 2), record.run->dataset).run);
        QTRY_COMPARE(periods->rowCount(), 12 * 2);
    }

    void withoutDatesOrGroupsItShowsAHint()
    {
        Session session;
        TrendsPage page(session);
        page.show();
        const Dataset sample = sampleDataset();
        const auto plain =
            std::make_shared<const Dataset>(makeDataset("plain", {{sample.table.columns[0]}}, {}));
        openRecord(session, test::fittedRecord(test::quickSettings(), plain));
        QVERIFY(!page.findChild<TopicSizeTable*>()->isVisible());
        openRecord(session, test::fittedRecord());
        QVERIFY(page.findChild<TopicSizeTable*>()->isVisible());
    }
};

LEAVEN_TEST(TrendsPageTest)
#include "trends_page_test.moc"
