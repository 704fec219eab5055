#include "core/models/pseudo_document_words.h"

#include "core/kernels/dense.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace leaven {

PseudoDocumentWords::PseudoDocumentWords(std::size_t vocabularySize, std::size_t pseudoCount,
                                         double smoothing)
    : m_vocabularySize(vocabularySize), m_width(kernels::padded(pseudoCount)), m_smoothing(smoothing),
      m_unit(std::log1p(0x1p32 / smoothing) / std::numeric_limits<std::uint16_t>::max()),
      m_counts(vocabularySize * m_width), m_evidence(m_counts.size()), m_sizes(pseudoCount),
      m_logPriors(m_width, -1e30F), m_logNorms(m_width)
{
    for (std::uint32_t count = 0; count < 1024; ++count)
        m_smallEvidence.push_back(evidence(count));
    m_smallCounts.resize(m_smallEvidence.back() + 1);
    for (std::size_t count = 0; count < m_smallEvidence.size(); ++count)
        m_smallCounts[m_smallEvidence[count]] = std::uint16_t(count);
}

std::uint16_t PseudoDocumentWords::evidence(std::uint32_t count) const
{
    if (count < m_smallEvidence.size())
        return m_smallEvidence[count];
    return std::uint16_t(std::lround(std::log1p(count / m_smoothing) / m_unit));
}

void PseudoDocumentWords::add(WordId word, std::size_t pseudo, int change)
{
    const std::size_t cell = word * m_width + pseudo;
    m_evidence[cell] = evidence(m_counts[cell] += std::uint32_t(change));
    m_sizes[pseudo] += std::size_t(change);
}

PseudoDocumentWords::SizeTerms PseudoDocumentWords::sizeTerms(std::size_t size) const
{
    if (size < m_smallSizeTerms.size())
        return m_smallSizeTerms[size];
    return {float(std::log(double(size) + m_smoothing)),
            float(std::log1p(double(size) / (m_smoothing * double(m_vocabularySize))))};
}

void PseudoDocumentWords::refresh()
{
    while (m_smallSizeTerms.size() <= std::min<std::size_t>(std::ranges::max(m_sizes), 65535))
        m_smallSizeTerms.push_back(sizeTerms(m_smallSizeTerms.size()));
    for (std::size_t pseudo = 0; pseudo < m_sizes.size(); ++pseudo) {
        m_logPriors[pseudo] = sizeTerms(m_sizes[pseudo]).logPrior;
        m_logNorms[pseudo] = sizeTerms(m_sizes[pseudo]).logNorm;
    }
}

/// With its own words counted, a text would never leave the pseudo-document that it is in.
/// `own` is all zeros, before and after.
void PseudoDocumentWords::leaveOut(Document words, std::span<const std::uint16_t> pseudos,
                                   std::span<std::uint32_t> own, std::span<float> scores) const
{
    for (const std::uint16_t pseudo : pseudos)
        ++own[pseudo];
    for (const std::uint16_t pseudo : pseudos) {
        if (const std::uint32_t count = std::exchange(own[pseudo], 0); count > 0) {
            const SizeTerms without = sizeTerms(m_sizes[pseudo] - count);
            scores[pseudo] += without.logPrior - m_logPriors[pseudo] -
                              float(words.size()) * (without.logNorm - m_logNorms[pseudo]);
        }
    }
    for (std::size_t begin = 0, end = 0; begin < words.size(); begin = end) {
        for (; end < words.size() && words[end] == words[begin]; ++end)
            ++own[pseudos[end]];
        for (const std::uint16_t pseudo : pseudos.subspan(begin, end - begin)) {
            const std::size_t cell = words[begin] * m_width + pseudo;
            const std::uint16_t whole = m_evidence[cell];
            const std::uint32_t count = whole < m_smallCounts.size() ? m_smallCounts[whole] : m_counts[cell];
            const int loss = whole - evidence(count - std::exchange(own[pseudo], 0));
            scores[pseudo] -= float(m_unit * loss * double(end - begin));
        }
    }
}

void PseudoDocumentWords::appendShares(const Documents& documents, std::size_t begin, std::size_t end,
                                       std::span<const std::uint16_t> pseudos,
                                       Ragged<kernels::PseudoShare>& shares) const
{
    constexpr float threshold = 0.001F;
    AlignedVector<float> scores(m_width);
    std::vector<std::uint32_t> own(m_width);
    for (std::size_t document = begin; document < end; ++document) {
        if (const Document words = documents[document]; !words.empty()) {
            std::copy_n(m_logPriors.data(), m_width, scores.data());
            kernels::addScaled(scores, m_logNorms, -float(words.size()));
            kernels::addWordRows(words, m_evidence.data(), float(m_unit), scores);
            if (!pseudos.empty())
                leaveOut(words, pseudos.subspan(documents.offsets[document], words.size()), own, scores);
            kernels::keepLikelyShares(scores, threshold, shares.values);
        }
        shares.endRow();
    }
}

Matrix PseudoDocumentWords::entries() const
{
    Matrix entries(m_counts.size() - std::size_t(std::ranges::count(m_counts, 0U)), 3);
    float* out = entries.data();
    for (std::size_t word = 0; word < m_vocabularySize; ++word) {
        for (std::size_t pseudo = 0; pseudo < m_sizes.size(); ++pseudo) {
            if (const std::uint32_t count = m_counts[word * m_width + pseudo]; count > 0) {
                *out++ = float(word);
                *out++ = float(pseudo);
                *out++ = float(count);
            }
        }
    }
    return entries;
}

} // namespace leaven
