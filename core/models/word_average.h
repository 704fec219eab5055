#pragma once

#include "core/base/documents.h"
#include "core/base/job.h"
#include "core/base/matrix.h"

namespace leaven {

/// Scales non-negative weights to sum to 1. All zeros become equal weights.
void makeProportions(std::span<float> weights);

/// p(topic | word) by Bayes' rule, a row a word.
Matrix topicsOfWords(const Matrix& wordTopic, std::span<const float> topicPrior);

/// p(topic | document) as the mean of its words' rows, made to sum to 1. Words with a row of zeros do not
/// count; a document with no others gets equal weights, and an empty one zeros.
Matrix averageWords(const Matrix& topicsOfWords, const Documents& documents, const Job& job = {});

} // namespace leaven
