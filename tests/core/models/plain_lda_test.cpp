#include "core/base/parallel.h"
#include "core/models/plain_lda.h"
#include "tests/support/enumeration.h"
#include "tests/support/planted_topics.h"
#include "tests/support/targets.h"
#include "tests/support/test_registry.h"
#include "tests/support/toy_models.h"

using namespace leaven;

/// The plain sampler against exact enumeration, and the fast LDA against the plain sampler.
class PlainLdaTest : public QObject {
    Q_OBJECT

    static constexpr PlainLda::Parameters toy{.vocabularySize = 4, .topics = 3, .alpha = 0.4, .beta = 0.3};

    static Documents toyDocuments() { return test::documentsOf({{0, 1, 0}, {}, {2, 1}}); }

    static double logJoint(const PlainLda& lda, const std::vector<int>& topicOf)
    {
        const PlainLda::Parameters& given = lda.parameters();
        test::CountTable words(given.vocabularySize * given.topics);
        test::CountTable documents(given.topics * lda.documents().size());
        for (std::size_t token = 0; token < topicOf.size(); ++token) {
            const auto topic = std::size_t(topicOf[token]);
            ++words[lda.documents().values[token] * given.topics + topic];
            ++documents[topic * lda.documents().size() + lda.documentOf(token)];
        }
        return test::logPolyaOfColumns(words, given.topics, given.beta) +
               test::logPolyaOfColumns(documents, lda.documents().size(), given.alpha);
    }

    static ModelSettings settingsLike(const PlainLda::Parameters& given, int iterations)
    {
        return {
            .topics = int(given.topics), .iterations = iterations, .alpha = given.alpha, .beta = given.beta};
    }

private slots:
    void visitsMatchExactEnumeration()
    {
        PlainLda lda(toyDocuments(), toy);
        const auto next = [&] {
            lda.sweep();
            return lda.assignments();
        };
        const auto joint = [&](const std::vector<int>& topicOf) { return logJoint(lda, topicOf); };
        QCOMPARE_LT(test::distanceFromPosterior(5, toy.topics, 200'000, next, joint), 0.02);
        QCOMPARE(lda.sweeps(), std::size_t{200'000});
    }

    void oddsAreTheJointsConditional()
    {
        PlainLda lda(toyDocuments(), toy);
        for (int step = 0; step < 100; ++step) {
            const std::size_t token = lda.nextToken();
            const std::vector<PlainLda::Odds> odds = lda.odds();
            std::vector<int> topicOf = lda.assignments();
            const double present = logJoint(lda, topicOf);
            const double presentOdds = odds[std::size_t(topicOf[token])].probability;
            double total = 0;
            for (std::size_t topic = 0; topic < toy.topics; ++topic) {
                topicOf[token] = int(topic);
                QCOMPARE(odds[topic].probability / presentOdds, std::exp(logJoint(lda, topicOf) - present));
                total += odds[topic].probability;
            }
            QCOMPARE(total, 1.0);
            const PlainLda::Draw draw = lda.step();
            QVERIFY(draw.odds == odds);
            QCOMPARE(lda.assignments()[token], draw.topic);
        }
    }

    /// The fast LDA promises exact sweeps only at the end of a fit, so each fit gives one sample.
    void fastLdaEndsInTheSameDistribution()
    {
        constexpr PlainLda::Parameters given{.vocabularySize = 4, .topics = 2, .alpha = 0.4, .beta = 0.3};
        PlainLda plain(toyDocuments(), given);
        std::map<double, double> difference;
        // Rounded, the joint is the same for states that differ only in the topics' numbers.
        const auto level = [](double joint) { return std::round(joint * 100); };
        constexpr int sweeps = 50'000;
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            plain.sweep();
            difference[level(logJoint(plain, plain.assignments()))] += 1.0 / sweeps;
        }
        constexpr int fits = 1500;
        const TrainingSet data = TrainingSet::unexpanded(toyDocuments(), given.vocabularySize);
        ModelSettings settings = settingsLike(given, 100);
        withThreads(1, [&] {
            for (settings.seed = 1; settings.seed <= fits; ++settings.seed)
                difference[level(5 * fastObjective(data, settings))] -= 1.0 / fits;
        });
        double distance = 0;
        for (const auto& entry : difference)
            distance += std::abs(entry.second) / 2;
        QCOMPARE_LT(distance, 0.06);
    }

    void fastLdaReachesTheSameLikelihood()
    {
        const test::PlantedTopics planted;
        const PlainLda::Parameters given{planted.data.vocabularySize, planted.topics, 0.1, 0.01};
        PlainLda plain(planted.data.documents, given);
        for (int sweep = 0; sweep < 300; ++sweep)
            plain.sweep();
        const double level = logJoint(plain, plain.assignments()) / double(plain.assignments().size());
        test::forEachTarget([&] {
            QCOMPARE_LT(std::abs(fastObjective(planted.data, settingsLike(given, 300)) - level), 0.04);
        });
    }

private:
    static double fastObjective(const TrainingSet& data, const ModelSettings& settings)
    {
        const Matrix none;
        const std::unique_ptr<Model> model = modelMethod("lda").create({data, settings, none, none}, {});
        for (int sweep = 0; sweep < *settings.iterations; ++sweep)
            model->sweep({});
        return model->objective();
    }
};

LEAVEN_TEST(PlainLdaTest)
#include "plain_lda_test.moc"
