#pragma once

#include "core/expansion/metric_space.h"
#include "core/kernels/dense.h"

namespace leaven {

/// A space in which a whole document is the one component: the sum of its words' vectors, compared with each
/// word by cosine. A vector's length is its word's weight in that sum.
class DocumentSpace final : public MetricSpace {
public:
    /// With Repeat, a document's own words are the first to be added, so they count twice.
    enum class OwnWords { Skip, Repeat };

    /// Only the `candidates` most frequent words are ever added.
    DocumentSpace(const Matrix& vectors, OwnWords ownWords, std::size_t candidates);

    void appendComponents(Document document, Documents& components) const override;
    void compare(const Documents& components, std::span<const std::size_t> wanted, const Visit& visit,
                 const Job& job) const override;
    bool repeatsOwnWords() const override { return m_ownWords == OwnWords::Repeat; }

private:
    const Matrix& m_vectors;
    kernels::PackedMatrix m_candidates;
    OwnWords m_ownWords;
};

} // namespace leaven
