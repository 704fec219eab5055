#pragma once

#include "core/base/matrix.h"

#include <memory>

namespace leaven {

/// A matrix that no longer changes, so that its copies are one: a million texts' weights are 200 MB.
class SharedMatrix {
public:
    SharedMatrix() : SharedMatrix(Matrix()) {}
    SharedMatrix(Matrix matrix) : m_matrix(std::make_shared<const Matrix>(std::move(matrix))) {}
    operator const Matrix&() const { return *m_matrix; }

    std::size_t rows() const { return m_matrix->rows(); }
    std::size_t columns() const { return m_matrix->columns(); }
    std::span<const float> values() const { return m_matrix->values(); }
    std::span<const float> operator[](std::size_t row) const { return (*m_matrix)[row]; }

    bool operator==(const SharedMatrix& other) const { return *m_matrix == *other.m_matrix; }
    bool operator==(const Matrix& other) const { return *m_matrix == other; }

private:
    std::shared_ptr<const Matrix> m_matrix;
};

} // namespace leaven
