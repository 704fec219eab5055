#include "core/project/merges.h"

#include "core/base/parallel.h"
#include "core/project/run.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace leaven {

std::vector<std::size_t> mergeTargets(std::size_t count, const TopicEdits& edits)
{
    std::vector<std::size_t> targets(count);
    for (std::size_t topic = 0; topic < count; ++topic) {
        targets[topic] = topic;
        auto current = TopicId(topic);
        for (std::size_t step = 0; step < count && std::size_t(current) < count; ++step) {
            const auto edit = edits.find(current);
            if (edit == edits.end() || edit->second.mergedInto == noTopic) {
                targets[topic] = std::size_t(current);
                break;
            }
            current = edit->second.mergedInto;
        }
    }
    return targets;
}

bool mergesNothing(std::span<const std::size_t> targets)
{
    return std::ranges::equal(targets, std::views::iota(std::size_t{0}, targets.size()));
}

Matrix mergedWordTopic(const Run& run, std::span<const std::size_t> targets)
{
    Matrix wordTopic = run.model.wordTopic;
    if (mergesNothing(targets))
        return wordTopic;
    std::vector<double> masses(targets.size(), 1e-9);
    for (std::size_t row = 0; row < run.weights.rows(); ++row) {
        for (std::size_t topic = 0; topic < targets.size(); ++topic)
            masses[topic] += run.weights[row][topic];
    }
    std::vector<double> merged(targets.size());
    for (std::size_t topic = 0; topic < targets.size(); ++topic)
        merged[targets[topic]] += masses[topic];
    for (std::size_t word = 0; word < wordTopic.rows(); ++word) {
        std::ranges::fill(wordTopic[word], 0);
        for (std::size_t topic = 0; topic < targets.size(); ++topic)
            wordTopic[word][targets[topic]] +=
                float(run.model.wordTopic[word][topic] * (masses[topic] / merged[targets[topic]]));
    }
    return wordTopic;
}

Matrix mergedWeights(Matrix weights, std::span<const std::size_t> targets, const Job& job)
{
    forEachBlock(weights.rows(), 4096, job, [&](const Block& block) {
        for (std::size_t topic = 0; topic < targets.size(); ++topic) {
            for (std::size_t row = block.begin; targets[topic] != topic && row < block.end; ++row)
                weights[row][targets[topic]] += std::exchange(weights[row][topic], 0);
        }
    });
    return weights;
}

} // namespace leaven
