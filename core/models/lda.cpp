#include "core/models/lda.h"

#include "core/base/parallel.h"
#include "core/kernels/fold_in.h"
#include "core/models/clustered_start.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace leaven {
namespace {

constexpr int ldaFirstEstimate = 50;
constexpr int ldaEstimateInterval = 20;

Matrix placeByFoldingIn(const FittedModel& model, const TrainingSet& data, const Job& job)
{
    const std::size_t topics = model.topicCount();
    const Matrix wordTopic = withColumns(model.wordTopic, kernels::padded(topics));
    std::vector<float> alphas = model.prior;
    alphas.resize(wordTopic.columns());

    Matrix weights(data.documents.size(), topics);
    forEachBlock(weights.rows(), 64, job, Stage::Placing, [&](const Block& block) {
        AlignedVector<float> scratch;
        AlignedVector<float> counts(alphas.size());
        for (std::size_t document = block.begin; document < block.end; ++document) {
            if (data.documents.length(document) == 0)
                continue;
            job.check();
            kernels::foldIn(data.documents[document], wordTopic, alphas, counts, scratch);
            kernels::addScaled(counts, alphas, 1);
            const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
            for (std::size_t k = 0; k < topics; ++k)
                weights[document][k] = float(counts[k] / total);
        }
    });
    return weights;
}

} // namespace

Lda::Lda(const ModelInput& input, const Job& job)
    : m_data(input.data), m_settings(input.settings), m_topicCount(std::size_t(*m_settings.topics)),
      m_corpus(m_data.documents, m_topicCount), m_alphas(m_topicCount, m_settings.alpha.value_or(0.1)),
      m_beta(m_settings.beta.value_or(0.01))
{
    for (std::size_t document = 0; document < m_data.documents.size(); ++document)
        m_lengths.add(m_data.documents.length(document));
    assignStart(input, job);
}

void Lda::assignStart(const ModelInput& input, const Job& job)
{
    const std::vector<TopicId> seeded = seededTopics(input);
    const std::vector<TopicId> start = clusteredStart(input, job);
    forEachBlock(m_corpus.partCount(), 1, job, [&](const Block& block) {
        Random random(m_settings.seed, 0, block.index);
        m_corpus.forEachDocument(block.index, [&](std::size_t document, std::size_t first) {
            const Document words = m_data.documents[document];
            for (std::size_t i = 0; i < words.size(); ++i) {
                const TopicId given = seeded[words[i]] != noTopic ? seeded[words[i]] : start[document];
                const std::size_t topic = given != noTopic ? std::size_t(given) : random.below(m_topicCount);
                m_corpus.topic(first, i) = std::uint16_t(topic);
            }
        });
    });
    Matrix seeds = seedCounts(input, m_corpus.width());
    m_seedStatistics = {seeds, m_topicCount};
    m_corpus.countTokens(std::move(seeds), job);
}

void Lda::sweep(const Job& job)
{
    ++m_sweeps;
    Random random(m_settings.seed, std::uint64_t(m_sweeps));
    std::vector<float> alphas(m_alphas.begin(), m_alphas.end());
    alphas.resize(m_corpus.width());
    std::vector<float> scales(m_corpus.width());
    // A rare word's own count holds it in its topic under the exact sampler. The burn-in therefore uses the
    // counts less the token itself, which frees it as fully collapsed sampling does.
    if (m_sweeps <= *m_settings.iterations * 9 / 10) {
        std::ranges::transform(
            topicTotals(m_corpus.counts(), m_topicCount), scales.begin(),
            [&](double total) { return float(1 / (total + m_beta * double(m_data.vocabularySize))); });
        m_corpus.resample({{}, scales, alphas, float(m_beta)}, random.next(), job);
    } else {
        if (m_draws.empty())
            m_draws = m_corpus.counts();
        const std::vector<float> totals =
            drawTopicWords(m_corpus.counts(), m_beta, random.next(), m_draws, job);
        for (std::size_t k = 0; k < m_topicCount; ++k)
            scales[k] = 1 / totals[k];
        m_corpus.resample({m_draws.values(), scales, alphas}, random.next(), job);
    }
    if (m_sweeps >= ldaFirstEstimate && (m_sweeps - ldaFirstEstimate) % ldaEstimateInterval == 0)
        estimatePriors();
}

