#include "core/base/error.h"
#include "core/base/random.h"
#include "core/export/formatting.h"
#include "core/export/json_values.h"
#include "core/export/output_file.h"
#include "core/export/run_json.h"
#include "core/project/pipeline.h"
#include "core/project/project_file.h"
#include "tests/support/fitted_record.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

using namespace leaven;

class ProjectFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_name = m_folder.filePath("project.leaven");
    std::filesystem::path m_path = m_name.toStdString();

    Project reopened(const Project& project) const
    {
        saveProject(project, m_path);
        return loadProject(m_path);
    }

    static Project projectOf(const RunRecord& record)
    {
        return {record.run->dataset, record.run->settings, {record}};
    }

    /// Empty if it loads.
    QString refusal() const
    {
        try {
            loadProject(m_path);
            return {};
        } catch (const Error& error) {
            return error.what();
        }
    }

    /// Vectors for the sample's words, since a build may lack the bundled ones.
    std::string writeVectors() const
    {
        const RunRecord record = test::fittedRecord();
        Random random(1);
        std::string text;
        for (const std::string& word : record.run->corpus->vocabulary().words()) {
            text += word;
            for (int index = 0; index < 8; ++index)
                text += ' ' + fixedText(random.uniform() - 0.5, 3);
            text += '\n';
        }
        const std::string path = m_folder.filePath("vectors.txt").toStdString();
        saveFile(path, text);
        return path;
    }

    template <typename T, typename Change>
    static void change(std::shared_ptr<const T>& shared, const Change& changeCopy)
    {
        const auto copy = std::make_shared<T>(*shared);
        changeCopy(*copy);
        shared = copy;
    }

