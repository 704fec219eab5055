#include "core/models/topic_counts.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/kernels/dense.h"
#include "core/kernels/gamma.h"

#include <algorithm>
#include <numeric>

namespace leaven {

Matrix seedCounts(const ModelInput& input, std::size_t width)
{
    Matrix counts(input.data.vocabularySize, width);
    if (input.seedWords.values.empty())
        return counts;
    const auto frequencies = countWords(input.data.documents, counts.rows());
    for (std::size_t topic = 0; topic < input.seedWords.size(); ++topic) {
        for (const WordId word : input.seedWords[topic])
            counts[word][topic] = float(frequencies[word]);
    }
    return counts;
}

std::size_t copiesForThreads(const Matrix& counts)
{
    constexpr std::size_t budget = std::size_t{256} << 20;
    return std::clamp<std::size_t>(budget / (counts.values().size_bytes() + 1), 1, threadCount());
}

std::vector<TopicId> seededTopics(const ModelInput& input)
{
    std::vector<TopicId> topics(input.data.vocabularySize, noTopic);
    for (std::size_t topic = 0; topic < input.seedWords.size(); ++topic) {
        for (const WordId word : input.seedWords[topic])
            topics[word] = TopicId(topic);
    }
    return topics;
}

std::vector<TopicId> startingTopics(const ModelInput& input)
{
    std::vector<TopicId> topics = input.start;
    topics.resize(input.data.documents.size(), noTopic);
    const std::vector<TopicId> seeded = seededTopics(input);
    for (std::size_t document = 0; document < topics.size(); ++document) {
        const Document words = input.data.own(document);
        const auto seed = std::ranges::find_if(words, [&](WordId word) { return seeded[word] != noTopic; });
        if (seed != words.end())
            topics[document] = seeded[*seed];
    }
    return topics;
}

std::vector<double> topicTotals(const Matrix& counts, std::size_t topics)
{
    // Floats hold the sums of a block's whole numbers exactly, up to 2^24.
    constexpr std::size_t blockSize = 32;
    std::vector<float> ofBlock(topics);
    std::vector<double> totals(topics);
    for (std::size_t first = 0; first < counts.rows(); first += blockSize) {
        kernels::sumColumns(counts, first, std::min(counts.rows(), first + blockSize), ofBlock);
        std::ranges::transform(totals, ofBlock, totals.begin(), std::plus());
    }
    return totals;
}

Matrix smoothedTopics(const Matrix& counts, std::size_t topics, double beta)
{
    const std::vector<double> totals = topicTotals(counts, topics);
    Matrix wordTopic(counts.rows(), topics);
    for (std::size_t word = 0; word < counts.rows(); ++word) {
        for (std::size_t k = 0; k < topics; ++k)
            wordTopic[word][k] = float((counts[word][k] + beta) / (totals[k] + beta * double(counts.rows())));
    }
    return wordTopic;
}

std::vector<float> smoothedProportions(std::span<const double> counts, double alpha)
{
    const double total = std::accumulate(counts.begin(), counts.end(), alpha * double(counts.size()));
    std::vector<float> proportions;
    for (const double count : counts)
        proportions.push_back(float((count + alpha) / total));
    return proportions;
}

WordStatistics::WordStatistics(const Matrix& counts, std::size_t topics) : m_words(counts.rows())
{
    constexpr std::size_t blockSize = std::size_t{1} << 15;
    std::vector<CountHistogram> ofBlock(blockCount(counts.values().size(), blockSize));
    forEachBlock(counts.values().size(), blockSize, {}, [&](const Block& block) {
        CountHistogram cells;
        for (const float count : counts.values().subspan(block.begin, block.end - block.begin)) {
            if (count > 0)
                cells.add(std::size_t(count));
        }
        ofBlock[block.index] = std::move(cells);
    });
    for (const CountHistogram& cells : ofBlock)
        m_cells.add(cells);
    for (const double total : topicTotals(counts, topics))
        m_totals.add(std::size_t(total));
}

double WordStatistics::logLikelihood(double beta) const
{
    return m_cells.logRising(beta) - m_totals.logRising(beta * double(m_words));
}

double WordStatistics::estimateBeta(double beta) const
{
    return estimateSymmetricPrior(beta, m_words, m_cells, m_totals);
}

double proportionLogLikelihood(std::span<const double> counts, double alpha)
{
    CountHistogram cells;
    for (const double count : counts)
        cells.add(std::size_t(count));
    CountHistogram total;
    total.add(std::size_t(std::accumulate(counts.begin(), counts.end(), 0.0)));
    return cells.logRising(alpha) - total.logRising(alpha * double(counts.size()));
}

std::vector<float> drawTopicWords(const Matrix& counts, double beta, std::uint64_t seed, Matrix& draws,
                                  const Job& job)
{
    forEachBlock(counts.values().size(), 4096, job, [&](const Block& block) {
        const std::span shapes = draws.values().subspan(block.begin, block.end - block.begin);
        std::copy_n(counts.data() + block.begin, shapes.size(), shapes.begin());
        kernels::addToAll(shapes, float(beta));
        Random random(seed, block.index);
        kernels::drawGammas(shapes, random);
    });
    const std::vector<double> sums = topicTotals(draws, draws.columns());
    return {sums.begin(), sums.end()};
}

void requireSoundModel(bool sound)
{
    if (!sound)
        throw Error("The saved model is damaged: its parts do not fit together.", "Fit the model again.");
}

const Matrix& extraOf(const FittedModel& model, const std::string& key, std::size_t columns)
{
    requireSoundModel(model.extras.contains(key) && model.extras.at(key).columns() == columns &&
                      !model.extras.at(key).empty());
    return model.extras.at(key);
}

double valueOf(const FittedModel& model, const std::string& key)
{
    requireSoundModel(model.values.contains(key));
    return model.values.at(key);
}

} // namespace leaven
