#pragma once

#include "core/base/random.h"
#include "core/models/model.h"

namespace leaven {

// Tables of counts have a row a word and a column a topic, and may have padding columns after those.

/// The table that a sampler starts from. A seed word's prior in its topic is as heavy as all its
/// occurrences, and lives among the counts.
Matrix seedCounts(const ModelInput& input, std::size_t width);

/// For each word, the topic that it is a seed of, or noTopic.
std::vector<TopicId> seededTopics(const ModelInput& input);

/// The topic that each document starts in: that of its first seed word, else the one given, else noTopic.
std::vector<TopicId> startingTopics(const ModelInput& input);

/// p(word | topic) in proportion to count + beta, without the padding.
Matrix smoothedTopics(const Matrix& counts, std::size_t topics, double beta);

/// Proportions that follow count + alpha.
std::vector<float> smoothedProportions(std::span<const double> counts, double alpha);

/// log p(words | assignments), with the topics' distributions over words integrated out.
double wordLogLikelihood(const Matrix& counts, std::size_t topics, double beta);

/// log p(assignments) for one set of proportions, which is integrated out.
double proportionLogLikelihood(std::span<const double> counts, double alpha);

/// The sums of the first `topics` columns.
std::vector<double> topicTotals(const Matrix& counts, std::size_t topics);

/// Sets `draws` to count + beta, where a count is the sum over the tables, and returns the sum of each
/// column. With a seed it sets gamma draws of those shapes instead: divided by its sum, a column is then a
/// draw of the topic's words from their Dirichlet posterior.
std::vector<float> weighTopicWords(std::span<const Matrix> tables, double beta,
                                   std::optional<std::uint64_t> seed, Matrix& draws, const Job& job);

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
