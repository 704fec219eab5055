#include "core/base/parallel.h"
#include "tests/support/planted_topics.h"
#include "tests/support/test_registry.h"
#include "tests/support/toy_models.h"

#include <cmath>
#include <numeric>

using namespace leaven;

/// What the interface promises, for each model in the table.
class EveryModelTest : public QObject {
    Q_OBJECT

    test::PlantedTopics m_planted;

    static const ModelMethod& method()
    {
        QFETCH_GLOBAL(QByteArray, key);
        return modelMethod(key.toStdString());
    }

    ModelInput inputFor(const ModelSettings& settings) const
    {
        return {m_planted.data, settings, m_planted.vectors, m_planted.vectors};
    }

    /// The share of documents whose main topic is the planted one, under the same number.
    double inPlantedOrder(const FittedModel& model) const
    {
        const Matrix weights = method().place(model, m_planted.data, {});
        double right = 0;
        for (std::size_t row = 0; row < weights.rows(); ++row)
            right += weights[row][m_planted.topicOfDocument[row]] == std::ranges::max(weights[row]) ? 1 : 0;
        return right / double(weights.rows());
    }

    static void checkProportions(const ModelInput& input)
    {
        const auto model = method().create(input, {});
        for (int sweep = 0; sweep <= *input.settings.iterations; ++sweep) {
            QVERIFY(std::isfinite(model->objective()));
            const FittedModel fitted = model->fitted();
            const auto words = fitted.wordTopic.values();
            QCOMPARE_LT(
                std::abs(std::accumulate(words.begin(), words.end(), 0.0) / *input.settings.topics - 1),
                1e-4);
            const Matrix weights = method().place(fitted, input.data, {});
            for (std::size_t row = 0; row < weights.rows(); ++row) {
                const double sum = std::accumulate(weights[row].begin(), weights[row].end(), 0.0);
                QCOMPARE_LT(std::abs(sum - (input.data.documents.length(row) > 0 ? 1 : 0)), 1e-4);
            }
            if (sweep < *input.settings.iterations)
                model->sweep({});
        }
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QByteArray>("key");
        for (const ModelMethod& each : modelMethods()) {
            const std::string key(each.key);
            QTest::newRow(key.c_str()) << QByteArray(key.c_str());
        }
    }

    /// Any one start may merge two topics, and split a third.
    void recoversPlantedTopics()
    {
        int recovered = 0;
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const ModelSettings settings{.topics = 4, .iterations = 200, .seed = seed};
            recovered += m_planted.agreement(method().place(test::fitAll(method(), inputFor(settings)),
                                                            m_planted.data, {})) > 0.95
                             ? 1
                             : 0;
        }
        QCOMPARE_GE(recovered, 2);
    }

    void seedWordsSteerTheirTopics()
    {
        const ModelSettings settings{.topics = 4, .iterations = 100};
        ModelInput input = inputFor(settings);
        input.seedWords = test::documentsOf({{0, 4}, {1, 5}, {2, 6}});
        QCOMPARE_GT(inPlantedOrder(test::fitAll(method(), input)), 0.95);
    }

    void startsFromTheGivenTopics()
    {
        const ModelSettings settings{.topics = 4, .iterations = 4};
        ModelInput input = inputFor(settings);
        for (const std::size_t topic : m_planted.topicOfDocument)
            input.start.push_back(input.start.size() % 4 == 0 ? noTopic : TopicId(topic));
        QCOMPARE_GT(inPlantedOrder(test::fitAll(method(), input)), 0.95);
    }

    void dependsOnTheSeedAndNotOnThreadsOrWatching()
    {
        const test::PlantedTopics large(9, 3000);
        ModelSettings settings{.topics = 20, .iterations = 8};
        const ModelInput input{large.data, settings, large.vectors, large.vectors};
        FittedModel alone;
        withThreads(1, [&] { alone = test::fitAll(method(), input); });
        withThreads(2, [&] {
            const auto watched = method().create(input, {});
            for (int sweep = 0; sweep < 8 && !watched->converged(); ++sweep) {
                watched->sweep({});
                QVERIFY(std::isfinite(watched->objective()) && !watched->fitted().wordTopic.empty());
            }
            QVERIFY(watched->fitted() == alone);
        });
        settings.seed = 2;
        // The default method is no sampler: on topics this clear, every seed may end in one optimum.
        QVERIFY(method().key == "auto" || test::fitAll(method(), input) != alone);
    }

    void givesProportionsAtTheExtremes()
    {
        const std::size_t words = m_planted.data.vocabularySize;
        for (const Documents& documents : {test::documentsOf({{0}, {}, {1}, {1, 2}}),
                                           test::documentsOf({{3, 3, 3}}), m_planted.data.documents}) {
            const TrainingSet data = TrainingSet::unexpanded(documents, words);
            for (const ModelSettings& settings :
                 {ModelSettings{.topics = 1, .iterations = 3, .latentShare = 0},
                  ModelSettings{.topics = 35, .iterations = 3, .alpha = 1e-6, .beta = 1e-6, .latentShare = 1},
                  ModelSettings{
                      .topics = 3, .iterations = 3, .alpha = 1e4, .beta = 1e4, .directWeights = true}})
                checkProportions({data, settings, m_planted.vectors, m_planted.vectors});
        }
    }

    void stopsWhenAsked()
    {
        const ModelSettings settings{.topics = 4, .iterations = 10};
        const auto model = method().create(inputFor(settings), {});
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, model->sweep({stop.get_token()}));
    }
};

LEAVEN_TEST(EveryModelTest)
#include "every_model_test.moc"
