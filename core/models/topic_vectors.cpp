#include "core/models/topic_vectors.h"

#include "core/base/parallel.h"
#include "core/kernels/softmax.h"
#include "core/kernels/sparse.h"

#include <Eigen/Eigenvalues>
#include <LBFGS.h>

#include <algorithm>
#include <cmath>

namespace leaven {
namespace {

auto eigenView(Matrix& matrix)
{
    using Rows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
    return Eigen::Map<Rows>(matrix.data(), Eigen::Index(matrix.rows()), Eigen::Index(matrix.columns()));
}

} // namespace

/// The penalised negative log-likelihood of a few topics, whose softmaxes are one matrix product. A
/// parameter is a coordinate of τ times the root of its expected curvature, so that all are alike.
class TopicVectors::Loss {
public:
    Loss(TopicVectors& owner, const Matrix& counts, const Block& topics, const Job& job)
        : m_owner(owner), m_job(job), m_first(topics.begin),
          m_vectors(topics.end - topics.begin, owner.m_vectors.columns()), m_targets(m_vectors),
          m_scales(m_vectors), m_totals(m_vectors.rows()), m_sums(m_vectors.rows()),
          m_odds(m_vectors.rows(), owner.m_features.rows()),
          m_means(m_vectors.rows(), kernels::padded(m_vectors.columns()))
    {
        std::vector<ScoredWord> entries(owner.m_words.size());
        for (std::size_t k = 0; k < m_vectors.rows(); ++k) {
            std::size_t used = 0;
            for (WordId index = 0; index < entries.size(); ++index) {
                entries[used] = {index, counts[owner.m_words[index]][m_first + k]};
                m_totals[k] += entries[used].score;
                used += entries[used].score > 0 ? 1 : 0;
            }
            kernels::sumRows(std::span(entries).first(used), owner.m_features, m_targets[k]);
            for (std::size_t axis = 0; axis < m_vectors.columns(); ++axis)
                m_scales[k][axis] = float(1 / std::sqrt(m_totals[k] + 2 * owner.m_penalties[axis]));
        }
    }

    Eigen::VectorXd start() const
    {
        Eigen::VectorXd parameters(m_vectors.values().size());
        for (Eigen::Index i = 0; i < parameters.size(); ++i)
            parameters[i] = m_owner.m_vectors[m_first].data()[i] / m_scales.data()[i];
        return parameters;
    }

    double operator()(const Eigen::VectorXd& parameters, Eigen::VectorXd& gradient)
    {
        m_job.check();
        const std::size_t axes = m_vectors.columns();
        const std::size_t words = m_owner.m_words.size();
        for (Eigen::Index i = 0; i < parameters.size(); ++i)
            m_vectors.data()[i] = float(parameters[i]) * m_scales.data()[i];
        double loss = 0;
        kernels::multiplyRows(m_vectors.data(), m_vectors.rows(), m_owner.m_byAxis, m_odds.data(),
                              m_odds.columns());
        for (std::size_t k = 0; k < m_vectors.rows(); ++k) {
            const auto [largest, sum] = kernels::exponentiate(m_odds[k].first(words));
            m_sums[k] = sum;
            loss += m_totals[k] * (largest + std::log(sum));
        }
        kernels::multiplyRows(m_odds.data(), m_vectors.rows(), m_owner.m_byWord, m_means.data(),
                              m_means.columns());
        for (std::size_t k = 0; k < m_vectors.rows(); ++k) {
            for (std::size_t axis = 0; axis < axes; ++axis) {
                const double value = m_vectors[k][axis];
                const double penalty = m_owner.m_penalties[axis] * value;
                loss += (penalty - m_targets[k][axis]) * value;
                gradient[Eigen::Index(k * axes + axis)] =
                    (m_totals[k] * m_means[k][axis] / m_sums[k] - m_targets[k][axis] + 2 * penalty) *
                    m_scales[k][axis];
            }
        }
        if (loss < m_bestLoss) {
            m_bestLoss = loss;
            m_best = m_vectors;
            std::swap(m_bestOdds, m_odds);
            m_bestSums = m_sums;
        }
        return loss;
    }

