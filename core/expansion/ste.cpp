#include "core/expansion/ste.h"

#include "core/expansion/word_graph_space.h"

#include <cmath>

namespace leaven {

ExpansionMethod steMethod()
{
    return {
        .key = "ste",
        .name = "STE",
        .goodFor = "Adds the words with the highest mutual information, which are often rare. A baseline for "
                   "research.",
        .citation = "Pinto, Rosso and Jiménez-Salazar (2011), self-term expansion, with the target size of "
                    "Bicalho (2017)",
        .defaultScale = publishedScale,
        .makeSpace = [](const SpaceInput& input, const Embedding&) -> std::unique_ptr<MetricSpace> {
            const auto mutualInformation = [](double shared, double first, double second, double all) {
                return std::log2(shared * all / (first * second));
            };
            return std::make_unique<WordGraphSpace>(scorePairs(input, mutualInformation));
        },
    };
}

} // namespace leaven
