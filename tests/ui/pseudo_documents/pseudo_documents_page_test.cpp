#include "tests/support/fitted_record.h"
#include "tests/support/test_registry.h"
#include "ui/pseudo_documents/pseudo_documents_page.h"
#include "ui/session/edits.h"
#include "ui/widgets/computed_table.h"
#include "ui/widgets/text.h"

#include <QSignalSpy>

using namespace leaven;

class PseudoDocumentsPageTest : public QObject {
    Q_OBJECT

private slots:
    void everyUsedRowIsGatheredOnce()
    {
        const RunRecord record = test::fittedRecord(test::quickSettings("cofe", "satm"));
        std::vector<int> times(record.run->dataset->rowCount());
        for (const GatheredDocument& document : gatherTexts(*record.run)) {
            QVERIFY(!document.words.empty());
            for (const GatheredText& text : document.texts)
                ++times[text.row];
        }
        for (std::size_t row = 0; row < times.size(); ++row)
            QCOMPARE(times[row], record.topics->mainTopics[row] == noTopic ? 0 : 1);
    }

    void showsTheTextsAndTopicsOfSatmRuns()
    {
        const RunRecord record = test::fittedRecord(test::quickSettings("none", "satm"));
        const std::vector<GatheredDocument> expected = gatherTexts(*record.run);
        Session session;
        PseudoDocumentsPage page(session);
        page.resize(960, 600);
        page.show();
        auto* documents = page.findChild<ComputedTable*>("pseudoDocuments");
        auto* texts = page.findChild<ComputedTable*>("gatheredTexts");
        auto* topics = page.findChild<ComputedTable*>("gatheredTopics");
        QVERIFY(!PseudoDocumentsPage::suits(session) && !documents->isVisible());

        session.open(Project{record.run->dataset, record.run->settings, {record}});
        QTRY_VERIFY(documents->isVisible());
        QCOMPARE(documents->model()->rowCount(), int(expected.size()));
        documents->selectGivenRow(1);
        const RowIndex row = expected[1].texts[0].row;
        QCOMPARE(texts->model()->rowCount(), int(expected[1].texts.size()));
        QCOMPARE(texts->model()->index(0, 0).data().toString(),
                 fromUtf8(record.run->dataset->texts[row]).simplified());
        QCOMPARE(topics->model()->index(0, 0).data(TopicRole).toInt(), expected[1].topics[0].first);

        const QSignalSpy explored(&session, &Session::exploreRequested);
        texts->setCurrentIndex(texts->model()->index(0, 0));
        QTest::keyClick(texts, Qt::Key_Return);
        QCOMPARE(session.selectedRow(), std::optional(row));
        QCOMPARE(explored.size(), 1);

        mergeTopics(session, {4}, 1);
        QTRY_COMPARE(topics->model()->rowCount(), 5);

        session.addRun(test::fittedRecord(test::quickSettings("none", "dmm"), session.dataset()).run);
        QVERIFY(!PseudoDocumentsPage::suits(session));
        QTRY_VERIFY(!documents->isVisible());
    }
};

LEAVEN_TEST(PseudoDocumentsPageTest)
#include "pseudo_documents_page_test.moc"
