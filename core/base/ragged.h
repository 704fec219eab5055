#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace leaven {

/// Rows of different lengths in two flat arrays.
template <typename T>
struct Ragged {
    std::vector<T> values;
    std::vector<std::size_t> offsets{0}; ///< Row i is values[offsets[i]] up to values[offsets[i + 1]].

    std::size_t size() const { return offsets.size() - 1; }
    bool empty() const { return size() == 0; }
    std::size_t length(std::size_t row) const { return offsets[row + 1] - offsets[row]; }
    std::span<const T> operator[](std::size_t row) const
    {
        return {values.data() + offsets[row], length(row)};
    }
    std::span<T> operator[](std::size_t row) { return {values.data() + offsets[row], length(row)}; }

    /// Makes a row of the values pushed since the last one.
    void endRow() { offsets.push_back(values.size()); }

    void append(std::span<const T> row)
    {
        values.insert(values.end(), row.begin(), row.end());
        endRow();
    }

    void appendRows(const Ragged& other)
    {
        const std::size_t base = values.size();
        values.insert(values.end(), other.values.begin(), other.values.end());
        for (std::size_t row = 1; row < other.offsets.size(); ++row)
            offsets.push_back(base + other.offsets[row]);
    }

    bool operator==(const Ragged&) const = default;
};

} // namespace leaven
