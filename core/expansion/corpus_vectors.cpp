#include "core/expansion/corpus_vectors.h"

#include "core/base/parallel.h"
#include "core/expansion/truncated_svd.h"
#include "core/kernels/dense.h"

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

} // namespace

Matrix learnVectors(const Cooccurrence& counts, std::size_t dimensions, const Job& job)
{
    TruncatedSvd svd = truncatedSvd(positiveMutualInformation(counts.pairs, job), counts.pairs.size(), dimensions, job);
    for (std::size_t word = 0; word < svd.left.rows(); ++word) {
        for (std::size_t i = 0; i < svd.values.size(); ++i)
            svd.left[word][i] *= std::sqrt(svd.values[i]);
    }
    return std::move(svd.left);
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
