#pragma once

#include "core/base/documents.h"
#include "core/base/job.h"
#include "core/base/matrix.h"

namespace leaven {

/// Merges clusters two at a time, always the pair whose union loses least. A cluster is the sum of its
/// members' unit vectors and is worth that sum's length: their total cosine with its centre. This is Ward's
/// method on the sphere.
class ClusterTree {
public:
    /// `products` holds the dot product of each two clusters' sums. The first `kept` clusters never merge
    /// with one another.
    ClusterTree(const Matrix& products, std::size_t kept, const Job& job);

    /// The worth of all clusters when `count` are left.
    double worth(std::size_t count) const
    {
        return m_worths[std::min(m_size - std::min(count, m_size), m_merges.size())];
    }

    /// For each cluster, the one of `count` that it ends up in: the kept ones first, then the others,
    /// worthiest first.
    std::vector<TopicId> cut(std::size_t count) const;

private:
    struct Merge {
        std::size_t into = 0;
        std::size_t from = 0;
        double length = 0; ///< Of their sum
    };

    std::size_t m_size;
    std::size_t m_kept;
    std::vector<double> m_lengths; ///< Before any merge
    std::vector<Merge> m_merges;
    std::vector<double> m_worths; ///< After each number of merges
};

} // namespace leaven
