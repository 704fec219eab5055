#include "tests/support/test_registry.h"
#include "ui/charts/save_chart.h"
#include "ui/charts/trace_chart.h"
#include "ui/widgets/table_view.h"

#include <QApplication>
#include <QGraphicsView>
#include <QHeaderView>
#include <QStandardItemModel>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace leaven::test {

class TableViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void copiesTextAsText()
    {
        QStandardItemModel model;
        model.setHorizontalHeaderLabels({"@name", "share"});
        for (const char* text : {"=1+1", "two\nlines", "-5"}) {
            auto* share = new QStandardItem("25%");
            share->setData(0.25, CopyRole);
            model.appendRow({new QStandardItem(text), share});
        }
        TableView table;
        table.setModel(&model);
        QCOMPARE(table.spreadsheetText(false),
                 "'@name\tshare\n'=1+1\t0.25\n\"two\nlines\"\t0.25\n-5\t0.25\n");
        table.selectRow(2);
        QCOMPARE(table.spreadsheetText(true), "'@name\tshare\n-5\t0.25\n");
    }

    void showsMarkupInTooltipsAsTyped()
    {
        const QString markup = "<img src=x onerror=alert(1)> <b>&amp;";
        QStandardItemModel model(1, 1);
        model.setData(model.index(0, 0), "cell " + markup, Qt::ToolTipRole);
        model.setHeaderData(0, Qt::Horizontal, "header " + markup, Qt::ToolTipRole);
        TableView table;
        table.setModel(&model);
        table.show();
        const auto tooltipOf = [](QWidget* viewport) {
            QHelpEvent event(QEvent::ToolTip, {5, 5}, viewport->mapToGlobal(QPoint(5, 5)));
            QApplication::sendEvent(viewport, &event);
            return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
        };
        QCOMPARE(tooltipOf(table.viewport()), "cell " + markup);
        QCOMPARE(tooltipOf(table.horizontalHeader()->viewport()), "header " + markup);
    }

    void savesAChartAsAnImageAndAsADrawing()
    {
        const QTemporaryDir folder;
        TraceChart chart;
        chart.setTrace({{1, -9}, {10, -7}, {20, -6.5}}, 20);
        chart.resize(400, 200);
        chart.show();
        QVERIFY(QTest::qWaitForWindowExposed(&chart));
        QWidget& view = *chart.findChild<QGraphicsView*>();
        QVERIFY(saveChart(view, folder.filePath("chart.png")));
        QCOMPARE(QImage(folder.filePath("chart.png")).size(), 2 * view.size());
        QVERIFY(saveChart(view, folder.filePath("chart.svg")));
        QFile drawing(folder.filePath("chart.svg"));
        QVERIFY(drawing.open(QIODevice::ReadOnly));
        const QByteArray svg = drawing.readAll();
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(svg.contains(">20</text>") && !svg.contains("<image"));
        QVERIFY(!saveChart(view, folder.filePath("missing/chart.png")));
    }
};

LEAVEN_TEST(TableViewTest)

} // namespace leaven::test

#include "table_view_test.moc"
