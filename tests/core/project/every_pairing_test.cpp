#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/project/pipeline.h"
#include "tests/support/planted_topics.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QTemporaryDir>

#include <cmath>
#include <numeric>

using namespace leaven;

/// Every expansion with every model, through the pipeline.
class EveryPairingTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t plantedRows = 150;
    static constexpr std::size_t copies = 100;
    static constexpr std::size_t blankRow = plantedRows + copies;

    QTemporaryDir m_folder;
    std::shared_ptr<const Dataset> m_dataset;

    static std::string spelling(std::size_t word)
    {
        return {'z', 'q', char('a' + word / 676), char('a' + word / 26 % 26), char('a' + word % 26)};
    }

    QString vectorsPath() const { return m_folder.filePath("vectors.txt"); }

    std::shared_ptr<const Run> fit(const Settings& settings, int threads) const
    {
        std::shared_ptr<const Run> run;
        withThreads(threads, [&] { run = Pipeline(m_dataset).fit(settings); });
        return run;
    }

private slots:
    /// Short texts, copies of the first, a blank row, and a row of 2,000 words.
    void initTestCase()
    {
        const test::PlantedTopics planted(4, plantedRows);
        const auto source = planted.dataset();
        Table table{{{"text"}, {"thread"}}};
        for (std::size_t row = 0; row < blankRow; ++row) {
            const std::size_t original = row < plantedRows ? row : 0;
            table.columns[0].cells.append(std::string(source->texts[original]) +
                                          (original % 3 == 0 ? "" : " #" + spelling(1000 + original % 10)));
            table.columns[1].cells.append(std::to_string(row % 30));
        }
        std::string longText;
        for (std::size_t token = 0; token < 2000; ++token)
            longText += spelling(planted.data.documents.values[token % planted.data.weights.size()]) + ' ';
        for (const std::string& text : {std::string(), longText}) {
            table.columns[0].cells.append(text);
            table.columns[1].cells.append("last");
        }
        m_dataset = std::make_shared<const Dataset>(
            makeDataset("pairs.csv", table, {.textColumns = {"text"}, .groupColumn = "thread"}));

        QFile file(vectorsPath());
        QVERIFY(file.open(QIODevice::WriteOnly));
        for (std::size_t word = 0; word < planted.vectors.rows(); ++word) {
            file.write(spelling(word).c_str());
            for (const float value : planted.vectors[word])
                file.write(' ' + QByteArray::number(value));
            file.write("\n");
        }
    }

    void saysWhenPoolsAreFewerThanTopics()
    {
        const auto run = fit({.input = m_dataset->input,
                              .expansion = {.method = "kmeans", .pools = 2},
                              .model = {.method = "lda", .topics = 4, .iterations = 8}},
                             1);
        QCOMPARE(
            std::ranges::count_if(
                run->notes, [](const std::string& note) { return note.starts_with("Pooling left only 2"); }),
            1);
    }

    void givesSoundWeights_data()
    {
        QTest::addColumn<QByteArray>("expansion");
        QTest::addColumn<QByteArray>("model");
        for (const ExpansionMethod& expansion : expansionMethods()) {
            for (const ModelMethod& model : modelMethods()) {
                const QByteArray first = QByteArray::fromStdString(std::string(expansion.key));
                const QByteArray second = QByteArray::fromStdString(std::string(model.key));
                QTest::addRow("%s + %s", first.constData(), second.constData()) << first << second;
            }
        }
    }

    void givesSoundWeights()
    {
        QFETCH(QByteArray, expansion);
        QFETCH(QByteArray, model);
        const Settings settings{.input = m_dataset->input,
                                .cleaning = {.language = "en", .minCount = 1},
                                .expansion = {.method = expansion.toStdString(),
                                              .scale = maxScale,
                                              .vectors = vectorsPath().toStdString()},
                                .model = {.method = model.toStdString(), .topics = 4, .iterations = 8}};
        if (!pairingProblem(settings).empty()) {
            QVERIFY(expansionMethod(settings.expansion.method).pool != nullptr && model != "lda" &&
                    model != "nmf");
            QVERIFY_THROWS_EXCEPTION(Error, fit(settings, 1));
            return;
        }
        const auto run = fit(settings, 1);
        QCOMPARE(run->corpus->documents.length(blankRow + 1), 2000);
        QCOMPARE(run->weights.rows(), m_dataset->rowCount());
        for (std::size_t row = 0; row < run->weights.rows(); ++row) {
            const auto weights = run->weights[row];
            QCOMPARE_LT(
                std::abs(std::accumulate(weights.begin(), weights.end(), 0.0) - (row == blankRow ? 0 : 1)),
                1e-5);
            QCOMPARE_GE(std::ranges::min(weights), 0);
        }
        for (std::size_t row = plantedRows; row < blankRow; ++row)
            QVERIFY(std::ranges::equal(run->weights[row], run->weights[0]));

        const auto threaded = fit(settings, 2);
        QVERIFY(threaded->model == run->model);
        QVERIFY(threaded->weights == run->weights);
        QCOMPARE(threaded->trace.back().objective, run->trace.back().objective);

        QVERIFY(placeDocuments(*run, run->corpus->documents) == run->weights);
        Documents one;
        one.append(run->corpus->documents[77]);
        QVERIFY(std::ranges::equal(placeDocuments(*run, one).values(), run->weights[77]));
    }
};

LEAVEN_TEST(EveryPairingTest)
#include "every_pairing_test.moc"
