#include "core/models/topic_vectors.h"
#include "tests/support/random_data.h"
#include "tests/support/test_registry.h"

#include <cmath>
#include <numeric>

using namespace leaven;

class TopicVectorsTest : public QObject {
    Q_OBJECT

    /// Gradient ascent on the paper's objective, in the original coordinates.
    static std::vector<double> plainSoftmax(const Matrix& vectors, const Matrix& counts, std::size_t topic)
    {
        std::vector<double> tau(vectors.columns());
        std::vector<double> odds(vectors.rows());
        for (int step = 0; step < 4000; ++step) {
            double tokens = 0;
            for (std::size_t word = 1; word < odds.size(); ++word) {
                odds[word] = std::exp(std::inner_product(tau.begin(), tau.end(), vectors[word].begin(), 0.0));
                tokens += counts[word][topic];
            }
            const double total = std::accumulate(odds.begin(), odds.end(), 0.0);
            for (double& value : odds)
                value /= total;
            for (std::size_t axis = 0; axis < tau.size(); ++axis) {
                double slope = -2 * 0.01 * tau[axis];
                for (std::size_t word = 1; word < odds.size(); ++word)
                    slope += (counts[word][topic] - tokens * odds[word]) * vectors[word][axis];
                tau[axis] += slope / (tokens + 1);
            }
        }
        return odds;
    }

private slots:
    void findsThePenalisedMaximum()
    {
        constexpr std::size_t words = 21;
        constexpr std::size_t topics = 8;
        Matrix vectors = test::randomMatrix(words, 4, 1);
        std::ranges::fill(vectors[0], 0);
        // Topic 0 has no tokens; topic 1 has one, so only the penalty keeps its vector finite.
        Matrix counts(words, topics);
        counts[3][1] = 1;
        Random random(2);
        for (int token = 0; token < 200; ++token)
            counts[random.below(words)][2 + random.below(topics - 2)] += 1;

        TopicVectors fitted(vectors, std::vector<std::uint32_t>(words, 5), topics);
        for (int round = 0; round < 10; ++round)
            fitted.fit(counts, 5);
        for (std::size_t topic = 0; topic < topics; ++topic) {
            const std::vector<double> plain = plainSoftmax(vectors, counts, topic);
            QCOMPARE(fitted.wordTopic()[0][topic], 0.0F);
            for (std::size_t word = 1; word < words; ++word)
                QCOMPARE_LT(std::abs(fitted.wordTopic()[word][topic] - plain[word]), 0.02);
        }
    }
};

LEAVEN_TEST(TopicVectorsTest)
#include "topic_vectors_test.moc"
