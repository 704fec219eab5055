#include "core/base/random.h"
#include "tests/support/archives.h"
#include "tests/support/inputs.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>

using namespace leaven;
using test::listed;
using test::readBytes;

class DelimitedTest : public QObject {
    Q_OBJECT

private slots:
    void readsAsPeopleSave_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("table");
        const auto row = [](const char* title, const char* name, const char* content, const char* table) {
            QTest::newRow(title) << name << content << table;
        };
        const char* clean = "id=1|2; text=card is late|no refund yet";
        row("clean", "a.csv", "id,text\n1,card is late\n2,no refund yet\n", clean);
        row("semicolons", "a.csv", "id;text\n1;card is late\n2;no refund yet", clean);
        row("tabs", "a.CSV", "id\ttext\r\n1\tcard is late\r\n2\tno refund yet\r\n", clean);
        row("bars and CR", "a.csv", "id|text\r1|card is late\r2|no refund yet\r", clean);
        row("title", "a.csv", "Tickets, March\n\nid;text\n1;card is late\n2;no refund yet\n", clean);
        row("remarks as wide as the header", "a.csv",
            "Exported,today\n\nid,text\n1,card is late\n2,no refund yet\n", clean);
        row("in a code fence", "a.csv", "```csv\nid,text\n1,card is late\n2,no refund yet\n```\n", clean);
        row("R's row numbers", "a.tsv", "\"text\"\t\"n\"\n\"1\"\t\"a b\"\t5\n\"2\"\t\"c\"\t6\n",
            "column 1=1|2; text=a b|c; n=5|6");
        row("one column under remarks", "a.csv",
            "Source,shop\nDay,2024-01-02\n\ntext\ncard is late\nno refund\nhello\n",
            "text=card is late|no refund|hello");
        row("padded title", "a.csv", "Tickets,\n,\nid,text\n1,card is late\n,\n2,no refund yet\n,\n", clean);
        row("title that names a column", "a.csv", "Feedback\n\nid,text\n1,card is late\n2,no refund yet\n",
            clean);
        row("hint", "a.csv", "sep=;\nid;text\n1;card is late\n2;no refund yet\n", clean);
        row("trailing separators", "a.csv", "id,text,\n1,card is late,\n2,no refund yet,\n", clean);
        row("spaced out", "a.csv", "id, text\n1, \"card is late\"\n2, \"no refund yet\"\n", clean);
        row("Excel's text", "a.txt", "id\ttext\n1\tcard is late\n2\tno refund yet\n", clean);
        row("CSV named as text", "a.txt", "id,text\n1,card is late\n2,no refund yet\n", clean);
        row("two lines", "a.csv", "id,text\n1,\"two\nlines\"", "id=1; text=two\nlines");
        row("inches", "a.csv", "id,text\n1,my 5\" screen\n2,\"a \"\"b\"\"\"",
            "id=1|2; text=my 5\" screen|a \"b\"");
        row("quotes as text", "a.tsv",
            "label\ttext\na\t\"dead arm\" puts him out\nb\t\"half open\nc\tthird\n",
            "label=a|b|c; text=\"dead arm\" puts him out|\"half open|third");
        row("quoted TSV", "a.tsv", "label\ttext\na\t\"\"\"dead arm\"\" out\"\nb\t\"x\ty\nz\"\n",
            "label=a|b; text=\"dead arm\" out|x\ty\nz");
        row("as typed", "a.csv", "a;b;c;d;text\nNA;00123;570306133677760513;1,5; =1+1 \n",
            "a=NA; b=00123; c=570306133677760513; d=1,5; text= =1+1 ");
        row("one column", "a.csv", "text\nlate, again\n\"quoted, too\"\nplain; text\n",
            "text=late, again|quoted, too|plain; text");
        row("one column with quotes", "a.csv", "text\n\"dead arm\" puts him out\nplain\n",
            "text=\"dead arm\" puts him out|plain");
        row("one column under a title", "a.csv", "Tickets of March\n\ntext\nlate, again\nno refund\n",
            "text=late, again|no refund");
        row("one column, no header", "a.csv",
            "my card is late, again\nno refund so far\nwell, yes, it came\n",
            "text=my card is late, again|no refund so far|well, yes, it came");
        row("one column in TSV", "a.tsv", "text\n\"half open, and\nnext\n", "text=\"half open, and|next");
        row("commas in the last column", "a.csv", "id,text\n1,late, again\n2,fine\n",
            "id=1|2; text=late, again|fine");
        row("no header", "a.tsv", "sport\tthe team won again\nsport\ta late goal\n",
            "column 1=sport|sport; column 2=the team won again|a late goal");
        row("labels that sound like a header", "a.tsv",
            "question\twhere is my card\nquestion\twhy this fee\n",
            "column 1=question|question; column 2=where is my card|why this fee");
        row("a value that sounds like a header", "a.csv",
            "Kind,Words\nx,\"a\nb\"\nquestion,where is my card\n",
            "Kind=x|question; Words=a\nb|where is my card");
        row("survey header", "a.csv",
            "Respondent,What could we do better?\n1,more staff\n2,lower the prices\n",
            "Respondent=1|2; What could we do better?=more staff|lower the prices");
        row("unnamed and repeated names", "a.csv", ",text,text\n0,a b,c\n",
            "column 1=0; text=a b; text (2)=c");
        row("short rows", "a.csv", "text,a,b\nhello\nbye,1,2\n", "text=hello|bye; a=|1; b=|2");
        row("lines", "a.txt", "late, again\n\nwell, \"fine\nyes, it came\n",
            "text=late, again||well, \"fine|yes, it came");
        row("lines that start with a column's name", "a.txt", "question, please help\nlate, again\n",
            "text=question, please help|late, again");
        row("lines with a stray tab", "a.txt", "one two\nthree\tfour\nfive six\n",
            "text=one two|three\tfour|five six");
        row("indented lines", "a.txt", "\tone two\n\tthree four\n", "text=\tone two|\tthree four");
        row("lines under a header", "a.txt", "text\nlate, again\n", "text=late, again");
    }

    void readsAsPeopleSave()
    {
        QFETCH(QString, name);
        QFETCH(QString, content);
        const Dataset dataset = readBytes(name.toStdString(), content.toStdString());
        QTEST(listed(dataset.table), "table");
        QVERIFY(readBytes(name.toStdString(), content.toStdString(), dataset.input).table == dataset.table);
    }

    void anyQuotedCellsComeBack()
    {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const char separator = ",;\t"[trial % 3];
            std::string file = std::string("id") + separator + "text\n";
            Strings expected;
            for (int row = 0; row < 5; ++row) {
                std::string cell;
                for (std::size_t length = random.below(12); length > 0; --length)
                    cell += "ab ,;\t\"\n\r"[random.below(9)];
                expected.append(cell);
                file += std::to_string(row) + separator + '"' +
                        QByteArray::fromStdString(cell).replace("\"", "\"\"").toStdString() + "\"\r\n";
            }
            QCOMPARE(listed(readBytes("a.csv", file).texts), listed(expected));
        }
    }

    void anOpenQuoteNamesItsLine()
    {
        LEAVEN_VERIFY_REFUSED(readBytes("a.csv", "id,text\n1,\"never closed\n2,next"),
                              "a.csv, line 2: A quote");
        LEAVEN_VERIFY_REFUSED(readBytes("a.csv", "id,text\n1,\"a\nb\"\n2,\"open\n3,\"next\"\n4,last\n"),
                              "line 4:");
        LEAVEN_VERIFY_REFUSED(readBytes("a.csv", "text\n\"never closed\nnext\n"), "line 2:");
    }

    void shiftedCellsAreRefused()
    {
        LEAVEN_VERIFY_REFUSED(readBytes("a.csv", "text,label\nfine,a\nlate, again,b\n"),
                              "line 3: This row has 3 cells");
    }

    void everyEncodingGivesTheSameText()
    {
        const QString text =
            "text\nWhere is the card that I ordered, and what is the fee for it?\nthe café isn’t open\n";
        const auto encoded = [&](QStringConverter::Encoding encoding) {
            return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)).toStdString();
        };
        const std::string windows = QString(text).replace(u'’', QChar(0x92)).toLatin1().toStdString();
        for (const std::string& bytes :
             {text.toStdString(), encoded(QStringConverter::Utf8), encoded(QStringConverter::Utf16LE),
              encoded(QStringConverter::Utf16BE), windows})
            QCOMPARE(readBytes("a.csv", bytes).texts[1], "the café isn’t open");
        QCOMPARE(readBytes("a.txt", "caf\xE9").texts[0], "café");
        QCOMPARE(readBytes("a.txt", "\xE4\xE0", {.encoding = "windows-1251"}).texts[0], "да");
        QCOMPARE(readBytes("a.txt", "caf\xE9", {.encoding = "UTF-8"}).notes.size(), 1U);
        LEAVEN_VERIFY_REFUSED(readBytes("a.txt", "a", {.encoding = "morse"}), "no encoding");
    }

    void oneLateAccentSettlesTheEncoding()
    {
        const std::string start = QByteArray("this is the end of the line and there is nothing in it\n")
                                      .repeated(3000)
                                      .toStdString();
        QCOMPARE(readBytes("a.txt", start + "café").texts[3000], "café");
        QCOMPARE(readBytes("a.txt", start + "caf\xE9").texts[3000], "café");
    }

    void compressedFilesReadTheSame()
    {
        const std::string csv = "id,text\n1,hello there\n";
        QCOMPARE(listed(readBytes("a.csv.gz", test::gzipped(csv)).texts), "hello there");
        QCOMPARE(listed(readBytes("a.zip", test::zipped({{"a.csv", csv}, {"__MACOSX/._a.csv", "x"}})).texts),
                 "hello there");
        LEAVEN_VERIFY_REFUSED(readBytes("a.csv.gz", test::gzipped(csv).substr(0, 25)), "cut off");
    }

    void settingsOverrideDetection()
    {
        const std::string csv = "id,text\n1,a b\n";
        QCOMPARE(listed(readBytes("a.csv", csv, {.separator = ""}).table), "text=id,text|1,a b");
        QCOMPARE(listed(readBytes("a.csv", csv, {.headerRow = 0}).table), "column 1=id|1; column 2=text|a b");
        QCOMPARE(listed(readBytes("a.txt", "x\n\na:b\n1:c d\n", {.separator = ":", .headerRow = 3}).table),
                 "a=1; b=c d");
    }
};

LEAVEN_TEST(DelimitedTest)
#include "delimited_test.moc"
