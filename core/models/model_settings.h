#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace leaven {

constexpr int maxTopics = 1000;

/// Empty values take the model's default.
struct ModelSettings {
    std::string method = "auto"; ///< A key of modelMethods()
    std::optional<int> topics;   ///< Chosen from the corpus if empty
    std::optional<int> iterations;
    std::optional<double> alpha; ///< Per topic. A prior that is given stays fixed.
    std::optional<double> beta;
    std::uint64_t seed = 1;
    /// List i steers topic i towards its words.
    std::vector<std::vector<std::string>> seedWords;
    int bitermWindow = 15;              ///< BTM
    double latentShare = 0.6;           ///< LF-LDA's lambda
    std::optional<int> pseudoDocuments; ///< SATM
    bool directWeights = false; ///< SATM: a text's weights come from its pseudo-documents, not its words

    bool operator==(const ModelSettings&) const = default;
};

} // namespace leaven
