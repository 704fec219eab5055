#pragma once

#include "core/expansion/metric_space.h"
#include "core/kernels/dense.h"

namespace leaven {

/// Adjacent pairs of words, compared with each word by cosine (Bicalho 2017, section 3.3).
class DrexSpace final : public MetricSpace {
public:
    /// The rows have length 1, or 0 for a word without a vector. At most `gramBytes` of their Gram matrix
    /// are held at once.
    DrexSpace(const Matrix& unitVectors, bool angular, std::size_t gramBytes = std::size_t{48} << 20);

    void appendComponents(Document document, Documents& components) const override;
    void compare(const Documents& components, const Visit& visit, const Job& job) const override;
    float edgeWeight(float similarity) const override;

private:
    struct Pair;

    void writeGramRows(std::span<const WordId> words, float* out) const;
    void comparePass(std::span<Pair> pairs, std::span<const WordId> firsts, float* resident,
                     const Visit& visit, const Job& job) const;

    const Matrix& m_vectors;
    kernels::PackedMatrix m_candidates;
    std::vector<bool> m_known;
    bool m_angular;
    std::size_t m_gramBytes;
};

/// The external vectors, scaled to length 1.
Embedding unitVectors(const SpaceInput& input, const WordVectors& vectors);

ExpansionMethod drexMethod();

} // namespace leaven
