#pragma once

#include "core/base/parallel.h"
#include "core/expansion/cooccurrence.h"
#include "core/expansion/metric_space.h"

namespace leaven {

/// A space whose components are a document's distinct words, each with a fixed list of similar words.
class WordGraphSpace final : public MetricSpace {
public:
    explicit WordGraphSpace(kernels::SparseRows similarities) : m_similarities(std::move(similarities)) {}

    void appendComponents(Document document, Documents& components) const override;
    void compare(const Documents& components, std::span<const std::size_t> wanted, const Visit& visit,
                 const Job& job) const override;

private:
    kernels::SparseRows m_similarities;
};

/// Scores each pair of words that share a document: similarity(shared, first's documents, second's, all).
template <typename Similarity>
kernels::SparseRows scorePairs(const SpaceInput& input, const Similarity& similarity)
{
    Cooccurrence counts = countCooccurrence(input.documents, input.vocabularySize, input.job);
    forEachBlock(counts.pairs.size(), 32, input.job, [&](const Block& block) {
        for (std::size_t word = block.begin; word < block.end; ++word) {
            for (ScoredWord& other : counts.pairs[word])
                other.score = float(similarity(other.score, counts.documentCounts[word],
                                               counts.documentCounts[other.word], double(counts.documents)));
        }
    });
    return std::move(counts.pairs);
}

} // namespace leaven
