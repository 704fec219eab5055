#pragma once

#include "core/base/documents.h"
#include "core/base/job.h"
#include "core/kernels/dense.h"

namespace leaven {

/// LF-LDA's latent-feature component: topic k gives word w in proportion to exp(τₖ · ωw), over the words that
/// have a vector ω.
class TopicVectors {
public:
    /// A row of zeros is a word without a vector. The frequencies only speed up the search.
    TopicVectors(const Matrix& wordVectors, std::span<const std::uint32_t> frequencies, std::size_t topics,
                 const Job& job = {});

    /// Moves each τ towards the maximum of its counts' log-likelihood less 0.01‖τ‖² (Nguyen et al. 2015,
    /// section 3.5), by at most `steps` of L-BFGS. `counts` has a row a word and a column a topic.
    void fit(const Matrix& counts, int steps, const Job& job = {});

    /// p(word | topic), a row a word; zero for a word without a vector.
    const Matrix& wordTopic() const { return m_wordTopic; }

private:
    class Loss;

    std::vector<WordId> m_words; ///< Those with a vector
    /// Their vectors, centred, turned to their principal axes and scaled to equal spread. That changes no
    /// probability, and L-BFGS needs several times fewer steps.
    Matrix m_features;
    kernels::PackedMatrix m_byWord;
    kernels::PackedMatrix m_byAxis;
    std::vector<double> m_penalties; ///< For each axis, what makes the penalty that of the original vectors
    Matrix m_vectors;                ///< τ on those axes, a row a topic
    Matrix m_wordTopic;
};

} // namespace leaven
