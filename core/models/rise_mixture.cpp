#include "core/models/rise_mixture.h"

#include "core/base/parallel.h"
#include "core/expansion/rise_vectors.h"
#include "core/io/word_vectors.h"
#include "core/kernels/dense.h"
#include "core/kernels/strongest.h"
#include "core/models/spread_centers.h"
#include "core/models/topic_counts.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <utility>

namespace leaven {
namespace {

/// The expansion's vectors, or without those, ones learnt here; less their mean over the texts.
Matrix mixtureVectors(const ModelInput& input, const Job& job)
{
    Documents own;
    for (std::size_t text = 0; text < input.data.documents.size(); ++text)
        own.append(input.data.own(text));
    const Matrix vectors = input.embedding.empty()
                               ? riseVectors(own, input.data.vocabularySize, {}, job).vectors
                               : input.embedding;
    Matrix centered = withColumns(vectors, kernels::padded(vectors.columns()));
    std::vector<ScoredWord> shares;
    for (const std::uint32_t count : countWords(own, centered.rows()))
        shares.push_back(
            {WordId(shares.size()), float(count) / float(std::max<std::size_t>(own.values.size(), 1))});
    std::vector<float> mean(centered.columns());
    kernels::sumRows(shares, centered, mean);
    for (std::size_t word = 0; word < centered.rows(); ++word) {
        if (kernels::dot(centered[word], centered[word]) > 0)
            kernels::addScaled(centered[word], mean, -1);
    }
    return centered;
}

} // namespace

RiseMixture::RiseMixture(const ModelInput& input, std::size_t clusters, std::size_t mostTexts, const Job& job)
    : m_seedWords(input.seedWords), m_vectors(mixtureVectors(input, job)), m_clusters(clusters)
{
    m_topics.topicalities.assign(m_vectors.rows(), 1);
    Random random(input.settings.seed);
    const std::vector<TopicId> start = startingTopics(input);
    m_keptClusters = std::max(m_seedWords.size(), std::size_t(std::ranges::max(start) + 1));
    if (start.size() <= mostTexts) {
        setTexts(input.data, job);
        m_clusterOfText = start;
    } else {
        std::vector<std::size_t> sample(start.size());
        std::iota(sample.begin(), sample.end(), 0);
        random.shuffle(sample);
        sample.resize(mostTexts);
        std::ranges::sort(sample);
        setTexts(input.data.subset(sample), job);
        std::ranges::transform(sample, m_clusterOfText.begin(),
                               [&](std::size_t text) { return start[text]; });
    }
    spreadClusters(random, job);
    describeClusters(job);
}

void RiseMixture::adoptTexts(const TrainingSet& data, const Job& job)
{
    setTexts(data, job);
    step(job);
}

void RiseMixture::setTexts(const TrainingSet& data, const Job& job)
{
    m_texts = {data, job};
    m_textsOfOwnWord = kernels::transpose(m_texts.own, data.vocabularySize);
    job.check();
    m_textsOfWord = kernels::transpose(m_texts.all, data.vocabularySize);
    m_clusterOfText.assign(m_texts.size(), noTopic);
    m_inverseLengths.resize(m_texts.size());
    setMeanings(job);
}

void RiseMixture::spreadClusters(Random& random, const Job& job)
{
    std::vector<std::size_t> order(m_texts.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t text) { return m_texts.own.length(text) == 0; });
    random.shuffle(order);
    Matrix sample(std::min(order.size(), std::max<std::size_t>(3000, 8 * m_clusters)), m_vectors.columns());
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        kernels::sumRows(m_texts.all[order[i]], m_topics.meanings, sample[i]);
        kernels::normalize(sample[i]);
    }
    const Matrix centers = spreadCenters(sample, m_clusters - m_keptClusters, random, job);
    const Matrix affinities =
        kernels::multiply(m_topics.meanings, {centers, kernels::PackedMatrix::From::Transpose}, job);
    forEachBlock(m_texts.size(), 512, job, [&](const Block& block) {
        std::vector<float> scores(affinities.columns());
        for (std::size_t text = block.begin; text < block.end; ++text) {
            if (m_texts.own.length(text) == 0) {
                m_clusterOfText[text] = noTopic;
            } else if (m_clusterOfText[text] == noTopic && !scores.empty()) {
                kernels::sumRows(m_texts.all[text], affinities, scores);
                m_clusterOfText[text] = TopicId(m_keptClusters) + TopicId(kernels::placeOfLargest(scores));
            }
        }
    });
}

