#include "core/expansion/corpus_vectors.h"

#include "core/base/parallel.h"
#include "core/expansion/cooccurrence.h"
#include "core/expansion/truncated_svd.h"
#include "core/io/word_vectors.h"
#include "core/kernels/dense.h"

#include <algorithm>
#include <cmath>

namespace leaven {
namespace {

kernels::SparseRows positiveMutualInformation(const kernels::SparseRows& pairs, const Job& job)
{
    std::vector<float> totals(pairs.size());
    std::vector<float> contexts(pairs.size());
    double contextSum = 0;
    for (std::size_t word = 0; word < pairs.size(); ++word) {
        for (const ScoredWord& other : pairs[word])
            totals[word] += other.score;
        contexts[word] = std::pow(totals[word], 0.75F);
        contextSum += contexts[word];
    }
    return buildRows<ScoredWord>(pairs.size(), 64, job, [&](const Block& block, kernels::SparseRows& rows) {
        for (std::size_t word = block.begin; word < block.end; ++word) {
            for (const ScoredWord& other : pairs[word]) {
                const float lift = other.score * float(contextSum) / (totals[word] * contexts[other.word]);
                if (lift > 1)
                    rows.values.push_back({other.word, std::log(lift)});
            }
            rows.endRow();
        }
    });
}

/// Cuts long documents into passages. Nearly all words share some long document, which says little and
/// would fill the memory with pairs.
Documents passagesOf(const Documents& documents)
{
    constexpr std::size_t longest = 60;
    Documents passages{documents.values};
    for (std::size_t document = 0; document < documents.size(); ++document) {
        const std::size_t parts = blockCount(documents.length(document), longest);
        for (std::size_t part = 1; part <= parts; ++part)
            passages.offsets.push_back(documents.offsets[document] +
                                       documents.length(document) * part / parts);
    }
    return passages;
}

Matrix learnVectors(const Cooccurrence& counts, const Job& job)
{
    constexpr std::size_t dimensions = 100;
    TruncatedSvd svd =
        truncatedSvd(positiveMutualInformation(counts.pairs, job), counts.pairs.size(), dimensions, job);
    for (float& value : svd.values)
        value = std::sqrt(value);
    for (std::size_t word = 0; word < svd.left.rows(); ++word)
        std::ranges::transform(svd.left[word], svd.values, svd.left[word].begin(), std::multiplies());
    return std::move(svd.left);
}

} // namespace

Embedding blendVectors(const Documents& documents, std::size_t vocabularySize, const WordVectors& external,
                       const ExternalShare& shareOf, const Job& job)
{
    constexpr double leastCoverage = 0.7;
    const Cooccurrence counts = countCooccurrence(passagesOf(documents), vocabularySize, job);
    Matrix learnt = learnVectors(counts, job);
    centerVectors(learnt, counts.documentCounts);
    Matrix outside = external.values;
    centerVectors(outside, counts.documentCounts);
    const double share = external.coverage >= leastCoverage ? shareOf(learnt, outside) : 0;
    if (share == 0)
        return {std::move(learnt), 0};

    Matrix joined(vocabularySize, learnt.columns() + outside.columns());
    for (std::size_t word = 0; word < vocabularySize; ++word) {
        kernels::addScaled(joined[word].first(learnt.columns()), learnt[word], float(std::sqrt(1 - share)));
        kernels::addScaled(joined[word].last(outside.columns()), outside[word], float(std::sqrt(share)));
        kernels::normalize(joined[word]);
    }
    return {std::move(joined), share};
}

void centerVectors(Matrix& vectors, std::span<const float> frequencies)
{
    std::vector<float> mean(vectors.columns());
    std::vector<bool> known(vectors.rows());
    double total = 0;
    for (std::size_t word = 0; word < vectors.rows(); ++word) {
        known[word] = kernels::normalize(vectors[word]) > 0;
        if (known[word]) {
            kernels::addScaled(mean, vectors[word], frequencies[word]);
            total += frequencies[word];
        }
    }
    for (std::size_t word = 0; word < vectors.rows() && total > 0; ++word) {
        if (known[word]) {
            kernels::addScaled(vectors[word], mean, float(-1 / total));
            kernels::normalize(vectors[word]);
        }
    }
}

} // namespace leaven
