#include "core/models/btm.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/kernels/biterms.h"
#include "core/kernels/dense.h"
#include "core/kernels/gamma.h"
#include "core/kernels/lda_sweep.h"
#include "core/models/topic_counts.h"
#include "core/models/word_average.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace leaven {
namespace {

/// Gibbs sampling that draws the topics' words and proportions once a sweep. Given those, biterms are
/// independent: copies of one share their odds, and no assignment needs to be kept, only counts.
class Btm final : public Model {
public:
    Btm(const ModelInput& input, const Job& job)
        : m_topicCount(std::size_t(*input.settings.topics)),
          m_window(std::size_t(input.settings.bitermWindow)),
          m_alpha(input.settings.alpha.value_or(50.0 / double(m_topicCount))),
          m_beta(input.settings.beta.value_or(0.01)), m_random(input.settings.seed),
          m_biterms(kernels::batchBiterms(
              countBiterms(input.data.documents, input.data.vocabularySize, m_window, job),
              kernels::paddedTopics(m_topicCount), job)),
          m_counts(input.data.vocabularySize, kernels::paddedTopics(m_topicCount)), m_wordWeights(m_counts),
          m_tallies(threadCount(), std::vector<std::uint32_t>(m_counts.values().size())),
          m_sizes(m_topicCount)
    {
        if (m_biterms.empty())
            throw Error("No text has two words, so BTM has no pairs of words to learn from.",
                        "Expand the texts, or choose another model.");
        assignStart(input, job);
        // A seed word's prior in its topic is as heavy as all its biterms.
        const std::vector<std::uint32_t>& tally = m_tallies[0];
        for (std::size_t topic = 0; topic < input.seedWords.size(); ++topic) {
            for (const WordId word : input.seedWords[topic]) {
                const std::span row(&tally[word * m_counts.columns()], m_topicCount);
                m_counts[word][topic] = std::accumulate(row.begin(), row.end(), 0.0F);
                m_seeds.push_back({word, topic, m_counts[word][topic]});
            }
        }
        m_seedLogLikelihood = WordStatistics(m_counts, m_topicCount).logLikelihood(m_beta);
        collectTallies(job);
        m_lastCounts = m_counts;
        m_burnInLeft = std::min(*input.settings.iterations * 9 / 10, 500);
    }

    void sweep(const Job& job) override
    {
        const std::vector<float> factors = drawParameters(job);
        const kernels::BitermOdds odds{m_wordWeights, factors};
        const std::uint64_t seed = m_random.next();
        forEachBlock(m_biterms.size(), 512, job, [&](const Block& block) {
            Random random(seed, block.index);
            kernels::sampleBiterms(std::span(m_biterms).subspan(block.begin, block.end - block.begin), odds,
                                   random, m_tallies[block.thread].data());
        });
        collectTallies(job);
    }

    double objective() const override
    {
        const double joint = WordStatistics(m_counts, m_topicCount).logLikelihood(m_beta) -
                             m_seedLogLikelihood + proportionLogLikelihood(m_sizes, m_alpha);
        return joint / std::accumulate(m_sizes.begin(), m_sizes.end(), 0.0);
    }

    FittedModel fitted() const override
    {
        return {.wordTopic = smoothedTopics(m_counts, m_topicCount, m_beta),
                .prior = smoothedProportions(m_sizes, m_alpha),
                .values = {{"alpha", m_alpha}, {"beta", m_beta}, {"window", double(m_window)}}};
    }

private:
    struct Seed {
        WordId word;
        std::size_t topic;
        float count;
    };

    void assignStart(const ModelInput& input, const Job& job)
    {
        const std::vector<TopicId> start = startingTopics(input);
        for (std::size_t document = 0; document < start.size(); ++document) {
            job.check();
            const Document words = input.data.documents[document];
            for (std::size_t i = 0; i < words.size(); ++i) {
                for (std::size_t j = i + 1; j < std::min(i + m_window, words.size()); ++j) {
                    const std::size_t topic = start[document] == noTopic ? m_random.below(m_topicCount)
                                                                         : std::size_t(start[document]);
                    ++m_tallies[0][words[i] * m_counts.columns() + topic];
                    ++m_tallies[0][words[j] * m_counts.columns() + topic];
                }
            }
        }
    }

    /// A draw of the word weights is nearly always zero where a count is, so a word is slow to try a new
    /// topic, and counts lag a sweep behind those of a sampler that updates them as it goes. The burn-in
    /// makes up for both: its weights are the smoothed counts, carried on in the direction of their last
    /// change. Returns their sums.
    std::vector<float> extrapolateCounts(const Job& job)
    {
        constexpr float momentum = 0.9F;
        forEachBlock(m_counts.values().size(), 16384, job, [&, beta = float(m_beta)](const Block& block) {
            for (std::size_t cell = block.begin; cell < block.end; ++cell) {
                const float count = m_counts.data()[cell];
                const float change = count - std::exchange(m_lastCounts.data()[cell], count);
                m_wordWeights.data()[cell] = std::max(count + momentum * change, 0.0F) + beta;
            }
        });
        const std::vector<double> sums = topicTotals(m_wordWeights, m_topicCount);
        return {sums.begin(), sums.end()};
    }

