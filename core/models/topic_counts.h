#pragma once

#include "core/base/random.h"
#include "core/models/count_histogram.h"
#include "core/models/model.h"

namespace leaven {

// Tables of counts have a row a word and a column a topic, and may have padding columns after those.

/// The table that a sampler starts from. A seed word's prior in its topic is as heavy as all its
/// occurrences, and lives among the counts.
Matrix seedCounts(const ModelInput& input, std::size_t width);

/// How many copies of a table the threads should have. Sharing one, they would keep taking its cache lines
/// from each other; but a table that no cache holds gains nothing.
std::size_t copiesForThreads(const Matrix& counts);

/// For each word, the topic that it is a seed of, or noTopic.
std::vector<TopicId> seededTopics(const ModelInput& input);

/// The topic that each document starts in: that of its first seed word, else the one given, else noTopic.
std::vector<TopicId> startingTopics(const ModelInput& input);

/// p(word | topic) in proportion to count + beta, without the padding.
Matrix smoothedTopics(const Matrix& counts, std::size_t topics, double beta);

/// Proportions that follow count + alpha.
std::vector<float> smoothedProportions(std::span<const double> counts, double alpha);

/// All that the likelihood of a table, and the estimate of beta, need to know of it.
struct WordStatistics {
    WordStatistics() = default;
    WordStatistics(const Matrix& counts, std::size_t topics);

    /// log p(words | assignments), with the topics' distributions over words integrated out.
    double logLikelihood(double beta) const;
    /// One step of Minka's fixed point from `beta`.
    double estimateBeta(double beta) const;

private:
    std::size_t m_words = 0;
    CountHistogram m_cells;
    CountHistogram m_totals;
};

/// log p(assignments) for one set of proportions, which is integrated out.
double proportionLogLikelihood(std::span<const double> counts, double alpha);

/// The sums of the first `topics` columns.
std::vector<double> topicTotals(const Matrix& counts, std::size_t topics);

/// Sets `draws` to gamma draws of shape count + beta, and returns the sum of each column. Divided by its sum,
/// a column is a draw of the topic's words from their Dirichlet posterior.
std::vector<float> drawTopicWords(const Matrix& counts, double beta, std::uint64_t seed, Matrix& draws,
                                  const Job& job);

/// A fitted model may come from a damaged file. Throws Error unless `sound`.
void requireSoundModel(bool sound);

/// A part of a fitted model. Throws Error if it is missing, or has another number of columns.
const Matrix& extraOf(const FittedModel& model, const std::string& key, std::size_t columns);
double valueOf(const FittedModel& model, const std::string& key);

/// For ModelMethod::create.
template <typename Kind>
std::unique_ptr<Model> createModel(const ModelInput& input, const Job& job)
{
    return std::make_unique<Kind>(input, job);
}

} // namespace leaven
