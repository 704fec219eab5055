#include "core/base/matrix.h"

#include <algorithm>

namespace leaven {

Matrix withColumns(const Matrix& matrix, std::size_t columns)
{
    Matrix copy(matrix.rows(), columns);
    for (std::size_t row = 0; row < matrix.rows(); ++row)
        std::copy_n(matrix[row].data(), std::min(columns, matrix.columns()), copy[row].data());
    return copy;
}

Matrix rowsOf(const Matrix& matrix, std::size_t begin, std::size_t end)
{
    Matrix copy(end - begin, matrix.columns());
    std::copy_n(matrix.data() + begin * matrix.columns(), copy.values().size(), copy.data());
    return copy;
}

} // namespace leaven