    /// Hands the best point that was tried to the owner.
    void keepBest() const
    {
        std::ranges::copy(m_best.values(), m_owner.m_vectors[m_first].data());
        for (std::size_t index = 0; index < m_owner.m_words.size(); ++index) {
            for (std::size_t k = 0; k < m_best.rows(); ++k)
                m_owner.m_wordTopic[m_owner.m_words[index]][m_first + k] =
                    m_bestOdds[k][index] / float(m_bestSums[k]);
        }
    }

private:
    TopicVectors& m_owner;
    const Job& m_job;
    std::size_t m_first;
    Matrix m_vectors;
    Matrix m_targets; ///< The sum of the counted words' features
    Matrix m_scales;
    std::vector<double> m_totals;
    std::vector<double> m_sums;
    Matrix m_odds;
    Matrix m_means;
    double m_bestLoss = std::numeric_limits<double>::infinity();
    Matrix m_best = m_vectors;
    Matrix m_bestOdds = m_odds;
    std::vector<double> m_bestSums = m_sums;
};

TopicVectors::TopicVectors(const Matrix& wordVectors, std::span<const std::uint32_t> frequencies,
                           std::size_t topics, const Job& job)
    : m_vectors(topics, wordVectors.columns()), m_wordTopic(frequencies.size(), topics)
{
    using From = kernels::PackedMatrix::From;
    for (WordId word = 0; word < wordVectors.rows(); ++word) {
        if (kernels::dot(wordVectors[word], wordVectors[word]) > 0)
            m_words.push_back(word);
    }
    if (m_words.empty())
        return;
    // Rows of zeros pad the products; Loss leaves them out of the softmax.
    Matrix centred(kernels::padded(m_words.size()), wordVectors.columns());
    Eigen::VectorXf weights = Eigen::VectorXf::Zero(Eigen::Index(centred.rows()));
    for (std::size_t index = 0; index < m_words.size(); ++index) {
        std::ranges::copy(wordVectors[m_words[index]], centred[index].begin());
        weights[Eigen::Index(index)] = float(frequencies[m_words[index]] + 1);
    }
    weights /= weights.sum();
    const Eigen::RowVectorXf mean = weights.transpose() * eigenView(centred);
    eigenView(centred).topRows(Eigen::Index(m_words.size())).rowwise() -= mean;

    Matrix weighted(centred.columns(), centred.rows());
    eigenView(weighted) = (weights.asDiagonal() * eigenView(centred)).transpose();
    Matrix covariance = kernels::multiply(weighted, {centred, From::Itself}, job);
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf> axes(eigenView(covariance));
    const Eigen::VectorXf spreads =
        axes.eigenvalues().cwiseMax(1e-4F * axes.eigenvalues().maxCoeff() + 1e-8F);
    Matrix turn(covariance.rows(), covariance.rows());
    eigenView(turn) = axes.eigenvectors() * spreads.cwiseSqrt().cwiseInverse().asDiagonal();
    m_features = kernels::multiply(centred, {turn, From::Itself}, job);
    m_byWord = {m_features, From::Itself};
    m_byAxis = {m_features, From::Transpose};
    for (const float spread : spreads)
        m_penalties.push_back(0.01 / spread);
}

void TopicVectors::fit(const Matrix& counts, int steps, const Job& job)
{
    if (m_words.empty())
        return;
    LBFGSpp::LBFGSParam<double> options;
    options.max_iterations = steps;
    options.max_linesearch = 12;
    options.linesearch = LBFGSpp::LBFGS_LINESEARCH_BACKTRACKING_ARMIJO;
    options.epsilon = 0.02;
    options.epsilon_rel = 0;
    forEachBlock(m_vectors.rows(), 6, job, [&](const Block& topics) {
        Loss loss(*this, counts, topics, job);
        Eigen::VectorXd parameters = loss.start();
        double value = 0;
        try {
            LBFGSpp::LBFGSSolver<double>(options).minimize(loss, parameters, value);
        } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch)
            // The line search gives up where a step gains less than rounding loses: near the optimum.
        } catch (const std::logic_error&) { // NOLINT(bugprone-empty-catch)
            // Likewise when rounding turns the direction uphill.
        }
        loss.keepBest();
    });
}

} // namespace leaven