void RiseMixture::setMeanings(const Job& job)
{
    m_topics.meanings = Matrix(m_vectors.rows(), m_vectors.columns());
    for (std::size_t word = 0; word < m_vectors.rows(); ++word)
        kernels::addScaled(m_topics.meanings[word], m_vectors[word], m_topics.topicalities[word]);
    forEachBlock(m_texts.size(), 512, job, [&](const Block& block) {
        AlignedVector<float> scratch(m_vectors.columns());
        for (std::size_t text = block.begin; text < block.end; ++text)
            m_inverseLengths[text] = m_topics.inverseLength(m_texts.all[text], scratch);
    });
}

void RiseMixture::describeClusters(const Job& job)
{
    const std::size_t width = kernels::padded(m_clusters);
    m_sizes.assign(m_clusters, 0);
    for (const TopicId cluster : m_clusterOfText) {
        if (cluster != noTopic)
            m_sizes[std::size_t(cluster)] += 1;
    }
    Matrix weights(m_vectors.rows(), width);
    m_ownCounts = weights;
    forEachBlock(m_vectors.rows(), 64, job, [&](const Block& block) {
        for (std::size_t word = block.begin; word < block.end; ++word) {
            for (const auto [text, weight] : m_textsOfWord[word]) {
                if (const TopicId cluster = m_clusterOfText[text]; cluster != noTopic)
                    weights[word][std::size_t(cluster)] += weight * m_inverseLengths[text];
            }
            for (const auto [text, count] : m_textsOfOwnWord[word]) {
                if (const TopicId cluster = m_clusterOfText[text]; cluster != noTopic)
                    m_ownCounts[word][std::size_t(cluster)] += 1;
            }
        }
    });
    m_sums = kernels::multiplyTransposed(weights, m_topics.meanings, job);
    Matrix directions = m_sums;
    for (std::size_t cluster = 0; cluster < m_clusters; ++cluster)
        kernels::normalize(directions[cluster]);
    m_topics.affinities =
        kernels::multiply(m_topics.meanings, {directions, kernels::PackedMatrix::From::Transpose}, job);

    // A text with a seed word leans to its topic as if the word pointed straight at it, twice over.
    for (std::size_t cluster = 0; cluster < m_seedWords.size(); ++cluster) {
        for (const WordId word : m_seedWords[cluster])
            m_topics.affinities[word][cluster] =
                2 * std::sqrt(kernels::dot(m_topics.meanings[word], m_topics.meanings[word]));
    }
    constexpr double sizeWeight = 0.05;
    m_topics.biases.assign(width, 0);
    for (std::size_t cluster = 0; cluster < m_clusters; ++cluster)
        m_topics.biases[cluster] = float(sizeWeight * std::log(m_sizes[cluster] + 1));
    describeWords(job);
}

/// p(word | cluster) is smoothed towards p(word), as if each cluster had `priorWords` more words from the
/// whole.
void RiseMixture::describeWords(const Job& job)
{
    constexpr double priorWords = 300;
    const std::vector<double> totals = topicTotals(m_ownCounts, m_clusters);
    std::vector<float> absent(m_ownCounts.columns());
    for (std::size_t cluster = 0; cluster < m_clusters; ++cluster)
        absent[cluster] = float(std::log(priorWords / (totals[cluster] + priorWords)));
    m_topics.lifts = m_liftsWithoutOne = Matrix(m_ownCounts.rows(), m_ownCounts.columns());
    forEachBlock(m_ownCounts.rows(), 256, job, [&](const Block& block) {
        for (std::size_t word = block.begin; word < block.end; ++word) {
            const float topicality = m_topics.topicalities[word];
            const auto prior = float(priorWords * double(m_textsOfOwnWord.length(word)) /
                                     double(m_textsOfOwnWord.values.size()));
            kernels::addScaled(m_topics.lifts[word], absent, topicality);
            for (std::size_t cluster = 0; cluster < m_clusters; ++cluster) {
                if (const float count = m_ownCounts[word][cluster]; count > 0) {
                    m_liftsWithoutOne[word][cluster] =
                        m_topics.lifts[word][cluster] + topicality * std::log(1 + (count - 1) / prior);
                    m_topics.lifts[word][cluster] += topicality * std::log(1 + count / prior);
                }
            }
        }
    });
}

