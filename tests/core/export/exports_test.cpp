#include "core/base/error.h"
#include "core/export/csv_writing.h"
#include "core/export/exports.h"
#include "core/export/formatting.h"
#include "core/export/output_file.h"
#include "core/export/workbook.h"
#include "tests/support/fitted_record.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace leaven;

class ExportsTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<std::string>;

    QTemporaryDir m_folder;

    std::filesystem::path path(const char* name = "") const { return m_folder.filePath(name).toStdString(); }

    Table readBack(const char* name, const std::string& textColumn, const std::string& sheet = {}) const
    {
        return readDataset(path(name), {.headerRow = 1, .sheet = sheet, .textColumns = {textColumn}}).table;
    }

    static RunRecord awkwardRecord()
    {
        Settings settings = test::quickSettings("cofe", "lda", 2);
        settings.cleaning = {.language = "en", .minCount = 1};
        const auto dataset = test::datasetOfRows({{"text", "topic", "topic_input", "p_1", "value"},
                                                  {"card \"lost\", again\nplease help", "a", "b", "c", "NA"},
                                                  {"", "a", "b", "c", "00123"},
                                                  {"the and of", "a", "b", "c", "570306133677760513"},
                                                  {"=1+1 refund late", "a", "b", "c", "1,5"},
                                                  {"@SUM(A1) refund 退款", "a", "b", "c", "-2.5"}});
        return test::withEdits(test::fittedRecord(settings, dataset), {{0, {"=first"}}, {1, {"<b>second"}}});
    }

