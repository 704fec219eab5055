#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"

#include <cstdint>
#include <optional>

namespace leaven {

struct Metrics;
struct Run;

/// Mutual information over the mean of the two entropies. Rows with a negative label are left out; rows
/// with a negative cluster form one more cluster.
double normalizedMutualInformation(std::span<const std::int32_t> labels,
                                   std::span<const std::int32_t> clusters);

struct ClassScores {
    double macroF1 = 0;
    double accuracy = 0;
};

/// F1 is averaged over the classes that are true or predicted for some row. No label may be negative.
ClassScores scorePredictions(std::span<const std::int32_t> truth, std::span<const std::int32_t> predicted);

struct ClassifierOptions {
    int folds = 5;
    /// Training is quadratic in the rows, so a larger corpus is sampled.
    std::size_t maxRows = 5000;
    /// Training is also quadratic in the classes, and a column with more is hardly a label.
    std::size_t maxClasses = 200;
    double cost = 3;
    std::uint64_t seed = 1;
};

/// Predicts labels from topic weights with a Gaussian SVM, by stratified cross-validation. The kernel's
/// gamma is 1 / (columns × variance of the weights). Rows with a negative label, and classes with fewer
/// sampled rows than folds, are left out. Empty if that leaves fewer than two classes, or too many.
std::optional<ClassScores> crossValidate(const Matrix& weights, std::span<const std::int32_t> labels,
                                         const ClassifierOptions& options = {}, const Job& job = {});

/// The slow part of measureRun(), for a caller that shows the rest first.
void addClassifierScores(Metrics& metrics, const Run& run, const Job& job = {});

} // namespace leaven
