#include "tests/support/fitted_record.h"
#include "tests/support/test_registry.h"
#include "ui/charts/save_chart.h"
#include "ui/overview/bar_view.h"
#include "ui/overview/map_view.h"
#include "ui/overview/overview_page.h"
#include "ui/overview/topic_size_table.h"
#include "ui/session/edits.h"
#include "ui/session/session.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace leaven;

class OverviewPageTest : public QObject {
    Q_OBJECT

    static std::optional<QPoint> placeOf(const MapView& map, TopicId topic)
    {
        for (int y = 0; y < map.height(); y += 6) {
            for (int x = 0; x < map.width(); x += 6) {
                if (map.topicAt(QPoint(x, y)) == topic)
                    return QPoint(x, y);
            }
        }
        return {};
    }

private slots:
    void tableAndMapFollowTheSession()
    {
        Session session;
        OverviewPage page(session);
        page.resize(960, 600);
        page.show();
        auto* table = page.findChild<TopicSizeTable*>();
        auto* map = page.findChild<MapView*>();
        QVERIFY(!table->isVisible());

        const RunRecord record = test::fittedRecord();
        session.open(Project{record.run->dataset, record.run->settings, {record}});
        QVERIFY(table->isVisible());
        QCOMPARE(table->model()->rowCount(), 6);
        QCOMPARE(record.topics->list[table->topicAt(0)].rows,
                 std::ranges::max(record.topics->list, {}, &Topic::rows).rows);

        QTRY_VERIFY(placeOf(*map, 4));
        QTest::mouseClick(map, Qt::LeftButton, {}, *placeOf(*map, 4));
        QCOMPARE(session.selectedTopic(), 4);
        QCOMPARE(table->chosenTopics(), std::vector<TopicId>{4});
        const QSignalSpy explored(&session, &Session::exploreRequested);
        QTest::mouseDClick(map, Qt::LeftButton, {}, *placeOf(*map, 4));
        QCOMPARE(explored.size(), 1);
        table->selectRow(0);
        QCOMPARE(session.selectedTopic(), table->topicAt(0));

        renameTopic(session, 1, "<b>Renamed");
        mergeTopics(session, {4}, 1);
        QTRY_COMPARE(table->model()->rowCount(), 5);
        QTRY_VERIFY(!placeOf(*map, 4));
        QVERIFY(map->describe(*placeOf(*map, 1)).contains("<b>Renamed"));

        const QTemporaryDir folder;
        for (QWidget* chart : std::initializer_list<QWidget*>{map, page.findChild<BarView*>()}) {
            QVERIFY(saveChart(*chart, folder.filePath("chart.svg")));
            QVERIFY(test::bytesOfFile(folder.filePath("chart.svg")).contains("&lt;b&gt;Renamed</text>"));
        }

        session.open(Project());
        QVERIFY(!table->isVisible() && !placeOf(*map, 1));
    }
};

LEAVEN_TEST(OverviewPageTest)
#include "overview_page_test.moc"
