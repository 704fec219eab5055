#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <vector>

namespace leaven {

/// Starts storage on a cache line: a 512-bit load that straddles two lines costs double.
template <typename T>
struct CacheLineAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    CacheLineAllocator() = default;
    template <typename U>
    explicit CacheLineAllocator(const CacheLineAllocator<U>& /*other*/)
    {
    }

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), alignment)); }
    void deallocate(T* pointer, std::size_t /*count*/) { ::operator delete(pointer, alignment); }
    bool operator==(const CacheLineAllocator&) const = default;
};

template <typename T>
using AlignedVector = std::vector<T, CacheLineAllocator<T>>;

struct CacheLineDeleter {
    template <typename T>
    void operator()(T* pointer) const
    {
        CacheLineAllocator<T>().deallocate(pointer, 0);
    }
};

template <typename T>
using Uninitialised = std::unique_ptr<T[], CacheLineDeleter>;

/// Storage that nothing has touched, so that the threads that fill it also share its page faults.
template <typename T>
Uninitialised<T> allocateUninitialised(std::size_t count)
{
    return Uninitialised<T>(CacheLineAllocator<T>().allocate(count));
}

/// Row-major floats. It only stores: arithmetic is in core/kernels.
class Matrix {
public:
    Matrix() = default;
    Matrix(std::size_t rows, std::size_t columns, float fill = 0)
        : m_rows(rows), m_columns(columns), m_values(rows * columns, fill)
    {
    }

    std::size_t rows() const { return m_rows; }
    std::size_t columns() const { return m_columns; }
    bool empty() const { return m_values.empty(); }

    float* data() { return m_values.data(); }
    const float* data() const { return m_values.data(); }
    std::span<float> values() { return m_values; }
    std::span<const float> values() const { return m_values; }

    std::span<float> operator[](std::size_t row) { return {data() + row * m_columns, m_columns}; }
    std::span<const float> operator[](std::size_t row) const { return {data() + row * m_columns, m_columns}; }

    bool operator==(const Matrix&) const = default;

private:
    std::size_t m_rows = 0;
    std::size_t m_columns = 0;
    AlignedVector<float> m_values;
};

/// A copy with `columns` columns, cut short or padded with zeros.
Matrix withColumns(const Matrix& matrix, std::size_t columns);

/// A copy of the rows from `begin` up to `end`.
Matrix rowsOf(const Matrix& matrix, std::size_t begin, std::size_t end);

} // namespace leaven
