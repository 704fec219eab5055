#include "core/io/header.h"

#include "core/base/error.h"
#include "core/io/columns.h"
#include "core/io/input_limits.h"
#include "core/text/ascii.h"
#include "core/text/wording.h"

#include <unordered_set>

namespace leaven {

namespace {

constexpr std::size_t headerSearchRows = 30;
constexpr std::size_t headerEvidenceRows = 200;

/// The median of `measure` over the first rows from `begin`; 0 if there are none.
template <typename Measure>
std::size_t typicalOfRows(const Grid& grid, std::size_t begin, const Measure& measure)
{
    std::vector<std::size_t> values;
    for (std::size_t row = begin; row < std::min(grid.rowCount(), begin + headerEvidenceRows); ++row)
        values.push_back(measure(row));
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

bool isFigure(std::string_view cell)
{
    return std::ranges::any_of(cell, ascii::isDigit) && std::ranges::count_if(cell, ascii::isLetter) <= 2 &&
           !ascii::isLetter(cell.front()) && ascii::isAscii(cell);
}

template <typename Test>
bool anyCell(const Grid& grid, std::size_t row, const Test& test)
{
    for (std::size_t column = 0; column < grid.width(row); ++column) {
        if (test(grid.cell(row, column)))
            return true;
    }
    return false;
}

/// Whether a cell's value comes again below it, as a category does. Joined files repeat their whole header.
bool recursBelow(const Grid& grid, std::size_t top, std::size_t column)
{
    for (std::size_t row = top + 1; row < std::min(grid.rowCount(), top + headerEvidenceRows); ++row) {
        const auto agrees = [&](std::size_t each) { return grid.cell(row, each) == grid.cell(top, each); };
        if (agrees(column) && !(agrees(0) && agrees(grid.width(top) - 1)))
            return true;
    }
    return false;
}

/// Whether the row names the text column. "question" and "comment" can be values too, beside a sentence.
bool namesTextColumn(const Grid& grid, std::size_t row, const InputSettings& input)
{
    const bool holdsSentence =
        anyCell(grid, row, [](std::string_view cell) { return proseLength(cell) > 3; });
    for (std::size_t column = 0; column < grid.width(row); ++column) {
        const std::string_view cell = grid.cell(row, column);
        if (std::ranges::any_of(input.textColumns,
                                [&](const auto& name) { return sameColumnName(cell, name); }) ||
            (isTextColumnName(cell) && (row == 0 || !holdsSentence) && !recursBelow(grid, row, column)))
            return !anyCell(grid, row, isFigure);
    }
    return false;
}

/// Whether a row is unlike those below it, as names are unlike values.
bool readsAsHeader(const Grid& grid, std::size_t top)
{
    int evidence = 0;
    for (std::size_t column = 0; column < grid.width(top); ++column) {
        const std::string_view name = ascii::trimmed(grid.cell(top, column));
        if (name.empty())
            continue;
        const auto typical = [&](const auto& measure) {
            return typicalOfRows(grid, top + 1,
                                 [&](std::size_t row) { return measure(grid.cell(row, column)); });
        };
        const bool recurs = recursBelow(grid, top, column);
        if (!recurs && isTextColumnName(name))
            return true;
        const bool figuresBelow = typical(isFigure) > 0;
        const std::size_t words = proseLength(name);
        const std::size_t wordsBelow = typical(proseLength);
        const bool asksBelow = typical([](std::string_view cell) { return cell.ends_with('?'); }) > 0;
        if (recurs || (figuresBelow && isFigure(name)))
            evidence -= 2;
        else if (figuresBelow || isKnownColumnName(name))
            evidence += 2;
        else if ((words <= 2 && words * 2 < wordsBelow) ||
                 (name.ends_with('?') && !asksBelow && grid.width(top) > 1))
            ++evidence;
        else if (words > 2)
            --evidence;
    }
    return evidence > 0 || (evidence == 0 && grid.filledCells(top) > 1);
}

/// R numbers the rows in a first column, and leaves that column out of the header.
bool hasUnnamedRowNumbers(const Grid& grid, std::size_t header)
{
    for (std::size_t row = header + 1; row < grid.rowCount(); ++row) {
        if (grid.width(row) != grid.width(header) + 1 || !isFigure(grid.cell(row, 0)) ||
            grid.cell(row, grid.width(header)).starts_with(' '))
            return false;
    }
    return grid.rowCount() > header + 2 && grid.filledWidth(header + 1) > grid.width(header);
}

/// The header names the columns from `unnamed` on.
std::vector<Column> namedColumns(const Grid& grid, std::optional<std::size_t> header, std::size_t unnamed,
                                 std::size_t width)
{
    std::vector<Column> columns(width);
    std::unordered_set<std::string> taken;
    for (std::size_t index = 0; index < width; ++index) {
        std::string base(header && index >= unnamed ? ascii::trimmed(grid.cell(*header, index - unnamed))
                                                    : "");
        if (base.empty())
            base = width == 1 ? "text" : "column " + std::to_string(index + 1);
        columns[index].name = base;
        for (int copy = 2; !taken.insert(columns[index].name).second; ++copy)
            columns[index].name = base + " (" + std::to_string(copy) + ")";
    }
    return columns;
}

bool lastColumnIsText(const Grid& grid, std::size_t header, std::size_t width)
{
    const auto words = [&](std::size_t column) {
        return typicalOfRows(grid, header + 1,
                             [&](std::size_t row) { return proseLength(grid.cell(row, column)); });
    };
    for (std::size_t column = 0; column + 1 < width; ++column) {
        if (words(column) > 2 || isTextColumnName(grid.cell(header, column)))
            return false;
    }
    return width == 1 || isTextColumnName(grid.cell(header, width - 1)) || words(width - 1) > 2;
}

/// Rows whose later cells start with a space are sentences with commas.
bool isOneColumnOfProse(const Grid& grid, std::size_t first)
{
    return typicalOfRows(grid, first, [&](std::size_t row) {
               return grid.width(row) == 1 ||
                      (grid.cell(row, 1).starts_with(' ') && !isFigure(grid.cell(row, 0)));
           }) > 0;
}

} // namespace

int findHeaderLine(const Grid& grid, const InputSettings& input)
{
    const std::size_t usual = typicalOfRows(grid, 0, [&](std::size_t row) { return grid.filledCells(row); });
    const std::size_t searched = std::min(grid.rowCount(), headerSearchRows);
    // A row that names the text column, and fills more cells than the titles and remarks above it.
    std::optional<std::size_t> named;
    std::size_t widest = 0;
    for (std::size_t row = 0; row < searched && (widest < 3 || widest < usual); ++row) {
        const std::size_t filled = grid.filledCells(row);
        const bool followsRemarks = row == 0 || grid.line(row) > grid.line(row - 1) + 1 ||
                                    grid.cell(row - 1, 0).starts_with("# ") ||
                                    sameColumnName(grid.cell(row, 0), "text");
        const bool isLateWord = filled == 1 && row > 2 && !sameColumnName(grid.cell(row, 0), "text");
        const bool isSentence = named && grid.cell(row, 1).starts_with(' ');
        if (!isSentence && !isLateWord && namesTextColumn(grid, row, input) &&
            (filled > widest || (!named && followsRemarks))) {
            named = row;
            if (filled > 1)
                break;
        }
        widest = std::max(widest, filled);
    }
    if (named && (grid.filledCells(*named) > 1 || sameColumnName(grid.cell(*named, 0), "text") ||
                  isOneColumnOfProse(grid, *named + 1)))
        return int(grid.line(*named));
    for (std::size_t row = 0; row < searched; ++row) {
        const std::size_t filled = grid.filledCells(row);
        if (filled >= usual || (filled > 1 && filled + 1 == usual && !anyCell(grid, row, isFigure)))
            return readsAsHeader(grid, row) ? int(grid.line(row)) : 0;
    }
    return 0;
}

Table tableOf(const Grid& grid, const InputSettings& input, std::vector<std::string>& notes, const Job& job)
{
    std::optional<std::size_t> header;
    if (input.headerRow > 0) {
        header = 0;
        while (*header < grid.rowCount() && grid.line(*header) < std::size_t(*input.headerRow))
            ++*header;
        if (header == grid.rowCount())
            throw Error(grid.file(), 0, "It ends before the header row.", "Choose an earlier header row.");
        if (header > 0U)
            notes.push_back("Left out " + counted(*header, "row") + " above the header.");
    }
    const std::size_t first = header ? *header + 1 : 0;
    const std::string separator = input.separator.value_or("");

    const std::size_t unnamed = header && !separator.empty() && hasUnnamedRowNumbers(grid, *header) ? 1 : 0;
    std::size_t width = header ? unnamed + grid.filledWidth(*header) : 1;
    const bool isProse = !header && separator == "," && isOneColumnOfProse(grid, 0);
    const std::size_t widthAllowed = header && !separator.empty() ? unnamed + grid.width(*header)
                                     : isProse                    ? 1
                                                                  : SIZE_MAX;
    std::vector<std::size_t> tooWide;
    for (std::size_t row = first; row < grid.rowCount(); ++row) {
        width = std::max(width, std::min(widthAllowed, grid.filledWidth(row)));
        if (grid.filledWidth(row) > widthAllowed)
            tooWide.push_back(row);
    }
    if (header && !tooWide.empty() && !lastColumnIsText(grid, *header, width)) {
        throw Error(grid.file(), grid.line(tooWide.front()),
                    "This row has " + counted(grid.filledWidth(tooWide.front()), "cell") +
                        ", but the header has " + std::to_string(widthAllowed) + ".",
                    "Put quotes around any text that holds the separator, or choose another separator or "
                    "header row.");
    }
    if (!tooWide.empty() && width > 1) {
        notes.push_back("In " + counted(tooWide.size(), "row") + ", first on line " +
                        std::to_string(grid.line(tooWide.front())) +
                        ", cells beyond the header were kept as part of the last column.");
    }
    limits::rows.check(grid.rowCount() - first, grid.file());
    limits::cells.check((grid.rowCount() - first) * width, grid.file());

    Table table{namedColumns(grid, header, unnamed, width)};
    for (std::size_t column = 0; column < width; ++column) {
        Ragged<char>& cells = table.columns[column].cells.bytes;
        std::size_t bytes = 0;
        for (std::size_t row = first; row < grid.rowCount(); ++row)
            bytes += grid.cell(row, column).size();
        cells.values.reserve(bytes);
        cells.offsets.reserve(grid.rowCount() - first + 1);
        const auto add = [&](std::string_view text) {
            cells.values.insert(cells.values.end(), text.begin(), text.end());
        };
        for (std::size_t row = first; row < grid.rowCount(); ++row) {
            job.check();
            add(grid.cell(row, column));
            for (std::size_t extra = width; column + 1 == width && extra < grid.filledWidth(row); ++extra) {
                add(separator);
                add(grid.cell(row, extra));
            }
            cells.endRow();
        }
    }
    return table;
}

} // namespace leaven
