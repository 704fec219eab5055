#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"

#include <cstdint>

namespace leaven::kernels {

/// The most floats in a vector register of any target. Kernels that take padded rows want a multiple of it.
constexpr std::size_t maxLanes = 16;

constexpr std::size_t padded(std::size_t count)
{
    return (count + maxLanes - 1) / maxLanes * maxLanes;
}

/// The right-hand side of a product, in panels of columns that stay in cache while rows stream past.
class PackedMatrix {
public:
    static constexpr std::size_t panelWidth = 64;
    enum class From { Itself, Transpose };

    PackedMatrix() = default;
    PackedMatrix(const Matrix& matrix, From from);

    std::size_t depth() const { return m_depth; }
    std::size_t columns() const { return m_columns; }
    const float* panel(std::size_t index) const { return m_values.data() + index * m_depth * panelWidth; }

private:
    std::size_t m_depth = 0;
    std::size_t m_columns = 0;
    AlignedVector<float> m_values;
};

/// out = left × right on the calling thread, for `rows` contiguous rows of right.depth() values. It writes
/// padded(right.columns()) values to each row of `out`. A row's result does not depend on the other rows.
void multiplyRows(const float* left, std::size_t rows, const PackedMatrix& right, float* out,
                  std::size_t outStride);

/// left × right, on all threads.
Matrix multiply(const Matrix& left, const PackedMatrix& right, const Job& job = {});

/// The transpose of left, × right, for two matrices with the same many rows. On all threads.
Matrix multiplyTransposed(const Matrix& left, const Matrix& right, const Job& job = {});

float dot(std::span<const float> a, std::span<const float> b);

/// out[i] = the dot product of `vector` and matrix[rows[i]]. The matrix has padded columns.
void dotRows(std::span<const float> vector, const Matrix& matrix, std::span<const std::uint32_t> rows,
             std::span<float> out);

/// sum += factor × values
void addScaled(std::span<float> sum, std::span<const float> values, float factor);

/// out = the sum of the rows from `begin` up to `end`, in their first out.size() columns.
void sumColumns(const Matrix& matrix, std::size_t begin, std::size_t end, std::span<float> out);

void addToAll(std::span<float> values, float term);

/// Scales to length 1, and returns the former length. Zeros stay zeros.
float normalize(std::span<float> values);

} // namespace leaven::kernels
