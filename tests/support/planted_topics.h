#pragma once

#include "core/io/dataset.h"
#include "core/models/model.h"

namespace leaven::test {

/// Short documents, each on one topic. Word w belongs to topic w % topics; a tenth of the tokens are noise.
struct PlantedTopics {
    explicit PlantedTopics(std::size_t topicCount = 4, std::size_t documentCount = 400,
                           std::size_t length = 7, std::uint64_t seed = 1);

    /// The documents as a table with the columns "text" and "label". A word is spelt from its number.
    std::shared_ptr<const Dataset> dataset() const;

    /// How far main topics are the planted ones: 1 only if they match one to one, whatever their order.
    double agreement(const Matrix& weights) const;

    std::size_t topics;
    TrainingSet data;
    std::vector<std::size_t> topicOfDocument;
    Matrix vectors; ///< Near one another for the words of a topic
};

/// Runs all of the settings' iterations.
FittedModel fitAll(const ModelMethod& method, const ModelInput& input);

} // namespace leaven::test
