#pragma once

#include "core/base/job.h"
#include "core/kernels/satm_sweep.h"

namespace leaven {

/// The words of SATM's pseudo-documents, and from them p(pseudo-document | text): Quan et al. 2015,
/// equation 2, with p(w | d) in proportion to count + smoothing and p(d) to size + smoothing.
class PseudoDocumentWords {
public:
    PseudoDocumentWords(std::size_t vocabularySize, std::size_t pseudoCount, double smoothing);

    void add(WordId word, std::size_t pseudo, int change);

    /// Call after add() and before appendShares().
    void refresh();

    /// Appends a row for each document from `begin` to `end`: its shares that reach the paper's threshold.
    /// Unless `pseudos` is empty, it says where each token of `documents` is counted now, and a document's
    /// own tokens are left out; equal words of a document must then be adjacent.
    void appendShares(const Documents& documents, std::size_t begin, std::size_t end,
                      std::span<const std::uint16_t> pseudos, Ragged<kernels::PseudoShare>& shares) const;

    /// The counts that are not zero, as rows of word, pseudo-document and count.
    Matrix entries() const;

private:
    /// The parts of the log of equation 2 that depend on a pseudo-document's size, up to constants.
    struct SizeTerms {
        float logPrior;
        float logNorm; ///< Taken off for each token of the text
    };

    std::uint16_t evidence(std::uint32_t count) const;
    SizeTerms sizeTerms(std::size_t size) const;
    void leaveOut(Document words, std::span<const std::uint16_t> pseudos, std::span<std::uint32_t> own,
                  std::span<float> scores) const;

    std::size_t m_vocabularySize;
    std::size_t m_width; ///< The padded number of pseudo-documents
    double m_smoothing;
    double m_unit; ///< What 1 stands for in m_evidence
    std::vector<std::uint16_t> m_smallEvidence;
    std::vector<std::uint16_t> m_smallCounts; ///< Its inverse, which saves a cache miss in m_counts
    std::vector<SizeTerms> m_smallSizeTerms;
    std::vector<std::uint32_t> m_counts;
    /// log(1 + count / smoothing) in fixed point: reading it is most of the work, and it halves the bytes.
    AlignedVector<std::uint16_t> m_evidence;
    std::vector<std::size_t> m_sizes;
    AlignedVector<float> m_logPriors;
    AlignedVector<float> m_logNorms;
};

} // namespace leaven
