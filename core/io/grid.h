#pragma once

#include "core/io/table.h"

#include <cstdint>
#include <filesystem>

namespace leaven {

/// Cells as a file lays them out, before any row is known to be the header. Rows may differ in width.
/// It enforces the limits on cells, columns and rows.
class Grid {
public:
    explicit Grid(std::filesystem::path file) : m_file(std::move(file)) {}

    void reserve(std::size_t bytes) { m_cells.bytes.values.reserve(bytes); }
    /// Lines count from 1.
    void addCell(std::string_view cell, std::size_t line);
    /// Drops a row with no content in any cell.
    void endRow(std::size_t line);

    const std::filesystem::path& file() const { return m_file; }
    std::size_t rowCount() const { return m_lines.size(); }
    std::size_t width(std::size_t row) const { return m_starts[row + 1] - m_starts[row]; }
    /// The number of cells in the row that has not ended yet.
    std::size_t openWidth() const { return m_cells.size() - m_starts.back(); }
    std::size_t line(std::size_t row) const { return m_lines[row]; }
    /// Empty past the row's end.
    std::string_view cell(std::size_t row, std::size_t column) const
    {
        return column < width(row) ? m_cells[m_starts[row] + column] : std::string_view();
    }

    /// The number of cells with content.
    std::size_t filledCells(std::size_t row) const;
    /// The width without trailing blank cells.
    std::size_t filledWidth(std::size_t row) const;

private:
    std::filesystem::path m_file;
    Strings m_cells;
    std::vector<std::uint32_t> m_starts{0};
    std::vector<std::uint32_t> m_lines;
};

} // namespace leaven
