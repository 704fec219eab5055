#include "core/models/clustered_start.h"

#include "core/expansion/sparse_k_means.h"
#include "core/kernels/dense.h"
#include "core/models/cluster_tree.h"
#include "core/models/tf_idf.h"
#include "core/models/topic_counts.h"

#include <algorithm>

namespace leaven {

std::vector<TopicId> clusteredStart(const ModelInput& input, const Job& job)
{
    constexpr std::size_t rounds = 6;
    const auto topics = std::size_t(*input.settings.topics);
    std::vector<TopicId> start = startingTopics(input);
    const std::size_t fine = std::min({3 * topics, topics + 60, start.size()});
    if (fine <= topics)
        return start;

    const std::size_t words = input.data.vocabularySize;
    const kernels::SparseRows rows = tfIdfRows(input.data, inverseDocumentFrequencies(input.data), job);
    const std::vector<std::uint32_t> clusters =
        clusterSparseRows(rows, words, fine, input.settings.seed, job.quiet(), rounds);
    const std::size_t kept = std::max(input.seedWords.size(), std::size_t(std::ranges::max(start) + 1));
    Matrix sums(words, kept + fine);
    for (std::size_t document = 0; document < start.size(); ++document) {
        if (start[document] == noTopic)
            start[document] = TopicId(kept + clusters[document]);
        for (const auto [word, weight] : rows[document])
            sums[word][std::size_t(start[document])] += weight;
    }
    const std::vector<TopicId> groups =
        ClusterTree(kernels::multiplyTransposed(sums, sums, job), kept, job).cut(topics);
    for (TopicId& topic : start)
        topic = groups[std::size_t(topic)];
    return start;
}

} // namespace leaven
