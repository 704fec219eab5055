#include "core/kernels/dense.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/dense.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace leaven::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, maxLanes>;

template <std::size_t Rows, std::size_t Vectors>
HWY_INLINE void multiplyTile(const float* left, std::size_t depth, const float* panel, float* out,
                             std::size_t outStride)
{
    const Floats d;
    const std::size_t lanes = hn::Lanes(d);
    hn::Vec<Floats> sums[Rows][Vectors];
    HWY_UNROLL(32)
    for (std::size_t i = 0; i < Rows * Vectors; ++i)
        sums[i / Vectors][i % Vectors] = hn::Zero(d);
    for (std::size_t k = 0; k < depth; ++k, panel += PackedMatrix::panelWidth) {
        HWY_UNROLL(32)
        for (std::size_t i = 0; i < Rows * Vectors; ++i) {
            auto& sum = sums[i / Vectors][i % Vectors];
            sum = hn::MulAdd(hn::Set(d, left[i / Vectors * depth + k]),
                             hn::Load(d, panel + i % Vectors * lanes), sum);
        }
    }
    HWY_UNROLL(32)
    for (std::size_t i = 0; i < Rows * Vectors; ++i)
        hn::StoreU(sums[i / Vectors][i % Vectors], d, out + i / Vectors * outStride + i % Vectors * lanes);
}

template <std::size_t Rows>
HWY_INLINE void multiplyStrip(const float* left, std::size_t depth, const float* panel, std::size_t width,
                              float* out, std::size_t outStride)
{
    // As many sums as the target has registers for.
    constexpr std::size_t vectors = HWY_MAX_BYTES >= 64 ? 4 : 2;
    const std::size_t lanes = hn::Lanes(Floats());
    std::size_t column = 0;
    for (; column + vectors * lanes <= width; column += vectors * lanes)
        multiplyTile<Rows, vectors>(left, depth, panel + column, out + column, outStride);
    for (; column < width; column += lanes)
        multiplyTile<Rows, 1>(left, depth, panel + column, out + column, outStride);
}

void multiplyRowsFor(const float* left, std::size_t rows, const PackedMatrix& right, float* out,
                     std::size_t outStride)
{
    constexpr std::size_t strip = 6;
    const std::size_t depth = right.depth();
    for (std::size_t first = 0; first < right.columns(); first += PackedMatrix::panelWidth) {
        const float* panel = right.panel(first / PackedMatrix::panelWidth);
        const std::size_t width = std::min(PackedMatrix::panelWidth, padded(right.columns()) - first);
        std::size_t row = 0;
        for (; row + strip <= rows; row += strip)
            multiplyStrip<strip>(left + row * depth, depth, panel, width, out + row * outStride + first,
                                 outStride);
        for (; row < rows; ++row)
            multiplyStrip<1>(left + row * depth, depth, panel, width, out + row * outStride + first,
                             outStride);
    }
}

float dotFor(const float* a, const float* b, std::size_t count)
{
    const Floats d;
    auto sums = hn::Zero(d);
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d))
        sums = hn::MulAdd(hn::LoadU(d, a + i), hn::LoadU(d, b + i), sums);
    float sum = hn::GetLane(hn::SumOfLanes(d, sums));
    for (; i < count; ++i)
        sum += a[i] * b[i];
    return sum;
}

template <std::size_t Count>
HWY_INLINE void dotSomeRows(const float* vector, const Matrix& matrix, const std::uint32_t* rows, float* out)
{
    const Floats d;
    hn::Vec<Floats> sums[Count];
    const float* starts[Count];
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < Count; ++i) {
        sums[i] = hn::Zero(d);
        starts[i] = matrix[rows[i]].data();
    }
    for (std::size_t k = 0; k < matrix.columns(); k += hn::Lanes(d)) {
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < Count; ++i)
            sums[i] = hn::MulAdd(hn::LoadU(d, vector + k), hn::Load(d, starts[i] + k), sums[i]);
    }
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < Count; ++i)
        out[i] = hn::GetLane(hn::SumOfLanes(d, sums[i]));
}

void dotRowsFor(const float* vector, const Matrix& matrix, std::span<const std::uint32_t> rows, float* out)
{
    // The rows come from the outer caches, so several are read at once.
    std::size_t i = 0;
    for (; i + 8 <= rows.size(); i += 8)
        dotSomeRows<8>(vector, matrix, &rows[i], out + i);
    for (; i < rows.size(); ++i)
        dotSomeRows<1>(vector, matrix, &rows[i], out + i);
}

void divideFor(float* values, float divisor, std::size_t count)
{
    const Floats d;
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d))
        hn::StoreU(hn::Div(hn::LoadU(d, values + i), hn::Set(d, divisor)), d, values + i);
    for (; i < count; ++i)
        values[i] /= divisor;
}

void addScaledFor(float* sum, const float* values, float factor, std::size_t count)
{
    const Floats d;
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d))
        hn::StoreU(hn::MulAdd(hn::Set(d, factor), hn::LoadU(d, values + i), hn::LoadU(d, sum + i)), d,
                   sum + i);
    for (; i < count; ++i)
        sum[i] += factor * values[i];
}

template <std::size_t Lanes>
HWY_INLINE void sumColumnsFrom(std::size_t column, const Matrix& matrix, std::size_t begin, std::size_t end,
                               std::span<float> out)
{
    const hn::CappedTag<float, Lanes> d;
    for (; column + hn::Lanes(d) <= out.size(); column += hn::Lanes(d)) {
        auto sum = hn::Zero(d);
        for (std::size_t row = begin; row < end; ++row)
            sum = hn::Add(sum, hn::LoadU(d, matrix[row].data() + column));
        hn::StoreU(sum, d, out.data() + column);
    }
    if constexpr (Lanes > 1)
        sumColumnsFrom<Lanes / 4>(column, matrix, begin, end, out);
}

