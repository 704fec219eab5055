#include "core/kernels/biterms.h"
#include "core/kernels/dense.h"
#include "core/kernels/dmm_sweep.h"
#include "core/kernels/softmax.h"
#include "tests/support/random_data.h"
#include "tests/support/targets.h"
#include "tests/support/test_registry.h"
#include "tests/support/toy_models.h"

#include <cmath>
#include <numeric>

using namespace leaven;

/// With more topics than a vector register holds, which enumeration cannot reach.
class MixtureKernelsTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t topics = 37;

private slots:
    void bitermsFollowTheirOdds()
    {
        Matrix weights = test::randomMatrix(3, kernels::padded(topics), 1);
        for (float& weight : weights.values())
            weight *= weight;
        std::fill(weights[2].begin() + topics, weights[2].end(), 0);
        const kernels::BitermOdds odds{weights, weights[2]};
        test::TableOdds plain;
        for (std::size_t k = 0; k < topics; ++k)
            plain[{int(k)}] = weights[0][k] * weights[1][k] * weights[2][k];

        test::forEachTarget([&] {
            std::vector<std::uint32_t> counts(weights.values().size());
            Random random(1);
            kernels::sampleBiterms(kernels::batchBiterms({{{0, 100001}}, {0, 0, 1}}, weights.columns()), odds,
                                   random, counts.data());
            QCOMPARE(std::accumulate(counts.begin(), counts.end(), 0U), 2 * 100001U);
            std::vector<float> sums(weights.columns());
            kernels::addBitermTopics(std::vector<WordId>{0, 1}, 15, odds, sums);
            test::TableOdds drawn;
            test::TableOdds expected;
            for (std::size_t k = 0; k < weights.columns(); ++k) {
                QCOMPARE(counts[k], counts[weights.columns() + k]);
                drawn[{int(k)}] = counts[k];
                expected[{int(k)}] = sums[k];
            }
            QCOMPARE_LT(test::totalVariation(drawn, plain), 0.01);
            QCOMPARE_LT(test::totalVariation(expected, plain), 1e-5);
        });
    }

    /// The odds of this document are near 1e-500.
    void longDocumentFollowsItsOdds()
    {
        constexpr std::size_t words = 50;
        constexpr std::size_t length = 300;
        Documents documents;
        for (std::size_t token = 0; token < length; ++token)
            documents.values.push_back(WordId(token % words));
        documents.endRow();
        const std::size_t width = kernels::padded(topics);
        kernels::Mixture mixture{documents, topics, 0.1F, 0.1F, {}, {0}};
        kernels::MixtureCounts counts{
            {words, width}, AlignedVector<std::int32_t>(width), AlignedVector<std::int32_t>(width)};
        for (std::size_t token = 0; token < length; ++token)
            mixture.repeats.push_back(std::floor(float(token) / words));

        Random random(1);
        test::TableOdds plain;
        for (std::size_t k = 0; k < topics; ++k) {
            counts.documents[k] = int(random.below(5));
            for (std::size_t word = 0; word < words; ++word)
                counts.tokens[k] += int(counts.words[word][k] = float(20 + random.below(6)));
            double logOdds = std::log(counts.documents[k] + 0.1) + length * std::log(words);
            for (std::size_t token = 0; token < length; ++token)
                logOdds += std::log((counts.words[token % words][k] + 0.1 + mixture.repeats[token]) /
                                    (counts.tokens[k] + 0.1 * words + double(token)));
            plain[{int(k)}] = std::exp(logOdds);
        }
        counts.add(documents[0], 0, 1);
        test::forEachTarget([&] {
            test::TableOdds drawn;
            for (int draw = 0; draw < 5000; ++draw) {
                TopicId topic = 0;
                kernels::sampleDocuments(mixture, counts, 0, 1, random,
                                         [&](const kernels::DocumentMove& move) { topic = move.to; });
                ++drawn[{topic}];
            }
            QCOMPARE_LT(test::totalVariation(drawn, plain), 0.05);
        });
    }

    void exponentialsEqualPlainOnes()
    {
        test::forEachTarget([] {
            for (const std::size_t count : {1, 16, 37}) {
                Matrix values = test::randomMatrix(1, count, 2);
                for (float& value : values.values())
                    value = 200 + 10 * value;
                const Matrix before = values;
                const auto [largest, sum] = kernels::exponentiate(values[0]);
                QCOMPARE(largest, std::ranges::max(before[0]));
                for (std::size_t i = 0; i < count; ++i)
                    QCOMPARE_LT(std::abs(values[0][i] / std::exp(before[0][i] - largest) - 1), 1e-5);
                QCOMPARE_LT(std::abs(sum - std::accumulate(values[0].begin(), values[0].end(), 0.0)), 1e-5);
            }
        });
    }
};

LEAVEN_TEST(MixtureKernelsTest)
#include "mixture_kernels_test.moc"
