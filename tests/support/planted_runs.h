#pragma once

#include "core/project/pipeline.h"
#include "tests/support/planted_topics.h"

namespace leaven::test {

/// A quick fit that needs no word vectors.
inline Settings plantedSettings(const std::string& expansion = "none", int topics = 4, std::uint64_t seed = 1)
{
    return {.expansion = {.method = expansion, .scale = 3, .vectors = "none"},
            .model = {.method = "lda", .topics = topics, .iterations = 60, .seed = seed}};
}

inline std::shared_ptr<const Run> fitPlanted(const Settings& settings,
                                             const PlantedTopics& planted = PlantedTopics())
{
    return Pipeline(planted.dataset()).fit(settings);
}

} // namespace leaven::test
