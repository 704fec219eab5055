#pragma once

#include "core/base/job.h"
#include "core/project/topics.h"

namespace leaven {

/// The topics that have not been merged away or marked as junk, the largest first.
std::vector<TopicId> topicsBySize(const Topics& topics);

struct MapPlace {
    TopicId topic = 0;
    double x = 0; ///< Both from 0 to 1
    double y = 0;
    double share = 0;
    TopicId nearest = noTopic; ///< The topic whose words are most like this one's
};

/// Places topics so that those with like words lie near each other, in the order of topicsBySize().
/// The axes mean nothing.
std::vector<MapPlace> mapTopics(const Topics& topics, const Job& job = {});

} // namespace leaven
