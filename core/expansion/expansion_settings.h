#pragma once

#include <optional>
#include <string>
#include <vector>

namespace leaven {

constexpr double maxScale = 20;

struct ExpansionSettings {
    std::string method = "auto"; ///< A key of expansionMethods()
    std::optional<double> scale; ///< S, from 1 to maxScale; the method's default if empty
    std::string vectors;         ///< A file's path, "none", or empty for the bundled vectors
    bool angular = false;        ///< DREx: weigh edges by the thesis's equation 3.2 instead of the cosine
    bool sampled = false;        ///< Draw the added words by weight instead of taking the heaviest
    double hybridLambda = 0.5;   ///< The share of DREx in the hybrid space
    std::optional<int> pools;    ///< How many clusters k-means pooling makes
    std::vector<std::string> bannedWords; ///< Never added

    bool operator==(const ExpansionSettings&) const = default;
};

} // namespace leaven
