#pragma once

#include "core/base/matrix.h"

#include <Eigen/Core>

namespace leaven {

using EigenRows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline Eigen::Map<EigenRows> eigenView(Matrix& matrix)
{
    return {matrix.data(), Eigen::Index(matrix.rows()), Eigen::Index(matrix.columns())};
}

inline Eigen::Map<const EigenRows> eigenView(const Matrix& matrix)
{
    return {matrix.data(), Eigen::Index(matrix.rows()), Eigen::Index(matrix.columns())};
}

} // namespace leaven