private slots:
    void everyMethodReopensAndReproducesItsFit_data()
    {
        QTest::addColumn<QString>("expansion");
        QTest::addColumn<QString>("model");
        const auto addPairing = [](std::string_view expansion, std::string_view model) {
            QTest::newRow(qPrintable(qtText(expansion) + " + " + qtText(model)))
                << qtText(expansion) << qtText(model);
        };
        for (const ModelMethod& method : modelMethods())
            addPairing("cofe", method.key);
        for (const ExpansionMethod& method : expansionMethods()) {
            if (method.key != "cofe" && method.key != "hashtags")
                addPairing(method.key, "lda");
        }
        addPairing("auto", "auto");
    }

    void everyMethodReopensAndReproducesItsFit()
    {
        QFETCH(QString, expansion);
        QFETCH(QString, model);
        Settings settings = test::quickSettings(expansion.toStdString(), model.toStdString());
        settings.expansion.vectors = writeVectors();
        settings.model.iterations = 3;
        const RunRecord saved = test::withEdits(test::fittedRecord(settings), {{1, {.mergedInto = 0}}});
        QVERIFY(QFile::remove(QString::fromStdString(settings.expansion.vectors)));

        const RunRecord loaded = reopened(projectOf(saved)).runs.at(0);
        QVERIFY(!test::bytesOfFile(m_name).contains(m_folder.path().toUtf8()));
        QVERIFY(loaded.run->model == saved.run->model);
        QVERIFY(*loaded.run->added == *saved.run->added);
        QVERIFY(loaded.run->dataset->table == saved.run->dataset->table);
        QVERIFY(loaded.run->dataset->dates == saved.run->dataset->dates);
        QCOMPARE(runJson(loaded), runJson(saved));
        const Topics& restored = *loaded.run->topics;
        QCOMPARE(runJson({loaded.run, {}, loaded.run->topics}), runJson({saved.run, {}, saved.run->topics}));
        QVERIFY(restored.weights == saved.run->weights && restored.ownCounts == saved.run->topics->ownCounts);
        QCOMPARE(restored.list[1].typicalRows, saved.run->topics->list[1].typicalRows);

        const AppliedTexts applied = applyRun(loaded, loaded.run->dataset);
        QVERIFY(applied.placement.weights == saved.topics->weights);
        QVERIFY(applied.placement.mainTopics == saved.topics->mainTopics);
        QVERIFY(Pipeline(*loaded.run).fit(loaded.run->settings)->weights == saved.run->weights);
    }

    void runsKeepTheirEditsAndWhatTheyShare()
    {
        Pipeline pipeline(std::make_shared<const Dataset>(sampleDataset()));
        Settings stemmed = test::quickSettings();
        stemmed.cleaning.stemming = stemmed.cleaning.phrases = true;
        Project project{pipeline.dataset(), stemmed, {}, 2, true};
        for (const Settings& settings :
             {test::quickSettings(), test::quickSettings("cofe", "lda", 3), stemmed}) {
            const auto run = pipeline.fit(settings);
            project.runs.push_back({run, {}, run->topics});
        }
        project.runs.push_back(test::fittedRecord());
        RunRecord& second = project.runs[1];
        second = test::withEdits(second, {{0, {"退款 \"x\"", "a\nnote", true}}, {2, {.mergedInto = 1}}});
        second.assessment = {measureRun(*second.run, {.classify = false}),
                             Verdict{Verdict::Outcome::Hurt, -0.1, 0.01, 77, 500},
                             Stability{10, {9, 0, 4}, 500}};

        const Project loaded = reopened(project);
        QVERIFY(loaded.edited && projectIsEdited(m_path));
        QCOMPARE(loaded.currentRun, 2U);
        QVERIFY(loaded.settings == stemmed);
        QVERIFY(loaded.runs.at(1).edits == second.edits);
        for (std::size_t index = 0; index < project.runs.size(); ++index) {
            const RunRecord& record = loaded.runs.at(index);
            QCOMPARE(runJson(record), runJson(project.runs[index]));
            QCOMPARE(record.run->dataset == loaded.dataset, index < 3);
            QCOMPARE(record.run->added == loaded.runs[0].run->added, index < 2);
            QVERIFY(applyRun(record, loaded.dataset).placement.weights ==
                    project.runs[index].topics->weights);
        }
        QVERIFY(reopened({pipeline.dataset()}).runs.empty());
    }

    void newTextsGetATopicOrAReason()
    {
        const RunRecord record = test::fittedRecord();
        const std::string& word = record.run->corpus->vocabulary()[0];
        const std::filesystem::path file = m_folder.filePath("new.csv").toStdString();
        saveFile(file, "remark,text\nthis column is by far the longer of the two," + word +
                           "\nso it would be taken "
                           "for the texts if there were no saved name,zzzz qqqq\n");
        const AppliedTexts applied =
            applyRun(record, std::make_shared<const Dataset>(readNewTexts(*record.run, file)));
        QVERIFY(applied.placement.mainTopics[0] != noTopic);
        QCOMPARE(applied.placement.mainTopics[1], noTopic);
        QCOMPARE(applied.exclusions[1], Exclusion::UnknownWords);

        saveFile(file, "id,message\n1,where is my parcel today\n2,the app is slow to start\n");
        QCOMPARE(readNewTexts(*record.run, file).input.textColumns, std::vector<std::string>{"message"});
    }

    void foreignAndNewerFilesAreRefusedUntouched()
    {
        saveProject(projectOf(test::fittedRecord()), m_path);
        QByteArray bytes = test::bytesOfFile(m_name);
        bytes[63] = projectFormat + 1; // SQLite's user version
        saveFile(m_path, bytes.toStdString());
        QVERIFY(refusal().contains("newer"));
        QCOMPARE(test::bytesOfFile(m_name), bytes);
        bytes[71] = 0; // Its application id
        for (const std::string& content :
             {bytes.toStdString(), std::string(), std::string("id,text\n1,hello\n")}) {
            saveFile(m_path, content);
            QVERIFY(refusal().contains("not a Leaven project"));
        }
    }

    void damageIsRefusedOrHarmless()
    {
        const RunRecord record = test::fittedRecord();
        saveProject(projectOf(record), m_path);
        const QByteArray whole = test::bytesOfFile(m_name);
        Random random(1);
        int refused = 0;
        for (int trial = 0; trial < 60; ++trial) {
            QByteArray bytes = whole;
            const auto place = qsizetype(random.below(std::size_t(whole.size())));
            if (trial % 4 == 0)
                bytes.truncate(place);
            else
                bytes[place] = char(~bytes[place]);
            saveFile(m_path, bytes.toStdString());
            if (refusal().isEmpty())
                QCOMPARE(runJson(loadProject(m_path).runs.at(0)), runJson(record));
            else
                ++refused;
            QCOMPARE(test::bytesOfFile(m_name), bytes);
        }
        QVERIFY(refused > 20);
    }

    void indicesAndSizesAreChecked()
    {
        const std::function<void(Run&, RunRecord&)> faults[] = {
            [](Run& run, auto&) {
                change(run.corpus, [](Corpus& corpus) { corpus.documents.values[5] = 1 << 30; });
            },
            [](Run& run, auto&) {
                change(run.corpus, [](Corpus& corpus) { corpus.documents.offsets[1] = 1 << 30; });
            },
            [](Run& run, auto&) {
                change(run.corpus, [](Corpus& corpus) { corpus.firstCopy[0] = 1 << 30; });
            },
            [](Run& run, auto&) { change(run.corpus, [](Corpus& corpus) { corpus.exclusions.pop_back(); }); },
            [](Run& run, auto&) {
                change(run.added, [](AddedWords& added) { added.values[0].word = 1 << 30; });
            },
            [](Run& run, auto&) {
                change(run.dataset, [](Dataset& data) { data.table.columns[1].cells = {}; });
            },
            [](Run& run, auto&) {
                change(run.embedding, [](Embedding& space) { space.vectors = Matrix(3, 3); });
            },
            [](Run& run, auto&) { run.weights = Matrix(3, 6); },
            [](Run& run, auto&) {
                Matrix weights = run.weights;
                weights[0][0] = std::numeric_limits<float>::quiet_NaN();
                run.weights = weights;
            },
            [](Run& run, auto&) { change(run.topics, [](Topics& topics) { topics.mainTopics[0] = 6; }); },
            [](Run& run, auto&) {
                change(run.topics, [](Topics& topics) { topics.ownCounts = Matrix(3, 6); });
            },
            [](Run& run, auto&) {
                change(run.topics, [](Topics& topics) { topics.list[0].typicalRows = {1 << 30}; });
            },
            [](Run& run, auto&) { run.wordWeights = Matrix(3, 6); },
            [](Run& run, auto&) { run.model.prior.clear(); },
            [](Run& run, auto&) { run.settings.model.method = "unheard-of"; },
            [](Run& run, auto&) { run.settings.expansion.method = "drex"; },
            [](Run& run, auto&) { run.settings.expansion.scale = 1e9; },
            [](Run& run, auto&) { run.vectors = nullptr; },
            [](Run&, RunRecord& record) { record.edits[6].junk = true; },
            [](Run&, RunRecord& record) { record.edits[0].mergedInto = -7; },
            [](Run&, RunRecord& record) { record.edits = {{0, {.mergedInto = 1}}, {1, {.mergedInto = 0}}}; },
            [](Run&, RunRecord& record) { record.assessment.stability = Stability{10, {1}}; }};
        const RunRecord sound = test::fittedRecord();
        for (const auto& fault : faults) {
            RunRecord record = sound;
            change(record.run, [&](Run& run) { fault(run, record); });
            saveProject({sound.run->dataset, {}, {record}}, m_path);
            QVERIFY2(refusal().contains("damaged"), QByteArray::number(&fault - faults));
        }
    }
};

LEAVEN_TEST(ProjectFileTest)
#include "project_file_test.moc"