void sumColumnsFor(const Matrix& matrix, std::size_t begin, std::size_t end, std::span<float> out)
{
    sumColumnsFrom<maxLanes>(0, matrix, begin, end, out);
}

void addToAllFor(float* values, float term, std::size_t count)
{
    const Floats d;
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d))
        hn::StoreU(hn::Add(hn::LoadU(d, values + i), hn::Set(d, term)), d, values + i);
    for (; i < count; ++i)
        values[i] += term;
}

} // namespace leaven::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace leaven::kernels {

HWY_EXPORT(multiplyRowsFor);
HWY_EXPORT(dotFor);
HWY_EXPORT(dotRowsFor);
HWY_EXPORT(divideFor);
HWY_EXPORT(addScaledFor);
HWY_EXPORT(sumColumnsFor);
HWY_EXPORT(addToAllFor);

PackedMatrix::PackedMatrix(const Matrix& matrix, From from)
    : m_depth(from == From::Itself ? matrix.rows() : matrix.columns()),
      m_columns(from == From::Itself ? matrix.columns() : matrix.rows()),
      m_values(blockCount(m_columns, panelWidth) * panelWidth * m_depth)
{
    for (std::size_t first = 0; first < m_columns; first += panelWidth) {
        const std::size_t width = std::min(panelWidth, m_columns - first);
        float* out = m_values.data() + first * m_depth;
        for (std::size_t k = 0; k < m_depth; ++k, out += panelWidth) {
            if (from == From::Itself) {
                std::copy_n(matrix[k].data() + first, width, out);
            } else {
                for (std::size_t j = 0; j < width; ++j)
                    out[j] = matrix[first + j][k];
            }
        }
    }
}

void multiplyRows(const float* left, std::size_t rows, const PackedMatrix& right, float* out,
                  std::size_t outStride)
{
    HWY_DYNAMIC_DISPATCH(multiplyRowsFor)(left, rows, right, out, outStride);
}

Matrix multiply(const Matrix& left, const PackedMatrix& right, const Job& job)
{
    constexpr std::size_t blockSize = 96;
    Matrix product(left.rows(), right.columns());
    std::vector<Matrix> scratch(threadCount(), Matrix(blockSize, padded(right.columns())));
    forEachBlock(left.rows(), blockSize, job, [&](const Block& block) {
        Matrix& rows = scratch[block.thread];
        multiplyRows(left[block.begin].data(), block.end - block.begin, right, rows.data(), rows.columns());
        for (std::size_t row = block.begin; row < block.end; ++row)
            std::ranges::copy(rows[row - block.begin].first(right.columns()), product[row].begin());
    });
    return product;
}

Matrix multiplyTransposed(const Matrix& left, const Matrix& right, const Job& job)
{
    constexpr std::size_t stripRows = 128;
    constexpr std::size_t parts = 32;
    const std::size_t partRows =
        stripRows * std::max<std::size_t>(4, blockCount(left.rows(), stripRows * parts));
    std::vector<Matrix> sums(blockCount(left.rows(), partRows));
    forEachBlock(left.rows(), partRows, job, [&](const Block& block) {
        Matrix product(left.columns(), padded(right.columns()));
        sums[block.index] = product;
        for (std::size_t first = block.begin; first < block.end; first += stripRows) {
            const std::size_t rows = std::min(stripRows, block.end - first);
            Matrix transposed(left.columns(), rows);
            const Matrix strip = rowsOf(right, first, first + rows);
            for (std::size_t row = 0; row < rows; ++row) {
                for (std::size_t column = 0; column < left.columns(); ++column)
                    transposed[column][row] = left[first + row][column];
            }
            multiplyRows(transposed.data(), transposed.rows(), {strip, PackedMatrix::From::Itself},
                         product.data(), product.columns());
            addScaled(sums[block.index].values(), product.values(), 1);
        }
    });
    Matrix total(left.columns(), right.columns());
    for (const Matrix& sum : sums) {
        for (std::size_t row = 0; row < total.rows(); ++row)
            addScaled(total[row], sum[row], 1);
    }
    return total;
}

float dot(std::span<const float> a, std::span<const float> b)
{
    return HWY_DYNAMIC_DISPATCH(dotFor)(a.data(), b.data(), a.size());
}

void dotRows(std::span<const float> vector, const Matrix& matrix, std::span<const std::uint32_t> rows,
             std::span<float> out)
{
    HWY_DYNAMIC_DISPATCH(dotRowsFor)(vector.data(), matrix, rows, out.data());
}

void addScaled(std::span<float> sum, std::span<const float> values, float factor)
{
    HWY_DYNAMIC_DISPATCH(addScaledFor)(sum.data(), values.data(), factor, sum.size());
}

void sumColumns(const Matrix& matrix, std::size_t begin, std::size_t end, std::span<float> out)
{
    HWY_DYNAMIC_DISPATCH(sumColumnsFor)(matrix, begin, end, out);
}

void addToAll(std::span<float> values, float term)
{
    HWY_DYNAMIC_DISPATCH(addToAllFor)(values.data(), term, values.size());
}

float normalize(std::span<float> values)
{
    const float length = std::sqrt(dot(values, values));
    if (length > 0)
        HWY_DYNAMIC_DISPATCH(divideFor)(values.data(), length, values.size());
    return length;
}

} // namespace leaven::kernels
#endif
