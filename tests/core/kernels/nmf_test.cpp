#include "core/kernels/dense.h"
#include "core/kernels/nmf.h"
#include "core/models/tf_idf.h"
#include "core/models/topic_counts.h"
#include "tests/support/planted_topics.h"
#include "tests/support/random_data.h"
#include "tests/support/targets.h"
#include "tests/support/test_registry.h"
#include "tests/support/toy_models.h"

#include <cmath>

using namespace leaven;

class NmfTest : public QObject {
    Q_OBJECT

private slots:
    void updateEqualsPlainCoordinateDescent()
    {
        constexpr std::size_t topics = 19;
        const TrainingSet data = test::PlantedTopics(3, 70).data;
        const kernels::SparseRows rows = tfIdfRows(data, inverseDocumentFrequencies(data), {});
        const Matrix other =
            withColumns(test::randomMatrix(data.vocabularySize, topics, 1), kernels::padded(topics));

        Matrix plain(rows.size(), other.columns());
        double plainOverlap = 0;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            std::vector<double> residual(other.rows());
            for (const auto [word, value] : rows[row])
                residual[word] = value;
            for (std::size_t step = 0; step < 2 * topics; ++step) {
                const std::size_t k = step % topics;
                double slope = 0;
                double curvature = 0;
                for (std::size_t word = 0; word < other.rows(); ++word) {
                    slope += residual[word] * other[word][k];
                    curvature += other[word][k] * other[word][k];
                }
                const double change = std::max<double>(slope / curvature, -plain[row][k]);
                plain[row][k] += float(change);
                for (std::size_t word = 0; word < other.rows(); ++word)
                    residual[word] -= change * other[word][k];
            }
            for (const auto [word, value] : rows[row])
                plainOverlap += value * (value - residual[word]);
        }

        test::forEachTarget([&] {
            Matrix factor(rows.size(), other.columns());
            const double overlap =
                kernels::updateFactor(rows, other, kernels::gramOf(other, topics), 2, factor);
            QCOMPARE_LT(std::abs(overlap - plainOverlap), 1e-3);
            for (std::size_t cell = 0; cell < factor.values().size(); ++cell)
                QCOMPARE_LT(std::abs(factor.values()[cell] - plain.values()[cell]), 1e-5);
        });
    }

    void addedWordsCountByTheirSimilarity()
    {
        TrainingSet data = TrainingSet::unexpanded(test::documentsOf({{0, 1, 2, 2}}), 3);
        data.ownLengths = {1};
        data.weights = {1, 0.5F, 0.1F, 0.15F};
        const ModelSettings settings{.topics = 1, .iterations = 10};
        const FittedModel model = test::fitAll(modelMethod("nmf"), {data, settings, {}, {}});
        QCOMPARE(model.wordTopic[1][0] / model.wordTopic[0][0], 0.5F);
        QCOMPARE(model.wordTopic[2][0] / model.wordTopic[0][0], 0.25F);
    }

    void explainsMoreWithEachSweepUntilItConverges()
    {
        const test::PlantedTopics planted;
        const ModelSettings settings{.topics = 4, .iterations = 200};
        const auto model = modelMethod("nmf").create({planted.data, settings, {}, {}}, {});
        for (int sweep = 0; sweep < 200 && !model->converged(); ++sweep) {
            const double before = model->objective();
            model->sweep({});
            QCOMPARE_GT(model->objective(), before - 1e-6);
        }
        QVERIFY(model->converged());
        QCOMPARE_LT(model->objective(), 1);
    }
};

LEAVEN_TEST(NmfTest)
#include "nmf_test.moc"
