#include "core/models/lf_lda.h"

#include "core/base/parallel.h"
#include "core/models/lda.h"
#include "core/models/topic_counts.h"
#include "core/models/topic_vectors.h"

#include <algorithm>
#include <cmath>

namespace leaven {
namespace {

/// The Dirichlet component's words are drawn once a sweep, so documents are independent and LDA's kernel
/// samples the topics under the mixture. Each token's component is then drawn given its topic, which
/// completes a joint draw of both.
class LfLda final : public Model {
public:
    LfLda(const ModelInput& input, const Job& job)
        : m_data(input.data), m_topicCount(std::size_t(*input.settings.topics)),
          m_alpha(input.settings.alpha.value_or(0.1)), m_beta(input.settings.beta.value_or(0.01)),
          // Words without a vector need some of the Dirichlet component.
          m_lambda(float(std::min(input.settings.latentShare, 0.9999))),
          m_random(input.settings.seed, 0, ~std::uint64_t(0)), m_ldaSettings(input.settings),
          m_ldaSweepsLeft(*input.settings.iterations * 3 / 4), m_corpus(m_data.documents, m_topicCount),
          m_seedCounts(seedCounts(input, m_corpus.width())), m_dirichletCounts(m_seedCounts),
          m_latentCounts(m_seedCounts), m_draws(m_seedCounts), m_weights(m_seedCounts),
          m_frequencies(countWords(m_data.documents, m_data.vocabularySize)),
          m_vectors(input.vectors, m_frequencies, m_topicCount, job)
    {
        m_ldaSettings.alpha = m_alpha;
        m_ldaSettings.beta = m_beta;
        m_lda = std::make_unique<Lda>(
            ModelInput{m_data, m_ldaSettings, input.vectors, input.embedding, input.seedWords, input.start},
            job);
    }

    /// As published, the first three quarters of the sweeps are plain LDA's.
    void sweep(const Job& job) override
    {
        if (m_ldaSweepsLeft > 0) {
            --m_ldaSweepsLeft;
            m_lda->sweep(job);
            return;
        }
        if (m_lda)
            takeOverFromLda(job);
        m_vectors.fit(m_latentCounts, stepsPerSweep, job);
        mixComponents(job);
        std::vector<float> scales(m_topicCount, 1);
        std::vector<float> alphas(m_topicCount, float(m_alpha));
        scales.resize(m_weights.columns());
        alphas.resize(m_weights.columns());
        m_corpus.resample({m_weights.values(), scales, alphas}, m_random.next(), job);
        splitCounts(job, [&](std::size_t word, std::size_t k) {
            return m_lambda * m_vectors.wordTopic()[word][k] / m_weights[word][k];
        });
    }

    /// log p(words | assignments) for each token, under the topics as fitted() gives them.
    double objective() const override
    {
        const Matrix wordTopic = fitted().wordTopic;
        const std::vector<TopicId> topics = m_lda ? m_lda->assignments() : std::vector<TopicId>();
        Matrix counts = m_lda ? Matrix(wordTopic.rows(), m_topicCount) : m_corpus.counts();
        for (std::size_t token = 0; token < topics.size(); ++token)
            counts[m_data.documents.values[token]][std::size_t(topics[token])] += 1;
        double sum = 0;
        for (std::size_t word = 0; word < counts.rows(); ++word) {
            for (std::size_t k = 0; k < m_topicCount; ++k)
                sum += counts[word][k] > 0 ? counts[word][k] * std::log(wordTopic[word][k]) : 0;
        }
        return sum / double(std::max<std::size_t>(m_data.documents.values.size(), 1));
    }

    FittedModel fitted() const override
    {
        if (m_lda)
            return m_lda->fitted();
        Matrix mixture = smoothedTopics(m_dirichletCounts, m_topicCount, m_beta);
        kernels::addScaled(mixture.values(), m_vectors.wordTopic().values(), m_lambda / (1 - m_lambda));
        return {.wordTopic = smoothedTopics(mixture, m_topicCount, 0),
                .prior = std::vector(m_topicCount, float(m_alpha)),
                .values = {{"alpha", m_alpha}, {"beta", m_beta}}};
    }

private:
    static constexpr int stepsPerSweep = 5;

