#pragma once

#include "core/base/random.h"
#include "core/models/cluster_tree.h"
#include "core/models/model.h"
#include "core/models/rise_texts.h"

namespace leaven {

/// Texts, each in one cluster, and the clusters' descriptions: the two steps of classification EM
/// (Celeux and Govaert 1992) for Rise's score.
class RiseMixture {
public:
    /// Spreads `clusters` over the texts. Seeded topics and those of the input's start keep their numbers.
    /// With more texts than `mostTexts`, it holds a random sample of that many.
    RiseMixture(const ModelInput& input, std::size_t clusters, std::size_t mostTexts, const Job& job);

    std::size_t textCount() const { return m_texts.size(); }

    /// Replaces the texts with these, each in its best cluster.
    void adoptTexts(const TrainingSet& data, const Job& job);

    /// Moves each text to its best cluster, describes the clusters anew, and returns how many texts moved.
    std::size_t step(const Job& job);

    /// Weighs each word by how much it tells about the present clusters.
    void reweighWords(const Job& job);

    ClusterTree tree(const Job& job) const;

    /// Joins clusters, as ClusterTree::cut() says.
    void merge(std::span<const TopicId> groups, std::size_t clusters, const Job& job);

    const RiseTopics& topics() const { return m_topics; }
    /// How often each cluster's texts use each word as their own.
    Matrix ownUses() const;
    std::span<const double> sizes() const { return m_sizes; }
    /// Between a text and its cluster's direction.
    double meanCosine() const;

private:
    void setTexts(const TrainingSet& data, const Job& job);
    void spreadClusters(Random& random, const Job& job);
    void setMeanings(const Job& job);
    void describeClusters(const Job& job);
    void describeWords(const Job& job);

    RiseTexts m_texts;
    kernels::SparseRows m_textsOfOwnWord;
    kernels::SparseRows m_textsOfWord;
    Documents m_seedWords;
    Matrix m_vectors;
    std::size_t m_clusters;
    std::size_t m_keptClusters = 0;
    std::vector<TopicId> m_clusterOfText; ///< noTopic for an empty text
    std::vector<float> m_inverseLengths;

    RiseTopics m_topics;
    Matrix m_sums;            ///< Of each cluster's texts' unit vectors
    Matrix m_ownCounts;       ///< For each word and cluster, the texts that have it as their own
    Matrix m_liftsWithoutOne; ///< RiseTopics::lifts as they would be without one of the texts counted
    std::vector<double> m_sizes;
};

} // namespace leaven
