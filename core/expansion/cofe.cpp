#include "core/expansion/cofe.h"

#include "core/expansion/word_graph_space.h"

namespace leaven {

kernels::SparseRows jaccardSimilarities(const SpaceInput& input)
{
    return scorePairs(input, [](double shared, double first, double second, double /*all*/) {
        return shared / (first + second - shared);
    });
}

ExpansionMethod cofeMethod()
{
    return {
        .key = "cofe",
        .name = "CoFE",
        .goodFor =
            "Adds words that share your texts with a text's own. Needs no vectors and keeps jargon intact.",
        .citation =
            "Bicalho (2017), A general framework to expand short text for topic modeling, section 3.2",
        .defaultScale = publishedScale,
        .makeSpace = [](const SpaceInput& input, const Embedding&) -> std::unique_ptr<MetricSpace> {
            return std::make_unique<WordGraphSpace>(jaccardSimilarities(input));
        },
    };
}

} // namespace leaven