private slots:
    void formulasGetAnApostropheAndNumbersNever()
    {
        for (const char* cell : {"=1+1", "+A1", "-1+2", "@SUM(A1)", "\tx", "\rx", "-", "-e5", "+1e", "-inf"})
            QVERIFY2(looksLikeFormula(cell), cell);
        for (const char* cell : {"", "-1", "+3", "-2.5e-3", "-1,5", "-.5", "-12%", "a=b", "'=1"})
            QVERIFY2(!looksLikeFormula(cell), cell);
        std::string line;
        appendCsvRow(line, Cells{"=a,b", "5\" screen", "x;=1+1", "plain"});
        QCOMPARE(line, "\"'=a,b\",\"5\"\" screen\",\"x;=1+1\",plain\n");
    }

    void numbersReadAsInTheWindow()
    {
        QCOMPARE(formatPercent(61.0 / 400), "15.3%");
        QCOMPARE(formatCount(999), "999");
        QCOMPARE(formatCount(1234567, "row"), "1,234,567 rows");
        QCOMPARE(formatCount(1, "row"), "1 row");
    }

    void documentsKeepEveryRowAndCell()
    {
        exportRun(awkwardRecord(), path());
        QVERIFY(
            test::bytesOfFile(m_folder.filePath("documents.csv"))
                .startsWith("\xEF\xBB\xBFtext,topic_input_input,topic_input,p_1_input,value,topic,topic_name,"
                            "excluded,p_1,p_2\n"));
        const Table table = readBack("documents.csv", "text");
        QCOMPARE(test::cellsOf(table, "text"), (Cells{"card \"lost\", again\nplease help", "", "the and of",
                                                      "'=1+1 refund late", "'@SUM(A1) refund 退款"}));
        QCOMPARE(test::cellsOf(table, "value"), (Cells{"NA", "00123", "570306133677760513", "1,5", "-2.5"}));
        for (std::size_t row = 0; row < 5; ++row) {
            const bool excluded = row == 1 || row == 2;
            const std::string topic = test::cellsOf(table, "topic")[row];
            QCOMPARE(test::cellsOf(table, "excluded")[row].empty(), !excluded);
            QCOMPARE(topic.empty(), excluded);
            QCOMPARE(test::cellsOf(table, "p_2")[row].empty(), excluded);
            QCOMPARE(test::cellsOf(table, "topic_name")[row], excluded       ? ""
                                                              : topic == "1" ? "'=first"
                                                                             : "<b>second");
        }
    }

    void filesShowTheEditsAndExactWeights()
    {
        const RunRecord record =
            test::withEdits(test::fittedRecord(), {{2, {"Third"}}, {4, {.mergedInto = 2}}});
        exportRun(record, path());
        const Table documents = readBack("documents.csv", "text");
        const Cells topics = test::cellsOf(documents, "topic");
        const Cells weights = test::cellsOf(documents, "p_3");
        QCOMPARE(std::ranges::count(topics, "5"), 0);
        QCOMPARE(std::size_t(std::ranges::count(topics, "3")), record.topics->list[2].rows);
        for (std::size_t row = 0; row < weights.size(); ++row)
            QCOMPARE(QByteArray::fromStdString(weights[row]).toFloat(), record.topics->weights[row][2]);

        const Table words = readBack("topics.csv", "word");
        QCOMPARE(std::ranges::count(test::cellsOf(words, "topic"), "5"), 0);
        QVERIFY(std::ranges::count(test::cellsOf(words, "topic"), "3") >= 20);
        QCOMPARE(test::cellsOf(words, "word")[0],
                 record.run->corpus->vocabulary()[record.topics->list[0].words[0].word]);

        const auto json = QJsonDocument::fromJson(test::bytesOfFile(m_folder.filePath("run.json")));
        QCOMPARE(json["topics"][2]["name"].toString(), "Third");
        QCOMPARE(json["topics"][4]["merged_into"].toInt(), 3);
        QCOMPARE(json["tokens"].toInteger(), qint64(record.run->tokens));
        QCOMPARE(json["iterations"].toInt(), 15);
        QVERIFY(json["log_likelihood_per_token"].toDouble() < 0);
        QCOMPARE(json["settings"]["cleaning"]["language"].toString(), "en");
        QCOMPARE(json["seconds"].toObject().keys(),
                 (QStringList{"expand", "fit", "read", "total", "vectors"}));
    }

    void expandedCorpusHasALineARow()
    {
        const RunRecord record = awkwardRecord();
        exportExpandedCorpus(*record.run->corpus, *record.run->added, path("expanded.txt"));
        const QByteArrayList lines =
            test::bytesOfFile(m_folder.filePath("expanded.txt")).chopped(1).split('\n');
        QCOMPARE(lines.size(), 5);
        QVERIFY(lines[1].isEmpty() && lines[2].isEmpty());
        QVERIFY(lines[3].startsWith("refund late "));
        QCOMPARE(std::size_t(lines[3].split(' ').size()), 2 + record.run->added->length(3));
    }

    void workbookHoldsCellsExactly()
    {
        const RunRecord record = awkwardRecord();
        exportWorkbook(record, path("report.xlsx"));
        const Table texts = readBack("report.xlsx", "text", "Texts");
        for (const char* column : {"text", "value"})
            QCOMPARE(test::cellsOf(texts, column), test::cellsOf(record.run->dataset->table, column));
        QCOMPARE(test::cellsOf(texts, "topic")[0], std::to_string(record.topics->mainTopics[0] + 1));
        QCOMPARE(test::cellsOf(readBack("report.xlsx", "name", "Topics"), "name"),
                 (Cells{"=first", "<b>second"}));
        QCOMPARE(std::ranges::count(test::cellsOf(readBack("report.xlsx", "setting", "Settings"), "setting"),
                                    "Scale (S)"),
                 1);
    }

    void aStoppedExportLeavesTheEarlierFiles()
    {
        const QTemporaryDir folder;
        const std::filesystem::path out = folder.path().toStdString();
        saveFile(out / "documents.csv", "earlier");
        std::stop_source stop;
        const Job job{stop.get_token(), [&](const Progress&) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportRun(awkwardRecord(), out, job));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"documents.csv"});
        QCOMPARE(test::bytesOfFile(folder.filePath("documents.csv")), "earlier");
        QVERIFY_THROWS_EXCEPTION(Error, saveFile(out / "documents.csv" / "below", "text"));
    }
};

LEAVEN_TEST(ExportsTest)
#include "exports_test.moc"