    void takeOverFromLda(const Job& job)
    {
        const std::vector<TopicId> topics = m_lda->assignments();
        m_lda.reset();
        forEachBlock(m_corpus.partCount(), 1, job, [&](const Block& block) {
            m_corpus.forEachDocument(block.index, [&](std::size_t document, std::size_t first) {
                for (std::size_t i = 0; i < m_data.documents.length(document); ++i)
                    m_corpus.topic(first, i) = std::uint16_t(topics[m_data.documents.offsets[document] + i]);
            });
        });
        m_corpus.countTokens({m_draws.rows(), m_draws.columns()}, job);
        m_vectors.fit(m_corpus.counts(), 10 * stepsPerSweep, job);
        splitCounts(job, [&](std::size_t word, std::size_t k) {
            return m_vectors.wordTopic()[word][k] > 0 ? m_lambda : 0;
        });
    }

    void mixComponents(const Job& job)
    {
        std::vector<float> scales = drawTopicWords(m_dirichletCounts, m_beta, m_random.next(), m_draws, job);
        for (float& scale : scales)
            scale = (1 - m_lambda) / scale;
        forEachBlock(m_weights.rows(), 512, job, [&](const Block& block) {
            for (std::size_t word = block.begin; word < block.end; ++word) {
                for (std::size_t k = 0; k < m_topicCount; ++k)
                    m_weights[word][k] =
                        m_lambda * m_vectors.wordTopic()[word][k] + scales[k] * m_draws[word][k];
            }
        });
    }

    /// Gives each token to the latent-feature component with probability latentShare(word, topic).
    template <typename Share>
    void splitCounts(const Job& job, const Share& latentShare)
    {
        const std::uint64_t seed = m_random.next();
        forEachBlock(m_corpus.counts().rows(), 64, job, [&](const Block& block) {
            Random random(seed, block.index);
            for (std::size_t word = block.begin; word < block.end; ++word) {
                for (std::size_t k = 0; k < m_topicCount; ++k) {
                    std::size_t latent = 0;
                    const double share = latentShare(word, k);
                    for (auto left = std::size_t(m_corpus.counts()[word][k]); left > 0; --left)
                        latent += random.uniform() < share ? 1 : 0;
                    m_latentCounts[word][k] = float(latent);
                    m_dirichletCounts[word][k] =
                        m_corpus.counts()[word][k] - float(latent) + m_seedCounts[word][k];
                }
            }
        });
    }

    const TrainingSet& m_data;
    std::size_t m_topicCount;
    double m_alpha;
    double m_beta;
    float m_lambda;
    Random m_random;
    ModelSettings m_ldaSettings;
    int m_ldaSweepsLeft;
    std::unique_ptr<Lda> m_lda; ///< Until the first sweep with word vectors
    LaneCorpus m_corpus;
    Matrix m_seedCounts;
    Matrix m_dirichletCounts;
    Matrix m_latentCounts;
    Matrix m_draws;
    Matrix m_weights;
    std::vector<std::uint32_t> m_frequencies;
    TopicVectors m_vectors;
};

} // namespace

ModelMethod lfLdaMethod()
{
    return {
        .key = "lflda",
        .name = "LF-LDA",
        .goodFor =
            "LDA guided by word vectors: more readable topics from a small corpus of everyday language.",
        .citation = "Nguyen, Billingsley, Du and Johnson (2015), Improving topic models with latent feature "
                    "word representations",
        .defaultIterations = 1000,
        .create = createModel<LfLda>,
        .place = ldaMethod().place,
        .objectiveName = "Log-likelihood per token, given its topic",
        .needsVectors = true,
    };
}

} // namespace leaven
