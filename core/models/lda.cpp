#include "core/models/lda.h"

#include "core/base/parallel.h"
#include "core/models/clustered_start.h"
#include "core/models/topic_counts.h"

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
      m_width(kernels::paddedTopics(m_topicCount)), m_corpus(m_data.documents, m_width),
      m_alphas(m_topicCount, m_settings.alpha.value_or(0.1)), m_beta(m_settings.beta.value_or(0.01)),
      m_countTables(threadCount(), Matrix(m_data.vocabularySize, m_width)),
      m_wordWeights(m_data.vocabularySize, m_width)
{
    for (std::size_t document = 0; document < m_data.documents.size(); ++document)
        m_lengths.add(m_data.documents.length(document));
    assignStart(input, job);
}

void Lda::assignStart(const ModelInput& input, const Job& job)
{
    m_countTables[0] = seedCounts(input, m_width);
    m_seedStatistics = wordStatistics(m_countTables[0]);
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
                m_countTables[block.thread][words[i]][topic] += 1;
            }
        });
    });
}

void Lda::sweep(const Job& job)
{
    ++m_sweeps;
    // A rare word's own count holds it in its topic under the exact sampler. The burn-in therefore uses the
    // last sweep's counts less the token itself, which frees it as fully collapsed sampling does.
    const bool burnIn = m_sweeps <= *m_settings.iterations * 9 / 10;
    const auto drawSeed =
        burnIn ? std::nullopt
               : std::optional(Random(m_settings.seed, 2 * std::uint64_t(m_sweeps) + 1).next());
    std::vector<float> scales = weighTopicWords(m_countTables, m_beta, drawSeed, m_wordWeights, job);
    for (std::size_t k = 0; k < m_width; ++k)
        scales[k] = k < m_topicCount ? 1 / scales[k] : 0;
    std::vector<float> alphas(m_alphas.begin(), m_alphas.end());
    alphas.resize(m_width);
    const kernels::TopicOdds odds{m_wordWeights.values(), scales, alphas, burnIn};
    forEachBlock(m_corpus.partCount(), 1, job, [&](const Block& block) {
        Random random(m_settings.seed, 2 * std::uint64_t(m_sweeps), block.index);
        kernels::sampleTopics(m_corpus.part(block.index), odds, random, m_countTables[block.thread].data());
    });
    if (m_sweeps >= ldaFirstEstimate && (m_sweeps - ldaFirstEstimate) % ldaEstimateInterval == 0)
        estimatePriors();
}

void Lda::estimatePriors()
{
    if (!m_settings.alpha)
        estimatePrior(m_alphas, documentStatistics(), m_lengths);
    if (!m_settings.beta) {
        const WordStatistics words = wordStatistics(wordCounts());
        m_beta = estimateSymmetricPrior(m_beta, m_data.vocabularySize, words.cells, words.topicTotals);
    }
}

Matrix Lda::wordCounts() const
{
    Matrix counts = m_countTables[0];
    for (std::size_t table = 1; table < m_countTables.size(); ++table)
        kernels::addScaled(counts.values(), m_countTables[table].values(), 1);
    return counts;
}

Lda::WordStatistics Lda::wordStatistics(const Matrix& counts) const
{
    WordStatistics statistics;
    std::vector<std::size_t> totals(m_topicCount);
    for (std::size_t word = 0; word < counts.rows(); ++word) {
        for (std::size_t k = 0; k < m_topicCount; ++k) {
            if (const auto count = std::size_t(counts[word][k]); count > 0) {
                statistics.cells.add(count);
                totals[k] += count;
            }
        }
    }
    for (const std::size_t total : totals)
        statistics.topicTotals.add(total);
    return statistics;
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
    const auto wordPart = [&](const WordStatistics& words) {
        return words.cells.logRising(m_beta) -
               words.topicTotals.logRising(m_beta * double(m_data.vocabularySize));
    };
    double sum = wordPart(wordStatistics(wordCounts())) - wordPart(m_seedStatistics);
    const std::vector<CountHistogram> documents = documentStatistics();
    for (std::size_t k = 0; k < m_topicCount; ++k)
        sum += documents[k].logRising(m_alphas[k]);
    sum -= m_lengths.logRising(std::accumulate(m_alphas.begin(), m_alphas.end(), 0.0));
    return sum / double(std::max<std::size_t>(m_data.documents.values.size(), 1));
}

FittedModel Lda::fitted() const
{
    FittedModel model{smoothedTopics(wordCounts(), m_topicCount, m_beta), {m_alphas.begin(), m_alphas.end()}};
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