    /// Sets the word weights, and returns for each topic its proportion over the square of their sum.
    std::vector<float> drawParameters(const Job& job)
    {
        const std::vector<float> sums =
            m_burnInLeft-- > 0 ? extrapolateCounts(job)
                               : drawTopicWords(m_counts, m_beta, m_random.next(), m_wordWeights, job);
        std::vector<float> factors;
        factors.reserve(m_sizes.size());
        for (const double size : m_sizes)
            factors.push_back(float(size + m_alpha));
        kernels::drawGammas(factors, m_random);
        std::vector<double> exact(m_topicCount);
        for (std::size_t k = 0; k < m_topicCount; ++k)
            exact[k] = factors[k] / (double(sums[k]) * sums[k]);
        // Centres the products of two weights, from 1e-40 to 1e18, in the range of a float.
        const double scale = 1e16 / std::ranges::max(exact);
        for (std::size_t k = 0; k < m_topicCount; ++k)
            factors[k] = float(exact[k] * scale);
        factors.resize(m_counts.columns());
        return factors;
    }

    /// Empties the threads' tallies into the counts.
    void collectTallies(const Job& job)
    {
        forEachBlock(m_counts.values().size(), 16384, job, [&](const Block& block) {
            std::uint32_t* sums = m_tallies[0].data();
            for (std::vector<std::uint32_t>& tally : std::span(m_tallies).subspan(1)) {
                for (std::size_t cell = block.begin; cell < block.end; ++cell)
                    sums[cell] += std::exchange(tally[cell], 0);
            }
            for (std::size_t cell = block.begin; cell < block.end; ++cell)
                m_counts.data()[cell] = float(std::exchange(sums[cell], 0));
        });
        m_sizes = topicTotals(m_counts, m_topicCount);
        for (double& size : m_sizes)
            size /= 2;
        for (const Seed& seed : m_seeds)
            m_counts[seed.word][seed.topic] += seed.count;
    }

    std::size_t m_topicCount;
    std::size_t m_window;
    double m_alpha;
    double m_beta;
    Random m_random;
    std::vector<kernels::BitermBatch> m_biterms;
    Matrix m_counts;
    Matrix m_lastCounts;
    Matrix m_wordWeights;
    std::vector<std::vector<std::uint32_t>> m_tallies; ///< For each thread, laid out like the counts
    std::vector<double> m_sizes;                       ///< Biterms in each topic
    std::vector<Seed> m_seeds;
    double m_seedLogLikelihood = 0;
    int m_burnInLeft = 0;
};

/// The mean of p(topic | biterm) over the document's biterms, or p(topic | word) for a lone word.
Matrix placeByBiterms(const FittedModel& model, const TrainingSet& data, const Job& job)
{
    const std::size_t topics = model.topicCount();
    const auto window = std::size_t(valueOf(model, "window"));
    const Matrix wordTopic = withColumns(model.wordTopic, kernels::padded(topics));
    std::vector<float> factors(wordTopic.columns());
    kernels::addScaled(std::span(factors).first(topics), model.prior, 1e16F); // Clear of underflow

    Matrix weights(data.documents.size(), topics);
    Matrix scratch(threadCount(), wordTopic.columns());
    forEachBlock(weights.rows(), 32, job, Stage::Placing, [&](const Block& block) {
        const std::span<float> sums = scratch[block.thread];
        for (std::size_t document = block.begin; document < block.end; ++document) {
            const Document words = data.documents[document];
            if (words.empty())
                continue;
            std::ranges::fill(sums, 0);
            if (words.size() == 1)
                std::ranges::transform(factors, wordTopic[words[0]], sums.begin(), std::multiplies());
            kernels::addBitermTopics(words, window, {wordTopic, factors}, sums);
            std::ranges::copy(sums.first(topics), weights[document].begin());
            makeProportions(weights[document]);
        }
    });
    return weights;
}

} // namespace

ModelMethod btmMethod()
{
    return {
        .key = "btm",
        .name = "BTM",
        .goodFor =
            "Learns from pairs of words that occur together, so very short texts still mix topics well.",
        .citation = "Yan, Guo, Lan and Cheng (2013), A biterm topic model for short texts",
        .defaultIterations = 300,
        .create = createModel<Btm>,
        .place = placeByBiterms,
        .objectiveName = "Log-likelihood per biterm",
    };
}

} // namespace leaven
