#pragma once

#include "core/base/ragged.h"

#include <string>
#include <string_view>
#include <vector>

namespace leaven {

/// UTF-8 strings in two flat arrays.
struct Strings {
    Ragged<char> bytes;

    std::size_t size() const { return bytes.size(); }
    std::string_view operator[](std::size_t index) const
    {
        return {bytes[index].data(), bytes.length(index)};
    }
    void append(std::string_view text) { bytes.append(text); }

    bool operator==(const Strings&) const = default;
};

struct Column {
    std::string name;
    Strings cells; ///< As typed: nothing is trimmed or converted

    bool operator==(const Column&) const = default;
};

/// Columns of equal length.
struct Table {
    std::vector<Column> columns;

    std::size_t rowCount() const { return columns.empty() ? 0 : columns.front().cells.size(); }

    bool operator==(const Table&) const = default;
};

} // namespace leaven
