#include "core/io/columns.h"
#include "core/io/input_limits.h"
#include "core/text/corpus.h"
#include "tests/support/archives.h"
#include "tests/support/inputs.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

#include <fstream>

using namespace leaven;
using namespace std::chrono;
using test::listed;
using test::readBytes;

class DatasetTest : public QObject {
    Q_OBJECT

private slots:
    void excludedRowsKeepTheirPlace()
    {
        const Dataset dataset =
            readBytes("a.csv",
                      "TEXT,label,date\nlate card,a,2024-01-01\n,b,2024-01-02\nthe and of,,2024-01-03\n"
                      "lost card,b,\nnew card, a ,2024-01-05\n",
                      {.textColumns = {"text"}, .labelColumn = "Label", .dateColumn = "3"});
        QCOMPARE(buildCorpus(dataset.texts, {}).exclusions,
                 (std::vector{Exclusion::None, Exclusion::Blank, Exclusion::OnlyStopWords, Exclusion::None,
                              Exclusion::None}));
        QCOMPARE(dataset.labels.ofRow, (std::vector{0, 1, -1, 1, 0}));
        QVERIFY(!dataset.dates[3] && dataset.dates[4] == sys_days(2024y / 1 / 5));
        QCOMPARE(dataset.input.dateColumn, "date");
    }

    void theTextColumnIsFoundAndNoOtherIsUsed()
    {
        const Dataset dataset = readBytes(
            "a.csv", "ref,status,words,opened,channel\n"
                     "A1,waiting for the customer,my card is very late today,2024-01-01,chat\n"
                     "A2,waiting for the customer,there is no refund so far for me,2024-01-02,mail\n");
        QCOMPARE(dataset.input.textColumns, std::vector<std::string>{"words"});
        QVERIFY(dataset.labels.empty() && dataset.groups.empty() && dataset.dates.empty());
        const SuggestedColumns suggested = suggestColumns(dataset.table, {"words"});
        QCOMPARE(suggested.date, "opened");
        QCOMPARE(suggested.group, "channel");
    }

    void textColumnsAreJoined()
    {
        const std::string csv = "subject,body\nLate card,It never came\n,Help me\n";
        QCOMPARE(listed(readBytes("a.csv", csv, {.textColumns = {"subject", "body"}}).texts),
                 "Late card It never came|Help me");
        QCOMPARE(readBytes("a.csv", csv).notes.size(), 1U);
        LEAVEN_VERIFY_REFUSED(readBytes("a.csv", csv, {.textColumns = {"txet"}}),
                              "Choose one of \"subject\", \"body\"");
    }

    void sentencesKeepTheirRowsCells()
    {
        const Dataset dataset =
            readBytes("a.csv", "id,text\n1,\"Mr. Ito paid 2.50 for\na tea. Why? 太贵了。退款。\"\n2,\n",
                      {.splitSentences = true});
        QCOMPARE(listed(dataset.table),
                 "id=1|1|1|1|2; text=Mr. Ito paid 2.50 for\na tea.|Why?|太贵了。|退款。|");
    }

    void jsonLinesKeepOrderAndDigits()
    {
        const std::string lines =
            R"({"text":"caf\u00e9 one","id":570306133677760513,"user":{"name":"a"},"tags":[1]})"
            "\r\n\n"
            R"({"score":0.1,"text":"two","id":null,"done":true})";
        QCOMPARE(
            listed(readBytes("a.txt", lines).table),
            "text=café one|two; id=570306133677760513|; user.name=a|; tags=[1]|; score=|0.1; done=|true");
        QCOMPARE(listed(readBytes("a.json", "[\n{\"text\": \"one\"},\n\"two\"\n]").texts), "one|two");
        QCOMPARE(listed(readBytes("a.json", R"({"n":1,"data":[{"text":"one"}]})").texts), "one");
        QCOMPARE(listed(readBytes("a.jsonl", R"({"text":"one","links":[{"to":"x"}]})").texts), "one");
        LEAVEN_VERIFY_REFUSED(readBytes("a.jsonl", "{\"text\":\"one\"}\n{\"text\":\"tw"),
                              "line 2: This is not valid JSON");
    }

