#include "core/models/rise_texts.h"

#include "core/base/parallel.h"
#include "core/kernels/dense.h"

#include <algorithm>
#include <cmath>

namespace leaven {

RiseTexts::RiseTexts(const TrainingSet& data, const Job& job)
{
    constexpr float addedWeight = 0.1F;
    constexpr std::size_t blockSize = 1024;
    own = buildRows<ScoredWord>(data.documents.size(), blockSize, job,
                                [&](const Block& block, kernels::SparseRows& rows) {
                                    std::vector<WordId> words;
                                    for (std::size_t text = block.begin; text < block.end; ++text) {
                                        words.assign(data.own(text).begin(), data.own(text).end());
                                        std::ranges::sort(words);
                                        for (std::size_t i = 0; i < words.size(); ++i) {
                                            if (i == 0 || words[i] != words[i - 1])
                                                rows.values.push_back({words[i], 0});
                                            rows.values.back().score += 1;
                                        }
                                        rows.endRow();
                                    }
                                });
    all =
        buildRows<ScoredWord>(own.size(), blockSize, job, [&](const Block& block, kernels::SparseRows& rows) {
            for (std::size_t text = block.begin; text < block.end; ++text) {
                rows.values.insert(rows.values.end(), own[text].begin(), own[text].end());
                for (std::size_t i = data.ownLengths[text]; i < data.documents.length(text); ++i)
                    rows.values.push_back({data.documents[text][i], addedWeight * data.weightsOf(text)[i]});
                rows.endRow();
            }
        });
}

float RiseTopics::inverseLength(std::span<const ScoredWord> words, std::span<float> scratch) const
{
    const std::span sum = scratch.first(meanings.columns());
    kernels::sumRows(words, meanings, sum);
    const float squared = kernels::dot(sum, sum);
    return squared > 1e-12F ? 1 / std::sqrt(squared) : 0;
}

float RiseTopics::score(const RiseTexts& texts, std::size_t text, float inverseLength,
                        std::span<float> scores, std::span<float> scratch) const
{
    constexpr float wordWeight = 0.07F;
    float topicality = 1e-9F;
    for (const ScoredWord& word : texts.own[text])
        topicality += word.score * topicalities[word.word];
    std::ranges::copy(biases, scores.begin());
    kernels::sumRows(texts.all[text], affinities, scratch);
    kernels::addScaled(scores, scratch, inverseLength);
    kernels::sumRows(texts.own[text], lifts, scratch);
    kernels::addScaled(scores, scratch, wordWeight / topicality);
    return wordWeight / topicality;
}

} // namespace leaven
