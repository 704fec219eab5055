#include "tests/support/archives.h"
#include "tests/support/inputs.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

#include <xlsxwriter.h>

using namespace leaven;
using test::listed;

namespace {

std::string inlineCell(const std::string& text)
{
    return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
}

Source workbookSource(const test::WorkbookXml& xml)
{
    return test::sourceOf("a.xlsx", test::workbook(xml));
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatAnotherLibraryWrites()
    {
        const QTemporaryDir temporary;
        const std::string path = temporary.filePath("a.xlsx").toStdString();
        lxw_workbook* book = workbook_new(path.c_str());
        workbook_add_worksheet(book, "Empty");
        lxw_worksheet* sheet = workbook_add_worksheet(book, "Tickets");
        const auto format = [&](const char* code) {
            lxw_format* style = workbook_add_format(book);
            format_set_num_format(style, code);
            return style;
        };
        worksheet_write_string(sheet, 0, 0, "Tickets of April", nullptr);
        lxw_col_t column = 0;
        for (const char* name : {"code", "text", "when", "price", "open"})
            worksheet_write_string(sheet, 2, column++, name, nullptr);
        worksheet_write_number(sheet, 3, 0, 123, format("00000"));
        worksheet_write_string(sheet, 3, 1, " =1+1 <b>\x01 café\nnext _x0041_", nullptr);
        lxw_datetime when{2024, 4, 3, 13, 5, 0};
        worksheet_write_datetime(sheet, 3, 2, &when, format("[$-409]d mmm yyyy"));
        worksheet_write_number(sheet, 3, 3, 0.1 + 0.2, format("0.00 \"days\""));
        worksheet_write_boolean(sheet, 5, 4, 1, nullptr);
        worksheet_write_blank(sheet, 5, 9000, format("0"));
        QCOMPARE(workbook_close(book), LXW_NO_ERROR);

        const Dataset dataset = readDataset(path, {});
        QCOMPARE(listed(dataset.table), "code=00123|; text= =1+1 <b>\x01 café\nnext A|; when=2024-04-03 "
                                        "13:05:00|; price=0.3|; open=|TRUE");
        QCOMPARE(dataset.input.sheet, "Tickets");
        QCOMPARE(dataset.input.headerRow, 3);
        LEAVEN_VERIFY_REFUSED(readDataset(path, {.sheet = "Empty"}), "is empty");
    }

    void readsEveryKindOfString()
    {
        const Source source =
            workbookSource({.rows = "<row>" + inlineCell("text") +
                                    "</row><row><c t='s'><v>0</v></c></row><row><c "
                                    "t='str'><f>A2</f><v>a_x000D_b_x005F_x0041_</v></c></row>",
                            .strings = "<si><r><rPr><b/></rPr><t>rich</t></r><r><t xml:space='preserve'> "
                                       "東京</t></r><rPh><t>トウキョウ</t></rPh></si>"});
        QCOMPARE(listed(readTable(source, {}).table), "text=rich 東京|a\rb_x0041_");
    }

    void datesFollowTheEpoch()
    {
        test::WorkbookXml xml{
            .rows = "<row><c s='1'><v>45385</v></c><c s='2'><v>0.5</v></c><c><v>45385</v></c></row>",
            .styles = "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/><xf "
                      "numFmtId='14'/><xf numFmtId='20'/></cellXfs>"};
        QCOMPARE(listed(readTable(workbookSource(xml), {.headerRow = 0}).table),
                 "column 1=2024-04-03; column 2=12:00:00; column 3=45385");
        xml.properties = "<workbookPr date1904='1'/>";
        QCOMPARE(readTable(workbookSource(xml), {.headerRow = 0}).table.columns[0].cells[0], "2028-04-04");
    }

    void aSheetCanBeChosen()
    {
        const std::string row = "<row>" + inlineCell("my card is late") + "</row>";
        const Source source = workbookSource(
            {.rows = row + row + row, .coverRows = "<row>" + inlineCell("made in the spring") + "</row>"});
        QCOMPARE(sheetNames(source), (std::vector<std::string>{"Cover", "Data"}));
        QCOMPARE(readTable(source, {}).table.rowCount(), 3U);
        QCOMPARE(listed(readTable(source, {.sheet = "cover"}).table), "text=made in the spring");
        LEAVEN_VERIFY_REFUSED(readTable(source, {.sheet = "May"}), "Choose one of \"Cover\", \"Data\"");
    }

    void damageIsReported()
    {
        LEAVEN_VERIFY_REFUSED(readTable(workbookSource({.rows = "<row><c t='s'><v>7</v></c></row>"}), {}),
                              "damaged");
        LEAVEN_VERIFY_REFUSED(readTable(workbookSource({.rows = "<row>" + inlineCell("a")}), {}), "damaged");
        LEAVEN_VERIFY_REFUSED(readTable(test::sourceOf("a.xlsx", test::workbook({}).substr(0, 300)), {}),
                              "damaged");
    }
};

LEAVEN_TEST(WorkbookTest)
#include "workbook_test.moc"
