#include "core/project/apply.h"
#include "core/project/pipeline.h"
#include "core/project/project_file.h"
#include "tests/support/fitted_record.h"
#include "tests/support/test_registry.h"

using namespace leaven;

/// A project as format 1 wrote it must open, and label texts as it did, for as long as Leaven reads that
/// format.
class FormatOneTest : public QObject {
    Q_OBJECT

    std::filesystem::path m_path =
        QCoreApplication::applicationDirPath().toStdString() + "/../tests/fixtures/format-1.leaven";

    static TopicEdits edits()
    {
        return {{0, {"First 👍", "A note\nof two lines"}}, {1, {.junk = true}}, {5, {.mergedInto = 2}}};
    }

    static Project fixture()
    {
        Pipeline pipeline(std::make_shared<const Dataset>(sampleDataset()));
        Project project{pipeline.dataset(), test::quickSettings(), {}, 0, true};
        for (Settings settings : {test::quickSettings(), test::quickSettings("auto", "auto")}) {
            settings.model.iterations.reset();
            const auto run = pipeline.fit(settings);
            const Assessment assessment{measureRun(*run), judgeExpansion(*run), measureStability(*run)};
            project.runs.push_back(test::withEdits({run, {}, {}, assessment}, edits()));
        }
        return project;
    }

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet("LEAVEN_WRITE_FIXTURE"))
            saveProject(fixture(), m_path);
    }

    void opensWithItsEditsAndLabelsAsBefore()
    {
        const Project project = loadProject(m_path);
        QVERIFY(project.edited);
        QCOMPARE(project.dataset->rowCount(), 400U);
        QCOMPARE(project.runs.at(0).run->settings.expansion.method, "cofe");
        QCOMPARE(project.runs.at(1).run->settings.model.method, "auto");
        for (const RunRecord& record : project.runs) {
            QVERIFY(record.edits == edits());
            QCOMPARE(record.topics->list[0].name, "First 👍");
            QCOMPARE(record.topics->list[5].rows, 0U);
            QVERIFY(record.assessment.metrics && record.assessment.stability);
            // Another CPU may round a near tie the other way.
            const std::vector<TopicId> now = applyRun(record, project.dataset).placement.mainTopics;
            std::size_t moved = 0;
            for (std::size_t row = 0; row < now.size(); ++row)
                moved += now[row] != record.topics->mainTopics[row] ? 1 : 0;
            QVERIFY2(moved <= 2, QByteArray::number(qulonglong(moved)));
        }
    }
};

LEAVEN_TEST(FormatOneTest)
#include "format_one_test.moc"
