#include "core/base/error.h"
#include "core/project/setting_fields.h"
#include "tests/support/fitted_record.h"
#include "tests/support/test_registry.h"
#include "ui/report/pdf_strips.h"
#include "ui/report/report_facts.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextDocument>
#include <QXmlStreamReader>

using namespace leaven;

class ReportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QByteArray written(const RunRecord& record, const char* name, const ReportOptions& options = {}) const
    {
        writeReport(record, m_folder.filePath(name).toStdString(), options);
        return test::bytesOfFile(m_folder.filePath(name));
    }

    /// Every text holds an address or a number, so their pieces lead the topics.
    static RunRecord privateRecord(const CleaningSettings& cleaning)
    {
        std::vector<std::vector<std::string>> rows{{"text", "agent", "secret"}};
        for (int row = 0; row < 30; ++row) {
            rows.push_back({"please refund order to janet.quill@inkwell.example",
                            "agent.ozymandias@shop.example", "unused"});
            rows.push_back(
                {"parcel late, ring 0207 9460 9587 or card 4111 2222 3333 4444", "Leeds", "unused"});
        }
        Settings settings = test::quickSettings("cofe", "lda", 2);
        settings.cleaning = cleaning;
        settings.expansion.bannedWords = {"inkwell"};
        return test::withEdits(
            test::fittedRecord(settings, test::datasetOfRows(rows, {.groupColumn = "agent"})),
            {{0, {"Ask janet.quill@inkwell.example", "Her number is 0207 9460 9587"}}});
    }

private slots:
    void everyFormatHasTheTopicsAndTheMethod()
    {
        RunRecord record = test::withEdits(test::fittedRecord(), {{0, {"Lost parcels", "Ask the depot"}},
                                                                  {1, {.name = "Chatter", .junk = true}},
                                                                  {2, {.mergedInto = 3}}});
        record.assessment = {
            {}, Verdict{Verdict::Outcome::Hurt, -0.2, 0.01, 100}, Stability{10, {9, 1, 2, 3, 4, 5}}};
        for (const char* name : {"report.html", "report.md"}) {
            const QString text = written(record, name);
            for (const char* expected : {"Lost parcels", "Ask the depot", "Found in 9 of 10 runs", "3 into 4",
                                         "Share by quarter", "Share by group", "Blei", "Set aside as junk"})
                QVERIFY2(text.contains(expected), expected);
            QVERIFY(text.contains(QString::fromStdString(describeVerdict(*record.assessment.verdict))));
            QVERIFY(!text.contains("Chatter"));
            for (const SettingField& field : settingFields())
                QVERIFY(!field.matters(record.run->settings) ||
                        text.contains(std::string(field.label).c_str()));
        }
        QVERIFY_THROWS_EXCEPTION(Error, written(record, "report.docx"));
    }

    void pdfChartsAreVectorsAndEmojiAreDrawn()
    {
        const RunRecord record = test::fittedRecord();
        const QByteArray plain = written(record, "plain.pdf");
        QVERIFY(plain.startsWith("%PDF") && plain.count("/Type /Page\n") >= 3);
        QVERIFY(!plain.contains("/Subtype /Image"));
        if (!QFontDatabase::hasFamily("Noto Color Emoji"))
            QSKIP("No colour emoji font is installed.");
        QVERIFY(
            written(test::withEdits(record, {{0, {"Pizza 🍕"}}}), "emoji.pdf").contains("/Subtype /Image"));
    }

    void aLongNoteRunsOverLinesThatEachFitAPage()
    {
        const RunRecord record =
            test::withEdits(test::fittedRecord(), {{0, {.note = std::string(20000, 'w')}}});
        const report::Facts facts(record, {}, {});
        const report::Outline outline = report::outlineOf(facts);
        const std::vector<report::Strip> strips = report::stripsOf(outline);
        QVERIFY(strips.size() > 300);
        QVERIFY(std::ranges::max(strips, {}, &report::Strip::height).height < 900);
    }

    void usersTextStaysText()
    {
        const std::string markup = "<img src=x onerror=alert(1)> **b** [a](http://x.example) | &amp;";
        std::vector<std::vector<std::string>> rows{{"text", "kind"}};
        for (int row = 0; row < 20; ++row)
            rows.push_back({(row % 2 == 0 ? "refund " : "parcel ") + markup, row < 10 ? "<b>" : "</text>"});
        const RunRecord record =
            test::withEdits(test::fittedRecord(test::quickSettings("none", "lda", 2),
                                               test::datasetOfRows(rows, {.groupColumn = "kind"})),
                            {{0, {markup, markup}}, {1, {markup}}});

        const QString html = written(record, "report.html", {.title = markup});
        QXmlStreamReader body(
            html.sliced(html.indexOf("<body>")).chopped(qsizetype(std::strlen("</html>\n"))));
        QStringList texts;
        while (!body.atEnd()) {
            body.readNext();
            QVERIFY(body.name() != u"img" && body.name() != u"script");
            texts << body.text().toString();
        }
        QVERIFY2(!body.hasError(), qPrintable(body.errorString()));
        QVERIFY(texts.contains(markup.c_str()) && texts.contains("</text>"));

        QTextDocument markdown;
        markdown.setMarkdown(written(record, "report.md"));
        QVERIFY(markdown.toPlainText().contains(("Note: " + markup).c_str()));
        QVERIFY(!markdown.toHtml().contains("<a ") && !markdown.toHtml().contains("<img"));
    }

    void addressesNumbersAndTheirPiecesAreMasked()
    {
        for (const CleaningSettings& cleaning :
             {CleaningSettings(),
              {.pretokenized = true},
              {.urls = TokenRule::AsWord, .keepNumbers = true, .phrases = true},
              {.urls = TokenRule::Keep, .keepNumbers = true, .stemming = true}}) {
            const RunRecord record = privateRecord(cleaning);
            const QString unmasked = written(record, "open.md", {.mask = false});
            const QString masked = written(record, "masked.md");
            // Coordinates may hold any digits.
            const QString html =
                QString(written(record, "masked.html")).remove(QRegularExpression(R"(\d*\.\d+)"));
            for (const char* piece :
                 {"janet", "quill", "inkwell", "ozymandias", "0207", "9587", "4111", "4444"}) {
                QVERIFY2(unmasked.contains(piece), piece);
                QVERIFY2(!masked.contains(piece, Qt::CaseInsensitive), piece);
                QVERIFY2(!html.contains(piece, Qt::CaseInsensitive), piece);
            }
            QVERIFY(masked.contains("refund") && !unmasked.contains("unused") &&
                    !unmasked.contains("secret"));
        }
    }

    void numbersInOtherScriptsLeaveTheTopicsWords()
    {
        // Arabic, Devanagari, Burmese, Khmer and mathematical bold digits.
        for (const std::string group : {"٣٤٥", "३४५", "၃၄၅", "៣៤៥", "𝟑𝟒𝟓"}) {
            std::vector<std::vector<std::string>> rows{{"text"}};
            for (int row = 0; row < 30; ++row) {
                rows.push_back({"please refund order"});
                rows.push_back({std::string("parcel late ring ").append(group).append(" ").append(group)});
            }
            Settings settings = test::quickSettings("none", "lda", 2);
            settings.cleaning = {.pretokenized = true};
            const RunRecord record = test::fittedRecord(settings, test::datasetOfRows(rows, {}));
            QVERIFY2(!written(record, "masked.md").contains(group.c_str()), group.c_str());
            QVERIFY(written(record, "open.md", {.mask = false}).contains(group.c_str()));
        }
    }
};

LEAVEN_TEST(ReportTest)
#include "report_test.moc"
