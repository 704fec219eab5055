#include "core/export/output_file.h"
#include "core/project/project_file.h"
#include "core/project/setting_fields.h"
#include "tests/support/fitted_record.h"
#include "tests/support/test_registry.h"
#include "tests/ui/cli/program.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace leaven;

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    test::Outcome cli(const QString& arguments) const { return test::runCli(m_folder.path(), arguments); }
    QByteArray file(const QString& name) const { return test::bytesOfFile(m_folder.filePath(name)); }
    std::filesystem::path path(const char* name) const { return m_folder.filePath(name).toStdString(); }
    QJsonDocument json(const QString& folder) const
    {
        return QJsonDocument::fromJson(file(folder + "/run.json"));
    }

private slots:
    void initTestCase()
    {
        saveFile(path("texts.tsv"), test::bytesOfFile(":/leaven/samples/support_messages.tsv").toStdString());
        QCOMPARE(cli("fit texts.tsv --topics 5 --date-column date --out first").status, 0);
    }

    void helpListsEverySetting()
    {
        const test::Outcome help = cli("fit --help");
        QCOMPARE(help.status, 0);
        for (const SettingField& field : settingFields())
            QVERIFY(help.out.contains("--" + QString::fromStdString(std::string(field.option))));
    }

    void fitIsTheSameOnAnyThreads()
    {
        const test::Outcome one = cli("fit texts.tsv --topics 5 --threads 1 --out one");
        const test::Outcome four = cli("fit texts.tsv --topics 5 --threads 4 --out four --quiet");
        QVERIFY(one.out.contains("400 rows") && one.errors.contains("Finding topics"));
        QCOMPARE(four.out, one.out);
        QCOMPARE(four.errors, "");
        for (const QString name : {"/documents.csv", "/topics.csv"})
            QCOMPARE(file("one" + name), file("four" + name));
    }

    void namingOneMethodImpliesTheOther()
    {
        for (const auto& [options, expansion, model] : {std::tuple{"--scale 2", "auto", "auto"},
                                                        {"--expand auto", "auto", "auto"},
                                                        {"--expand cofe", "cofe", "lda"},
                                                        {"--model lda", "none", "lda"}}) {
            QCOMPARE(cli(QString("fit --sample --topics 3 --iterations 2 --out named ") + options).status, 0);
            QCOMPARE(json("named")["settings"]["expansion"]["method"].toString(), expansion);
            QCOMPARE(json("named")["settings"]["model"]["method"].toString(), model);
        }
    }

    void optionsReachTheRunOrGetANote()
    {
        saveFile(path("stop.txt"), "\xEF\xBB\xBFParcel \r\nREFUND\r\n");
        const test::Outcome outcome =
            cli("fit --model lda --scale 3 --alpha 0.2 --topics 4 --add-stop-words stop.txt "
                "--stop-word card --stop-word box texts.tsv --reference texts.tsv "
                "--label-column label --iterations 20 --check --out options");
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.errors.contains("--scale has no effect") && !outcome.errors.contains("--alpha"));
        for (const char* word : {",parcel,", ",refund,", ",card,", ",box,"})
            QVERIFY2(!file("options/topics.csv").contains(word), word);
        const QJsonDocument run = json("options");
        QCOMPARE(run["fitted"]["alpha"].toDouble(), 0.2);
        QCOMPARE(run["metrics"]["reference"].toString(), "texts.tsv");
        QVERIFY(run["metrics"]["macro_f1"].toDouble() > 0);
        QCOMPARE(run["stability"]["runs"].toInt(), 10);
        QVERIFY(!json("first").object().contains("stability"));
    }

    void expandWritesALineARow()
    {
        saveFile(path("tokens.txt"), "a,x b\n\nb c\na,x c\n");
        QCOMPARE(cli("expand tokens.txt --pretokenized --expand cofe --scale 1.5 --out expanded.txt").status,
                 0);
        QCOMPARE(file("expanded.txt"), "a,x b a,x\n\nb c a,x\na,x c a,x\n");
    }

    void applyReproducesFit()
    {
        QCOMPARE(cli("apply first/project.leaven texts.tsv --out applied").status, 0);
        QVERIFY(!file("applied/documents.csv").isEmpty());
        QCOMPARE(file("applied/documents.csv"), file("first/documents.csv"));
        QCOMPARE(file("applied/topics.csv"), file("first/topics.csv"));
    }

    void reportsNeedNoDisplay()
    {
        QCOMPARE(cli("report first/project.leaven --out checked.md").status, 0);
        QVERIFY(file("checked.md").contains("of 10 runs"));
        for (const auto& [name, start] :
             {std::pair{"r.html", "<!DOCTYPE"}, {"r.pdf", "%PDF"}, {"r.xlsx", "PK"}}) {
            const test::Outcome outcome =
                cli(QString("report first/project.leaven --no-check --quiet --out ") + name);
            QCOMPARE(outcome.errors, "");
            QVERIFY(file(name).startsWith(start));
        }
        QVERIFY(!file("r.html").contains("of 10 runs"));
    }

    void exitStatusTellsUsageFromInput()
    {
        for (const char* usage : {"", "fit texts.tsv", "fit --out x", "fit texts.tsv --sample --out x",
                                  "fit texts.tsv --out x --colour", "fit texts.tsv --out x --scale 21",
                                  "fit texts.tsv --out x --topics many", "fit texts.tsv --out x --model pca",
                                  "report first/project.leaven --out x.doc"})
            QVERIFY2(cli(usage).status == 2, usage);
        QProcess emptyOut;
        test::startIn(m_folder.path(), emptyOut, test::cliPath(), {"fit", "--sample", "--out", ""});
        QCOMPARE(test::outcomeOf(emptyOut).status, 2);
        saveFile(path("open.csv"), "id,text\n1,\"never closed\n2,next\n");
        for (const auto& [arguments, message] :
             {std::pair{"fit open.csv --out x", "open.csv, line 2"},
              {"fit missing.csv --out x", "missing.csv"},
              {"fit --sample --out texts.tsv/x/y", "texts.tsv: This is a file"},
              {"report texts.tsv --out x.md", "not a Leaven project"}}) {
            const test::Outcome outcome = cli(arguments);
            QCOMPARE(outcome.status, 1);
            QVERIFY2(outcome.errors.contains(message) && outcome.out.isEmpty(), qPrintable(outcome.errors));
        }
        QVERIFY(!QFile::exists(m_folder.filePath("x")));
    }

    void inputsAndEditedProjectsAreKept()
    {
        const QByteArray documents = file("first/documents.csv");
        for (const char* arguments : {"fit first/documents.csv --force --out first/.",
                                      "apply first/project.leaven first/documents.csv --out first",
                                      "expand first/documents.csv --out first/../first/documents.csv"}) {
            QVERIFY2(cli(arguments).errors.contains("would be overwritten"), arguments);
            QCOMPARE(file("first/documents.csv"), documents);
        }

        Project project = loadProject(path("first/project.leaven"));
        project.edited = true;
        saveProject(project, path("edited/project.leaven"));
        const QByteArray edited = file("edited/project.leaven");
        QCOMPARE(cli("fit --sample --topics 2 --out edited").status, 1);
        QCOMPARE(file("edited/project.leaven"), edited);
        QCOMPARE(cli("fit --sample --topics 2 --out edited --force").status, 0);
        QVERIFY(!projectIsEdited(path("edited/project.leaven")));
    }
};

LEAVEN_TEST(CommandLineTest)
#include "command_line_test.moc"
