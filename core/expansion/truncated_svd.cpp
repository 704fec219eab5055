#include "core/expansion/truncated_svd.h"

#include "core/base/random.h"
#include "core/kernels/dense.h"

#include <Eigen/Eigenvalues>

namespace leaven {
namespace {

/// The SVD of a tall matrix, from the eigenvectors of its small Gram matrix.
TruncatedSvd tallSvd(const Matrix& tall, std::size_t rank, const Job& job)
{
    const auto size = Eigen::Index(tall.columns());
    const Matrix gram = kernels::multiplyTransposed(tall, tall, job);
    Eigen::MatrixXd symmetric(size, size);
    std::ranges::copy(gram.values(), symmetric.data());
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(symmetric);

    std::vector<float> values(rank);
    Matrix rotation(tall.columns(), rank);
    for (std::size_t i = 0; i < rank; ++i) {
        const Eigen::Index source = size - 1 - Eigen::Index(i);
        // Below this, an eigenvalue is the rounding error of the floats that made the Gram matrix.
        if (solver.eigenvalues()[source] <= 1e-6 * solver.eigenvalues()[size - 1])
            break;
        values[i] = float(std::sqrt(solver.eigenvalues()[source]));
        for (Eigen::Index row = 0; row < size; ++row)
            rotation[std::size_t(row)][i] = float(solver.eigenvectors()(row, source)) / values[i];
    }
    return {kernels::multiply(tall, {rotation, kernels::PackedMatrix::From::Itself}, job), values};
}

} // namespace

TruncatedSvd truncatedSvd(const kernels::SparseRows& matrix, std::size_t columns, std::size_t rank,
                          const Job& job)
{
    constexpr int rounds = 4;
    const std::size_t width = kernels::padded(rank + 10);
    const kernels::SparseRows transposed = kernels::transpose(matrix, columns);
    Matrix basis(matrix.size(), width);
    Random random(0);
    for (float& value : basis.values())
        value = float(random.uniform() - 0.5);
    for (int round = 0; round < rounds; ++round) {
        basis = tallSvd(kernels::multiply(transposed, basis, job), width, job).left;
        basis = kernels::multiply(matrix, basis, job);
        if (round + 1 < rounds)
            basis = tallSvd(basis, width, job).left;
    }
    return tallSvd(basis, rank, job);
}

} // namespace leaven
