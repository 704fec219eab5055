#include "tests/support/targets.h"
#include "tests/support/test_registry.h"
#include "tests/support/toy_models.h"

#include <cmath>

using namespace leaven;
using test::CountTable;

/// Each sampler's visits against the posterior that enumeration gives, as distributions over count tables.
class ExactPosteriorTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t topics = 2;
    static constexpr std::size_t words = 4;
    static constexpr double alpha = 0.7;
    static constexpr double beta = 0.4;
    static constexpr int samples = 20000;

    static ModelSettings settingsFor(int iterations)
    {
        return {
            .topics = int(topics), .iterations = iterations, .alpha = alpha, .beta = beta, .bitermWindow = 3};
    }

    /// Both DMM and BTM are mixtures: of whole documents, and of biterms.
    static void checkMixture(std::string_view key, const Documents& documents, const Documents& units)
    {
        test::TableOdds exact;
        test::forEachAssignment(units.size(), topics, [&](const std::vector<std::size_t>& topicOf) {
            CountTable counts(words * topics);
            CountTable sizes(topics);
            for (std::size_t unit = 0; unit < units.size(); ++unit) {
                ++sizes[topicOf[unit]];
                for (const WordId word : units[unit])
                    ++counts[word * topics + topicOf[unit]];
            }
            exact[counts] += std::exp(test::logPolyaOfColumns(counts, topics, beta) +
                                      test::logPolyaOfColumns(sizes, 1, alpha));
        });
        const TrainingSet data = TrainingSet::unexpanded(documents, words);
        test::forEachTarget([&] {
            test::TableOdds visits;
            test::forEachSample(
                modelMethod(key), {data, settingsFor(samples + 520), {}, {}}, samples,
                [&](const FittedModel& model) { ++visits[test::countsBehind(model.wordTopic, beta)]; });
            QCOMPARE_LT(test::totalVariation(visits, exact), 0.035);
        });
    }

private slots:
    void dmm()
    {
        checkMixture("dmm", test::documentsOf({{0, 1, 0, 0}, {}, {1, 2}, {2, 2, 1}, {0}}),
                     test::documentsOf({{0, 1, 0, 0}, {1, 2}, {2, 2, 1}, {0}}));
    }

    void btm()
    {
        checkMixture("btm", test::documentsOf({{0, 0, 1, 2}, {}, {1}}),
                     test::documentsOf({{0, 0}, {0, 1}, {0, 1}, {0, 2}, {1, 2}}));
    }

    /// With one vector for all words that have any, the softmax is the same whatever the topic vectors are.
    void lfLda()
    {
        constexpr int draws = 10000;
        const ModelSettings settings = settingsFor(4 * draws + 80);
        const double lambda = settings.latentShare;
        const TrainingSet data = TrainingSet::unexpanded(test::documentsOf({{0, 0, 1}, {2}}), words);
        const std::vector<double> softmax{1.0 / 3, 0, 1.0 / 3, 1.0 / 3};
        Matrix vectors(words, 1, 1);
        vectors[1][0] = 0;

        test::TableOdds exact;
        test::forEachAssignment(4, 2 * topics, [&](const std::vector<std::size_t>& choices) {
            CountTable dirichlet(words * topics);
            CountTable byDocument(topics * 2);
            double odds = 1;
            for (std::size_t token = 0; token < choices.size(); ++token) {
                const WordId word = data.documents.values[token];
                const bool isLatent = choices[token] >= topics;
                odds *= isLatent ? lambda * softmax[word] : 1 - lambda;
                dirichlet[word * topics + choices[token] % topics] += isLatent ? 0 : 1;
                ++byDocument[choices[token] % topics * 2 + token / 3];
            }
            exact[dirichlet] += odds * std::exp(test::logPolyaOfColumns(dirichlet, topics, beta) +
                                                test::logPolyaOfColumns(byDocument, 2, alpha));
        });

        test::TableOdds visits;
        test::forEachSample(modelMethod("lflda"), {data, settings, vectors, {}}, draws,
                            [&](const FittedModel& model) {
                                Matrix dirichlet = model.wordTopic;
                                for (std::size_t cell = 0; cell < words * topics; ++cell)
                                    dirichlet.data()[cell] -= float(lambda * softmax[cell / topics]);
                                ++visits[test::countsBehind(dirichlet, beta)];
                            });
        QCOMPARE_LT(test::totalVariation(visits, exact), 0.04);
    }
};

LEAVEN_TEST(ExactPosteriorTest)
#include "exact_posterior_test.moc"
