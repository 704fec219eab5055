#include "core/models/word_average.h"

#include "core/base/parallel.h"
#include "core/kernels/dense.h"

#include <numeric>

namespace leaven {

void makeProportions(std::span<float> weights)
{
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (float& weight : weights)
        weight = float(total > 0 ? weight / total : 1 / double(weights.size()));
}

Matrix topicsOfWords(const Matrix& wordTopic, std::span<const float> topicPrior)
{
    Matrix topics = wordTopic;
    for (std::size_t word = 0; word < topics.rows(); ++word) {
        for (std::size_t k = 0; k < topics.columns(); ++k)
            topics[word][k] *= topicPrior[k];
        makeProportions(topics[word]);
    }
    return topics;
}

Matrix averageWords(const Matrix& topicsOfWords, const Documents& documents, const Job& job)
{
    Matrix weights(documents.size(), topicsOfWords.columns());
    forEachBlock(documents.size(), 256, job, Stage::Placing, [&](const Block& block) {
        for (std::size_t document = block.begin; document < block.end; ++document) {
            for (const WordId word : documents[document])
                kernels::addScaled(weights[document], topicsOfWords[word], 1);
            if (documents.length(document) > 0)
                makeProportions(weights[document]);
        }
    });
    return weights;
}

} // namespace leaven
