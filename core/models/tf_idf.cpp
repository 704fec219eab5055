#include "core/models/tf_idf.h"

#include "core/base/parallel.h"

#include <cmath>
#include <utility>

namespace leaven {

std::vector<float> inverseDocumentFrequencies(const TrainingSet& data)
{
    std::vector<std::size_t> holders(data.vocabularySize);
    std::vector<std::size_t> lastHolder(data.vocabularySize, data.documents.size());
    std::size_t documents = 0;
    for (std::size_t index = 0; index < data.documents.size(); ++index) {
        documents += data.documents.length(index) > 0 ? 1 : 0;
        for (const WordId word : data.documents[index])
            holders[word] += std::exchange(lastHolder[word], index) != index ? 1 : 0;
    }
    std::vector<float> rarity;
    rarity.reserve(holders.size());
    for (const std::size_t count : holders)
        rarity.push_back(float(1 + std::log(double(1 + documents) / double(1 + count))));
    return rarity;
}

kernels::SparseRows tfIdfRows(const TrainingSet& data, std::span<const float> rarity, const Job& job)
{
    Matrix scratch(threadCount(), data.vocabularySize);
    const auto fill = [&](const Block& block, kernels::SparseRows& rows) {
        const std::span<float> sums = scratch[block.thread];
        for (std::size_t index = block.begin; index < block.end; ++index) {
            const Document document = data.documents[index];
            for (std::size_t token = 0; token < document.size(); ++token)
                sums[document[token]] += data.weightsOf(index)[token];
            double squares = 0;
            for (const WordId word : document) {
                if (const float value = std::exchange(sums[word], 0) * rarity[word]; value > 0) {
                    rows.values.push_back({word, value});
                    squares += double(value) * value;
                }
            }
            rows.endRow();
            for (ScoredWord& entry : rows[rows.size() - 1])
                entry.score /= float(std::sqrt(squares));
        }
    };
    return buildRows<ScoredWord>(data.documents.size(), 512, job, fill);
}

} // namespace leaven
