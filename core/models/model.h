#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/models/model_settings.h"
#include "core/models/training_set.h"

#include <map>
#include <memory>
#include <string_view>

namespace leaven {

/// A fitted model as plain data, so that one piece of code saves them all.
struct FittedModel {
    Matrix wordTopic;         ///< p(word | topic), a row a word; each column sums to 1
    std::vector<float> prior; ///< For each topic: LDA's alpha, a mixture's proportion
    /// Whatever else the model needs to place a text, or has to show.
    std::map<std::string, Matrix> extras;
    /// Single numbers of the same kind, such as the priors in force at the end ("alpha", "beta").
    std::map<std::string, double> values;

    std::size_t topicCount() const { return wordTopic.columns(); }

    bool operator==(const FittedModel&) const = default;
};

/// Everything referred to outlives the model.
struct ModelInput {
    const TrainingSet& data;       ///< May hold empty documents
    const ModelSettings& settings; ///< With topics and iterations filled in
    const Matrix& vectors;         ///< External word vectors, if the method needs or the expansion used them
    const Matrix& embedding;       ///< The vectors that the expansion worked in; may be empty
    /// Row i holds words that topic i is steered towards. There may be fewer rows than topics.
    Documents seedWords;
    /// A topic for each document to start from, noTopic for a random one. Empty for the model's own start.
    std::vector<TopicId> start;
};

/// A model being fitted. Its state depends on the input and the number of sweeps alone: not on the thread
/// count, nor on whether its const functions were called.
class Model {
public:
    virtual ~Model() = default;

    /// One pass over the data. After it throws Cancelled, the model is discarded.
    virtual void sweep(const Job& job) = 0;

    /// Whether further sweeps would change nothing that matters.
    virtual bool converged() const { return false; }

    /// What the method's objectiveName says; costs at most about one sweep.
    virtual double objective() const = 0;

    /// The model so far. The window asks a few times a second.
    virtual FittedModel fitted() const = 0;
};

struct ModelMethod {
    std::string_view key;
    std::string_view name;
    std::string_view goodFor; ///< One line, for menus
    std::string_view citation;
    int defaultIterations = 0;
    std::unique_ptr<Model> (*create)(const ModelInput&, const Job&) = nullptr;
    /// Topic weights, a row a document: finite and summing to 1, or all zero for an empty document.
    /// A row depends on the model and that document alone.
    Matrix (*place)(const FittedModel&, const TrainingSet&, const Job&) = nullptr;
    std::string_view objectiveName = "Log-likelihood per token";
    bool usesPriors = true;
    bool needsVectors = false;
    bool acceptsPools = false; ///< Whether it can learn from pooled documents and WNTM's
};

std::span<const ModelMethod> modelMethods();

/// Throws Error for an unknown key.
const ModelMethod& modelMethod(std::string_view key);

} // namespace leaven
