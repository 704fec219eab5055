#include "core/models/topic_counts.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/kernels/dense.h"
#include "core/kernels/gamma.h"
#include "core/models/count_histogram.h"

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
    std::vector<double> totals(topics);
    for (std::size_t word = 0; word < counts.rows(); ++word) {
        for (std::size_t k = 0; k < topics; ++k)
            totals[k] += counts[word][k];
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

double wordLogLikelihood(const Matrix& counts, std::size_t topics, double beta)
{
    CountHistogram cells;
    for (const float count : counts.values()) {
        if (count > 0)
            cells.add(std::size_t(count));
    }
    CountHistogram totals;
    for (const double total : topicTotals(counts, topics))
        totals.add(std::size_t(total));
    return cells.logRising(beta) - totals.logRising(beta * double(counts.rows()));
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

std::vector<float> weighTopicWords(std::span<const Matrix> tables, double beta,
                                   std::optional<std::uint64_t> seed, Matrix& draws, const Job& job)
{
    const Matrix& counts = tables.front();
    constexpr std::size_t blockSize = 128;
    const std::size_t width = counts.columns();
    Matrix blockSums(blockCount(counts.rows(), blockSize), width);
    forEachBlock(counts.rows(), blockSize, job, [&](const Block& block) {
        const std::span shapes(draws[block.begin].data(), (block.end - block.begin) * width);
        std::copy_n(counts[block.begin].data(), shapes.size(), shapes.begin());
        for (const Matrix& table : tables.subspan(1))
            kernels::addScaled(shapes, {table[block.begin].data(), shapes.size()}, 1);
        // Beta comes last: sums of whole numbers are exact, however they are split between the tables.
        kernels::addToAll(shapes, float(beta));
        if (seed) {
            Random random(*seed, block.index);
            kernels::drawGammas(shapes, random);
        }
        for (std::size_t word = block.begin; word < block.end; ++word)
            kernels::addScaled(blockSums[block.index], draws[word], 1);
    });
    const std::vector<double> sums = topicTotals(blockSums, width);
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