void Lda::estimatePriors()
{
    if (!m_settings.alpha)
        estimatePrior(m_alphas, documentStatistics(), m_lengths);
    if (!m_settings.beta)
        m_beta = WordStatistics(m_corpus.counts(), m_topicCount).estimateBeta(m_beta);
}

std::vector<CountHistogram> Lda::documentStatistics() const
{
    std::vector ofThread(threadCount(), std::vector<CountHistogram>(m_topicCount));
    forEachBlock(m_corpus.partCount(), 1, {}, [&](const Block& block) {
        std::vector<std::uint32_t> counts(m_topicCount);
        std::vector<std::uint16_t> used(m_topicCount + 1);
        m_corpus.forEachDocument(block.index, [&](std::size_t document, std::size_t first) {
            std::size_t usedCount = 0;
            for (std::size_t i = 0, length = m_data.documents.length(document); i < length; ++i) {
                const std::uint16_t topic = m_corpus.topic(first, i);
                used[usedCount] = topic;
                usedCount += counts[topic]++ == 0 ? 1 : 0;
            }
            for (std::size_t i = 0; i < usedCount; ++i)
                ofThread[block.thread][used[i]].add(std::exchange(counts[used[i]], 0));
        });
    });
    std::vector<CountHistogram> histograms(m_topicCount);
    for (const auto& partial : ofThread) {
        for (std::size_t k = 0; k < m_topicCount; ++k)
            histograms[k].add(partial[k]);
    }
    return histograms;
}

double Lda::objective() const
{
    double sum = WordStatistics(m_corpus.counts(), m_topicCount).logLikelihood(m_beta) -
                 m_seedStatistics.logLikelihood(m_beta);
    const std::vector<CountHistogram> documents = documentStatistics();
    for (std::size_t k = 0; k < m_topicCount; ++k)
        sum += documents[k].logRising(m_alphas[k]);
    sum -= m_lengths.logRising(std::accumulate(m_alphas.begin(), m_alphas.end(), 0.0));
    return sum / double(std::max<std::size_t>(m_data.documents.values.size(), 1));
}

FittedModel Lda::fitted() const
{
    FittedModel model{smoothedTopics(m_corpus.counts(), m_topicCount, m_beta),
                      {m_alphas.begin(), m_alphas.end()}};
    model.values = {{"alpha", std::accumulate(m_alphas.begin(), m_alphas.end(), 0.0) / double(m_topicCount)},
                    {"beta", m_beta}};
    return model;
}

std::vector<TopicId> Lda::assignments() const
{
    std::vector<TopicId> topics(m_data.documents.values.size());
    for (std::size_t part = 0; part < m_corpus.partCount(); ++part) {
        m_corpus.forEachDocument(part, [&](std::size_t document, std::size_t first) {
            for (std::size_t i = 0; i < m_data.documents.length(document); ++i)
                topics[m_data.documents.offsets[document] + i] = m_corpus.topic(first, i);
        });
    }
    return topics;
}

ModelMethod ldaMethod()
{
    return {
        .key = "lda",
        .name = "LDA",
        .goodFor = "The classic model: each text mixes several topics. Best on longer or expanded texts.",
        .citation = "Blei, Ng and Jordan (2003), Latent Dirichlet allocation; priors as in Minka (2000), "
                    "Estimating a Dirichlet distribution",
        .defaultIterations = 500,
        .create = createModel<Lda>,
        .place = placeByFoldingIn,
        .acceptsPools = true,
    };
}

} // namespace leaven
