#pragma once

#include "core/models/lane_corpus.h"
#include "core/models/topic_counts.h"

namespace leaven {

/// Latent Dirichlet allocation (Blei, Ng and Jordan 2003) by partially collapsed Gibbs sampling
/// (Magnusson et al. 2018): given a draw of the topics' words, documents are independent.
class Lda final : public Model {
public:
    Lda(const ModelInput& input, const Job& job);

    void sweep(const Job& job) override;
    /// The collapsed joint log p(words, assignments) for each token.
    double objective() const override;
    FittedModel fitted() const override;

    /// The present topic of each token, in the order of the training set.
    std::vector<TopicId> assignments() const;

private:
    void assignStart(const ModelInput& input, const Job& job);
    std::vector<CountHistogram> documentStatistics() const;
    void estimatePriors();

    const TrainingSet& m_data;
    const ModelSettings& m_settings;
    std::size_t m_topicCount;
    LaneCorpus m_corpus;
    std::vector<double> m_alphas;
    double m_beta;
    CountHistogram m_lengths;
    WordStatistics m_seedStatistics;
    Matrix m_draws; ///< Of the topics' words; empty during the burn-in
    int m_sweeps = 0;
};

ModelMethod ldaMethod();

} // namespace leaven