std::size_t RiseMixture::step(const Job& job)
{
    std::atomic<std::size_t> moves = 0;
    forEachBlock(m_texts.size(), 512, job, [&](const Block& block) {
        AlignedVector<float> scores(m_topics.biases.size());
        AlignedVector<float> scratch(scores.size());
        std::size_t moved = 0;
        for (std::size_t text = block.begin; text < block.end; ++text) {
            if (m_texts.own.length(text) == 0)
                continue;
            const float liftFactor = m_topics.score(m_texts, text, m_inverseLengths[text], scores, scratch);
            // A text's own rare words would otherwise hold it wherever it is.
            if (const TopicId present = m_clusterOfText[text]; present != noTopic) {
                const auto k = std::size_t(present);
                for (const auto [word, count] : m_texts.own[text])
                    scores[k] += liftFactor * count * (m_liftsWithoutOne[word][k] - m_topics.lifts[word][k]);
            }
            const auto best = TopicId(kernels::placeOfLargest(std::span(scores).first(m_clusters)));
            moved += std::exchange(m_clusterOfText[text], best) != best ? 1 : 0;
        }
        moves += moved;
    });
    describeClusters(job);
    return moves;
}

// A word's topicality is the root of what each use of it says about its text's cluster, in nats, judged
// from its other uses.
void RiseMixture::reweighWords(const Job& job)
{
    constexpr float priorUses = 3;
    constexpr float leastInformation = 0.02F;
    const std::vector<double> totals = topicTotals(m_ownCounts, m_clusters);
    forEachBlock(m_ownCounts.rows(), 256, job, [&](const Block& block) {
        for (std::size_t word = block.begin; word < block.end; ++word) {
            const auto uses = float(m_textsOfOwnWord.length(word));
            float information = 0;
            for (std::size_t cluster = 0; cluster < m_clusters; ++cluster) {
                if (const float count = m_ownCounts[word][cluster]; count > 0) {
                    const auto share = float(totals[cluster] / double(m_textsOfOwnWord.values.size()));
                    information += count / uses *
                                   std::log((count - 1 + priorUses * share) / (uses - 1 + priorUses) / share);
                }
            }
            m_topics.topicalities[word] = std::sqrt(std::max(information, leastInformation));
        }
    });
    setMeanings(job);
    describeClusters(job);
}

ClusterTree RiseMixture::tree(const Job& job) const
{
    const Matrix sums = rowsOf(m_sums, 0, m_clusters);
    return {kernels::multiply(sums, {sums, kernels::PackedMatrix::From::Transpose}, job), m_keptClusters,
            job};
}

void RiseMixture::merge(std::span<const TopicId> groups, std::size_t clusters, const Job& job)
{
    for (TopicId& cluster : m_clusterOfText)
        cluster = cluster == noTopic ? noTopic : groups[std::size_t(cluster)];
    m_clusters = clusters;
    describeClusters(job);
}

Matrix RiseMixture::ownUses() const
{
    Matrix uses(m_vectors.rows(), m_clusters);
    for (std::size_t word = 0; word < uses.rows(); ++word) {
        for (const auto [text, count] : m_textsOfOwnWord[word]) {
            if (const TopicId cluster = m_clusterOfText[text]; cluster != noTopic)
                uses[word][std::size_t(cluster)] += count;
        }
    }
    return uses;
}

double RiseMixture::meanCosine() const
{
    double sum = 0;
    for (std::size_t cluster = 0; cluster < m_clusters; ++cluster)
        sum += std::sqrt(kernels::dot(m_sums[cluster], m_sums[cluster]));
    return sum / std::max(std::accumulate(m_sizes.begin(), m_sizes.end(), 0.0), 1.0);
}

} // namespace leaven
