#include "tests/support/archives.h"
#include "tests/support/inputs.h"
#include "tests/support/test_registry.h"
#include "ui/import/import_dialog.h"
#include "ui/widgets/banner.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QTableView>

using namespace leaven;

class ImportDialogTest : public QObject {
    Q_OBJECT

private:
    std::unique_ptr<ImportDialog> m_dialog;

    void open(ImportOrigin origin, const InputSettings& input = {})
    {
        m_dialog = std::make_unique<ImportDialog>(std::move(origin), input, "");
        new QAbstractItemModelTester(table(), m_dialog.get());
        m_dialog->show();
    }

    QAbstractItemModel* table() const { return m_dialog->findChild<QTableView*>()->model(); }
    QComboBox* box(const char* name) const { return m_dialog->findChild<QComboBox*>(name); }
    QString problem() const { return static_cast<Banner*>(m_dialog->findChild<QWidget*>("problem"))->text(); }

    void pick(const char* name, const QString& start) const
    {
        const int index = box(name)->findText(start, Qt::MatchStartsWith);
        QVERIFY(index >= 0 && box(name)->isVisible());
        box(name)->setCurrentIndex(index);
        Q_EMIT box(name)->activated(index);
    }

private slots:
    void cleanup() { m_dialog.reset(); }

    void startsWithEverythingWorkedOut()
    {
        open({test::sourceOf(
            "a.csv", "Chamados\n\nid;canal;quando;texto\n1;chat;13/04/2024;O cart\xE3o ainda n\xE3o chegou\n"
                     "2;loja;14/04/2024;<b>Eu n\xE3o recebi a minha encomenda</b>\n")});
        QTRY_VERIFY(m_dialog->dataset());
        QCOMPARE(box("encoding")->currentData(), "windows-1252");
        QCOMPARE(box("separator")->currentText(), "Semicolon");
        QCOMPARE(m_dialog->findChild<QSpinBox*>("headerRow")->value(), 3);
        QCOMPARE(box("language")->currentText(), "Portuguese (detected)");
        QCOMPARE(box("dateColumn")->currentText(), "quando");
        QCOMPARE(box("labelColumn")->currentText(), "None");
        QVERIFY(!box("sheet")->isVisible());
        QCOMPARE(table()->headerData(0, Qt::Horizontal), "Text: texto");
        QCOMPARE(table()->index(1, 0).data(), "<b>Eu não recebi a minha encomenda</b>");
        QVERIFY(m_dialog->language().empty());

        pick("groupColumn", "canal");
        QVERIFY(!m_dialog->dataset());
        pick("language", "Spanish");
        QTRY_VERIFY(m_dialog->dataset());
        QCOMPARE(m_dialog->dataset()->groups.names.size(), 2U);
        QCOMPARE(m_dialog->language(), "es");
        QTest::keyClick(m_dialog.get(), Qt::Key_Return);
        QCOMPARE(m_dialog->result(), QDialog::Accepted);
    }

    void textColumnsAreTickedAndSplit()
    {
        open({test::sourceOf("a.csv", "subject,text\nLate card,It never came. Please help.\n")});
        QTRY_VERIFY(m_dialog->dataset());
        auto* columns = m_dialog->findChild<QListWidget*>("textColumns");
        columns->item(1)->setCheckState(Qt::Unchecked);
        QVERIFY(!m_dialog->dataset() && m_dialog->findChild<QLabel*>("summary")->text().startsWith("Tick"));
        columns->item(0)->setCheckState(Qt::Checked);
        columns->item(1)->setCheckState(Qt::Checked);
        m_dialog->findChild<QCheckBox*>("sentences")->click();
        QTRY_VERIFY(m_dialog->dataset());
        QCOMPARE(test::listed(m_dialog->dataset()->texts), "Late card|It never came.|Please help.");
    }

    void asksForAnOpenDateOrder()
    {
        open({test::sourceOf("a.csv", "text,date\nlate card,03/04/2024\nlost card,05/04/2024\n")});
        QTRY_VERIFY(problem().contains("Choose the date order."));
        QVERIFY(!m_dialog->dataset());
        pick("dateOrder", "Month first");
        QTRY_VERIFY(m_dialog->dataset());
        QVERIFY(m_dialog->findChild<QLabel*>("summary")->text().contains("4 Mar 2024 to 4 May 2024"));
        QVERIFY(problem().isEmpty());
    }

    void aFailedReadingCanBeMended()
    {
        open({test::sourceOf("a.csv", "id,text\n1,\"never closed\n2,next")});
        QTRY_VERIFY(problem().contains("line 2"));
        QCOMPARE(m_dialog->findChild<QTableView*>()->currentIndex().data(), "1,\"never closed");
        pick("separator", "None");
        QTRY_VERIFY(m_dialog->dataset());
        QCOMPARE(m_dialog->dataset()->rowCount(), 3U);
        m_dialog->findChild<QSpinBox*>("headerRow")->setValue(1);
        QTRY_VERIFY(m_dialog->dataset());
        QCOMPARE(m_dialog->dataset()->rowCount(), 2U);
    }

    void anotherSheetCanBeChosen()
    {
        const std::string row = "<row><c t='str'><v>my card is late</v></c></row>";
        open({test::sourceOf("a.xlsx", test::workbook({.rows = row + row + row, .coverRows = row}))});
        QTRY_COMPARE(table()->rowCount(), 3);
        QVERIFY(!box("encoding")->isVisible());
        pick("sheet", "Cover");
        QTRY_COMPARE(table()->rowCount(), 1);
    }

    void aProjectsColumnsChangeWithoutItsFile()
    {
        const auto sample = std::make_shared<const Dataset>(sampleDataset());
        open({.dataset = sample}, sample->input);
        QTRY_VERIFY(m_dialog->dataset());
        QVERIFY(!box("separator")->isVisible());
        pick("labelColumn", "None");
        QTRY_VERIFY(m_dialog->dataset());
        QVERIFY(m_dialog->dataset()->labels.empty() && m_dialog->dataset()->dates == sample->dates);
    }
};

LEAVEN_TEST(ImportDialogTest)
#include "import_dialog_test.moc"
