#include "core/io/grid.h"

#include "core/io/input_limits.h"
#include "core/text/ascii.h"

namespace leaven {

void Grid::addCell(std::string_view cell, std::size_t line)
{
    limits::cellBytes.check(cell.size(), m_file, line);
    limits::columns.check(openWidth() + 1, m_file, line);
    limits::cells.check(m_cells.size() + 1, m_file);
    limits::textBytes.check(m_cells.bytes.values.size() + cell.size(), m_file);
    m_cells.append(cell);
}

void Grid::endRow(std::size_t line)
{
    Ragged<char>& bytes = m_cells.bytes;
    const std::size_t begin = bytes.offsets[m_starts.back()];
    if (ascii::isBlank({bytes.values.data() + begin, bytes.values.size() - begin})) {
        bytes.values.resize(begin);
        bytes.offsets.resize(m_starts.back() + 1);
        return;
    }
    // One more row than the limit is let in, since the first may be a header.
    limits::rows.check(rowCount(), m_file);
    m_starts.push_back(std::uint32_t(m_cells.size()));
    m_lines.push_back(std::uint32_t(line));
}

std::size_t Grid::filledCells(std::size_t row) const
{
    std::size_t count = 0;
    for (std::size_t column = 0; column < width(row); ++column)
        count += ascii::isBlank(cell(row, column)) ? 0 : 1;
    return count;
}

std::size_t Grid::filledWidth(std::size_t row) const
{
    std::size_t count = width(row);
    while (count > 0 && ascii::isBlank(cell(row, count - 1)))
        --count;
    return count;
}

} // namespace leaven
