#include "core/evaluation/label_scores.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include <libsvm/svm.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace leaven {

namespace {

using ValueCounts = std::unordered_map<std::int64_t, std::size_t>;

double entropy(const ValueCounts& counts, std::size_t total)
{
    double sum = 0;
    for (const auto& [value, count] : counts)
        sum -= double(count) / double(total) * std::log(double(count) / double(total));
    return sum;
}

/// A random sample of the labelled rows, class after class: dealing it out in turn gives stratified folds.
std::vector<std::size_t> sampleByClass(std::span<const std::int32_t> labels, const ClassifierOptions& options)
{
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < labels.size(); ++row) {
        if (labels[row] >= 0)
            rows.push_back(row);
    }
    Random(options.seed).shuffle(rows);
    rows.resize(std::min(rows.size(), options.maxRows));
    std::map<std::int32_t, std::vector<std::size_t>> classes;
    for (const std::size_t row : rows)
        classes[labels[row]].push_back(row);
    std::erase_if(classes,
                  [&](const auto& entry) { return entry.second.size() < std::size_t(options.folds); });
    rows.clear();
    if (classes.size() >= 2 && classes.size() <= options.maxClasses) {
        for (const auto& [label, members] : classes)
            rows.insert(rows.end(), members.begin(), members.end());
    }
    return rows;
}

double kernelGamma(const Matrix& weights, std::span<const std::size_t> rows)
{
    double sum = 0;
    double squares = 0;
    for (const std::size_t row : rows) {
        for (const double weight : weights[row]) {
            sum += weight;
            squares += weight * weight;
        }
    }
    const auto count = double(rows.size() * weights.columns());
    const double variance = squares / count - (sum / count) * (sum / count);
    return variance > 1e-12 ? 1 / (double(weights.columns()) * variance) : 1;
}

Ragged<svm_node> sparseFeatures(const Matrix& weights, std::span<const std::size_t> rows)
{
    // A smaller weight cannot move the kernel, and leaving it out makes training several times faster.
    constexpr float negligible = 1e-4F;
    Ragged<svm_node> features;
    for (const std::size_t row : rows) {
        for (std::size_t column = 0; column < weights.columns(); ++column) {
            if (std::abs(weights[row][column]) >= negligible)
                features.values.push_back({int(column) + 1, weights[row][column]});
        }
        features.values.push_back({-1, 0});
        features.endRow();
    }
    return features;
}

} // namespace

double normalizedMutualInformation(std::span<const std::int32_t> labels,
                                   std::span<const std::int32_t> clusters)
{
    ValueCounts ofLabel;
    ValueCounts ofCluster;
    ValueCounts ofBoth;
    std::size_t total = 0;
    for (std::size_t row = 0; row < labels.size(); ++row) {
        if (labels[row] < 0)
            continue;
        const std::int64_t cluster = std::max(clusters[row], -1) + 1;
        ++ofLabel[labels[row]];
        ++ofCluster[cluster];
        ++ofBoth[cluster << 32 | labels[row]];
        ++total;
    }
    const double separate = entropy(ofLabel, total) + entropy(ofCluster, total);
    return separate > 0 ? std::max(0.0, 2 * (separate - entropy(ofBoth, total)) / separate) : 1;
}

ClassScores scorePredictions(std::span<const std::int32_t> truth, std::span<const std::int32_t> predicted)
{
    struct Outcomes {
        std::size_t right = 0;
        std::size_t mentions = 0; ///< Times true, plus times predicted
    };
    std::map<std::int32_t, Outcomes> classes;
    for (std::size_t row = 0; row < truth.size(); ++row) {
        ++classes[truth[row]].mentions;
        ++classes[predicted[row]].mentions;
        classes[truth[row]].right += truth[row] == predicted[row] ? 1 : 0;
    }
    ClassScores scores;
    for (const auto& [label, outcomes] : classes) {
        scores.macroF1 += 2 * double(outcomes.right) / double(outcomes.mentions * classes.size());
        scores.accuracy += double(outcomes.right) / double(truth.size());
    }
    return scores;
}

std::optional<ClassScores> crossValidate(const Matrix& weights, std::span<const std::int32_t> labels,
                                         const ClassifierOptions& options, const Job& job)
{
    const std::vector<std::size_t> rows = sampleByClass(labels, options);
    if (rows.empty())
        return std::nullopt;
    static std::once_flag silenced;
    std::call_once(silenced, [] { svm_set_print_string_function([](const char*) {}); });

    const svm_parameter parameters{.svm_type = C_SVC,
                                   .kernel_type = RBF,
                                   .gamma = kernelGamma(weights, rows),
                                   .cache_size = 64,
                                   .eps = 1e-3,
                                   .C = options.cost,
                                   .shrinking = 1};
    Ragged<svm_node> features = sparseFeatures(weights, rows);
    std::vector<std::int32_t> truth;
    truth.reserve(rows.size());
    for (const std::size_t row : rows)
        truth.push_back(labels[row]);

    // libsvm's own cross-validation draws from the global rand(), and cannot be stopped between folds.
    std::vector<std::int32_t> predicted(rows.size());
    const auto folds = std::size_t(options.folds);
    forEachBlock(folds, 1, job, Stage::Evaluating, [&](const Block& fold) {
        std::vector<svm_node*> inputs;
        std::vector<double> targets;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            if (index % folds != fold.index) {
                inputs.push_back(features[index].data());
                targets.push_back(truth[index]);
            }
        }
        const svm_problem problem{int(inputs.size()), targets.data(), inputs.data()};
        const auto destroy = [](svm_model* model) { svm_free_and_destroy_model(&model); };
        const std::unique_ptr<svm_model, decltype(destroy)> model(svm_train(&problem, &parameters));
        for (std::size_t index = fold.index; index < rows.size(); index += folds) {
            job.check();
            predicted[index] = std::int32_t(svm_predict(model.get(), features[index].data()));
        }
    });
    return scorePredictions(truth, predicted);
}

} // namespace leaven