    void aFolderGivesARowAFile()
    {
        const QTemporaryDir temporary;
        const std::filesystem::path folder = temporary.path().toStdString();
        LEAVEN_VERIFY_REFUSED(readDataset(folder, {}), "no .txt files");
        std::filesystem::create_directory(folder / "old");
        std::ofstream(folder / "b.txt") << "two\nlines";
        std::ofstream(folder / "a.TXT") << "";
        std::ofstream(folder / "old/c.txt") << "caf\xE9";
        std::ofstream(folder / "d.pdf") << "%PDF-";
        const Dataset dataset = readDataset(folder, {});
        QCOMPARE(listed(dataset.table), "file=a.TXT|b.txt|c.txt; folder=||old; text=|two\nlines|café");
        QCOMPARE(dataset.notes.size(), 1U);
        QCOMPARE(listed(readBytes("a.zip", test::zipped({{"b.txt", "two"}, {"a.txt", "one"}})).texts),
                 "one|two");
    }

    void pastedTextIsLinesOrCells()
    {
        QCOMPARE(listed(readTable(pastedSource("é, one\ntwo"), {}).table), "text=é, one|two");
        QCOMPARE(listed(readTable(pastedSource("id\ttext\n1\t\"a\nb\"\n"), {}).table), "id=1; text=a\nb");
    }

    void whatCannotBeReadIsNamed()
    {
        LEAVEN_VERIFY_REFUSED(readBytes("a.csv", ""), "is empty");
        LEAVEN_VERIFY_REFUSED(readBytes("a.txt", " \n\n"), "is empty");
        LEAVEN_VERIFY_REFUSED(readBytes("a.csv", "id,text\n"), "a header but no rows");
        LEAVEN_VERIFY_REFUSED(readBytes("a.csv", "a,b\n1,2\n"), "seems to hold texts");
        LEAVEN_VERIFY_REFUSED(readBytes("a.csv", "id,channel\n1,chat\n2,chat\n3,chat\n4,chat\n"),
                              "seems to hold texts");
        LEAVEN_VERIFY_REFUSED(readBytes("a.csv", "%PDF-1.7\n"), "a PDF");
        LEAVEN_VERIFY_REFUSED(readBytes("a.txt", "the 0.1 -0.2 0.3\nof 0.2 0.1 0.4\n"),
                              "word vectors, not texts");
        LEAVEN_VERIFY_REFUSED(readBytes("a.dat", "\1\2\3\4 abc \5\6\7\1\2"), "does not read as text");
        LEAVEN_VERIFY_REFUSED(readBytes("a.docx", test::zipped({{"word/document.xml", "x"}})), "Word");
        LEAVEN_VERIFY_REFUSED(readDataset("no/such.csv", {}), "no such file");
    }

    void limitsAreEnforced()
    {
        const std::string longCell(limits::cellBytes.most + 1, 'a');
        LEAVEN_VERIFY_REFUSED(readBytes("a.txt", "one\n" + longCell), "line 2: A text or cell is longer");
        LEAVEN_VERIFY_REFUSED(readBytes("a.csv", "id,text\n1,\"" + longCell + '"'),
                              "line 2: A text or cell is longer");
        LEAVEN_VERIFY_REFUSED(readBytes("a.csv", "text,id" + std::string(limits::columns.most, ',')),
                              "2,000 columns");
        LEAVEN_VERIFY_REFUSED(readBytes("a.txt", "a" + std::string(limits::rows.most + 1, '\n')),
                              "2,000,000 rows");
        const QTemporaryDir temporary;
        const std::filesystem::path path = temporary.filePath("large.txt").toStdString();
        std::ofstream(path) << "one\n";
        std::filesystem::resize_file(path, limits::textBytes.most + 1);
        LEAVEN_VERIFY_REFUSED(readDataset(path, {}), "256 MB");
    }

    void aStoppedJobEndsTheReading()
    {
        std::stop_source stop;
        const Job job{stop.get_token(), [&](const Progress&) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 readTable(test::sourceOf("a.csv", "id,text\n1,\"a\"\n"), {}, job));
    }

    void theSampleHasEveryRole()
    {
        const Dataset sample = sampleDataset();
        QCOMPARE(sample.rowCount(), 400U);
        QCOMPARE(sample.labels.names.size(), 8U);
        QCOMPARE(sample.groups.names.size(), 3U);
        QCOMPARE(std::ranges::count(sample.dates, std::optional<sys_days>()), 0);
    }
};

LEAVEN_TEST(DatasetTest)
#include "dataset_test.moc"
