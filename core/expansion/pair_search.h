#pragma once

#include "core/base/documents.h"
#include "core/kernels/dense.h"

#include <functional>

namespace leaven {

/// The cosines of one pair's summed unit vectors with every word.
class PairCosines {
public:
    /// Sets `words` to a few more than the `count` nearest. All of those with a positive cosine are among
    /// them.
    void findLeading(std::size_t count, std::vector<WordId>& words) const;

    /// `factor` × a value within tolerance() of the word's cosine, and far cheaper.
    float rough(float factor, WordId word) const;
    /// The same for every word.
    void writeRough(float factor, std::vector<float>& values) const;
    float tolerance() const;

    void writeExact(std::span<const WordId> words, std::vector<float>& cosines) const;

private:
    friend class PairSearch;

    const Matrix* m_vectors = nullptr;
    std::span<const std::uint8_t> m_firstRow;
    std::span<const std::uint8_t> m_secondRow;
    AlignedVector<float> m_direction;
    float m_inverseLength = 0; ///< Of the sum; 0 for opposite vectors, which add up to no direction
};

/// The cosines of a + b are the sum of the Gram matrix's rows a and b over |a + b|. So rough rows find a
/// pair's nearest words with an addition for each word, and only those few need a dot product.
class PairSearch {
public:
    using Visit = std::function<void(std::size_t pair, const PairCosines&)>;

    /// The rows have length 1, or 0 for a word without a vector. At most `gramBytes` of their Gram matrix are
    /// held at once.
    explicit PairSearch(const Matrix& unitVectors, std::size_t gramBytes = std::size_t{192} << 20);

    bool hasVector(WordId word) const { return m_known[word]; }

    /// Visits each pair once, from any thread. A lone word is paired with itself.
    void forEach(const Documents& pairs, const Visit& visit, const Job& job) const;

private:
    struct Pair;

    void writeRoughRows(std::span<const WordId> words, std::uint8_t* out) const;
    void visitPass(std::span<const Pair> pairs, std::vector<const std::uint8_t*>& rowOf, const Visit& visit,
                   const Job& job) const;

    Matrix m_vectors; ///< Padded
    /// The vectors in runs of words, whose products with a strip of others stay in cache until they are
    /// bytes.
    std::vector<kernels::PackedMatrix> m_runs;
    std::vector<bool> m_known;
    std::size_t m_stride;
    std::size_t m_gramBytes;
};

} // namespace leaven
