#include "core/io/delimited.h"

#include "core/base/error.h"
#include "core/io/columns.h"
#include "core/io/input_limits.h"
#include "core/text/ascii.h"

#include <csv.h>

#include <map>
#include <optional>

namespace leaven {

namespace {

/// Excel's way to name the separator, as the first line.
bool isSeparatorHint(std::string_view line)
{
    return line.size() == 5 && line.starts_with("sep=");
}

/// Whether the first line with a separator has a space after each, as in `id, name, text`.
bool isSpacedOut(std::string_view text, char separator)
{
    const std::size_t first = text.find(separator);
    if (first == std::string_view::npos)
        return false;
    text.remove_prefix(first);
    const std::string_view line = ascii::takeLine(text);
    for (std::size_t at = 0; at != std::string_view::npos; at = line.find(separator, at + 1)) {
        if (line.substr(at + 1, 1) != " ")
            return false;
    }
    return text.substr(0, 1 << 16).find(std::string{separator, ' ', '"'}) != std::string_view::npos ||
           line.substr(2).starts_with('"');
}

/// Feeds libcsv a line at a time, which is how rows get their line numbers.
class QuotedParser {
public:
    QuotedParser(Grid& grid, char separator, bool strict) : m_grid(grid)
    {
        csv_init(&m_parser, CSV_STRICT_FINI | (strict ? CSV_STRICT : 0));
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_blk_size(&m_parser, 1 << 16);
    }
    ~QuotedParser() { csv_free(&m_parser); }
    QuotedParser(const QuotedParser&) = delete;
    QuotedParser& operator=(const QuotedParser&) = delete;

    /// Returns the line of the first row whose quotes are wrong, if there is one.
    std::optional<std::size_t> parse(std::string_view text, const Job& job)
    {
        if (!isSpacedOut(text, char(csv_get_delim(&m_parser))))
            csv_set_space_func(&m_parser, [](unsigned char) { return 0; });
        const std::size_t total = text.size();
        for (std::size_t line = 1; !text.empty(); ++line) {
            if (line % 1024 == 1)
                job.report(Stage::Reading, total - text.size(), total);
            const std::string_view rest = text;
            const std::string_view content = ascii::takeLine(text);
            const std::string_view whole = rest.substr(0, rest.size() - text.size());
            if (m_row.empty() && (content.empty() || (line == 1 && isSeparatorHint(content))))
                continue;
            if (m_row.empty())
                m_rowLine = line;
            m_row = m_row.empty() ? whole : std::string_view(m_row.data(), m_row.size() + whole.size());
            if (!feed(whole, job))
                return m_rowLine;
        }
        const bool closed = csv_fini(&m_parser, onCell, onRow, this) == 0;
        return closed && isSound() ? std::nullopt : std::optional(m_rowLine);
    }

private:
    bool feed(std::string_view bytes, const Job& job)
    {
        for (std::size_t done = 0; done < bytes.size(); done += limits::cellBytes.most) {
            const std::string_view piece = bytes.substr(done, limits::cellBytes.most);
            if (csv_parse(&m_parser, piece.data(), piece.size(), onCell, onRow, this) != piece.size() ||
                !isSound())
                return false;
            if (m_parser.entry_pos > limits::cellBytes.most && m_parser.quoted && m_row.size() > bytes.size())
                return false;
            limits::cellBytes.check(m_parser.entry_pos, m_grid.file(), m_rowLine);
            job.check();
        }
        return true;
    }

    bool isSound() const
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
        return !m_swallowedRows;
    }

    /// Lenient libcsv lets an open quote run on until some later cell's quote ends it. A cell that truly
    /// spans lines stands in the file with every inner quote doubled.
    bool isProperlyQuoted(std::string_view cell) const
    {
        std::string written(2 * cell.size() + 2, '\0');
        written.resize(csv_write(written.data(), written.size(), cell.data(), cell.size()));
        return m_row.find(written) != std::string_view::npos;
    }

    /// Exceptions must not pass through C.
    template <typename Step>
    void guarded(const Step& step)
    {
        try {
            if (!m_failure && !m_swallowedRows)
                step();
        } catch (...) {
            m_failure = std::current_exception();
        }
    }

    static void onCell(void* bytes, std::size_t size, void* self)
    {
        auto& parser = *static_cast<QuotedParser*>(self);
        parser.guarded([&] {
            const std::string_view cell(static_cast<const char*>(bytes), size);
            if (parser.m_parser.quoted && std::ranges::any_of(cell, ascii::isLineEnd))
                parser.m_swallowedRows = !parser.isProperlyQuoted(cell);
            parser.m_grid.addCell(cell, parser.m_rowLine);
        });
    }

    static void onRow(int /*terminator*/, void* self)
    {
        auto& parser = *static_cast<QuotedParser*>(self);
        parser.guarded([&] { parser.m_grid.endRow(parser.m_rowLine); });
        parser.m_row = {};
    }

    Grid& m_grid;
    csv_parser m_parser{};
    std::string_view m_row; ///< The lines of the open row, as they stand in the file
    std::size_t m_rowLine = 1;
    bool m_swallowedRows = false;
    std::exception_ptr m_failure;
};

/// If no line does, a cell such as `"Dead arm" puts him out` only starts with a quotation.
bool leavesQuoteOpen(std::string_view text)
{
    while (!text.empty()) {
        if (std::ranges::count(ascii::takeLine(text), '"') % 2 == 1)
            return true;
    }
    return false;
}

Grid parseUnquoted(std::string_view text, char separator, const std::filesystem::path& file, const Job& job)
{
    Grid grid(file);
    grid.reserve(text.size());
    const std::size_t total = text.size();
    for (std::size_t line = 1; !text.empty(); ++line) {
        if (line % 1024 == 1)
            job.report(Stage::Reading, total - text.size(), total);
        const std::string_view content = ascii::takeLine(text);
        if (line == 1 && isSeparatorHint(content))
            continue;
        for (std::size_t begin = 0; begin <= content.size();) {
            const std::size_t end = std::min(content.find(separator, begin), content.size());
            grid.addCell(content.substr(begin, end - begin), line);
            begin = end + 1;
        }
        grid.endRow(line);
    }
    return grid;
}

/// How well one separator explains the first rows.
struct SeparatorFit {
    double agreement = 0;   ///< The share of rows, from the first of the usual width on, that have that width
    bool hasHeader = false; ///< A row of several cells near the top holds a well-known column name
    bool isProse = false;   ///< Nearly every separator is followed by a space
};

/// Only counts cells, and forgives anything: the parser proper reports what is wrong.
SeparatorFit fitSeparator(std::string_view text, char separator)
{
    constexpr std::size_t sampleRows = 200;
    constexpr std::size_t topRows = 10;
    SeparatorFit fit;
    std::vector<std::size_t> widths;
    std::size_t separators = 0;
    std::size_t spaced = 0;
    std::size_t width = 1;
    std::size_t cellStart = 0;
    bool quoted = false;
    bool named = false;
    bool followsGap = false;
    for (std::size_t at = 0; at <= text.size() && widths.size() < sampleRows; ++at) {
        const char c = at < text.size() ? text[at] : '\n';
        const std::string_view cell = text.substr(cellStart, at - cellStart);
        if (c == '"' && (cell.empty() || cell == " " || cell.starts_with('"') || cell.starts_with(" \"")))
            quoted = !quoted;
        if ((quoted && at < text.size()) || (c != separator && !ascii::isLineEnd(c)))
            continue;
        named = named || (widths.size() < topRows && isKnownColumnName(cell));
        cellStart = at + 1;
        if (c == separator) {
            ++width;
            ++separators;
            spaced += text.substr(at + 1, 1) == " " ? 1 : 0;
            continue;
        }
        fit.hasHeader =
            fit.hasHeader || (named && width > 1 && (widths.empty() || widths.back() < width || followsGap));
        followsGap =
            width == 1 && cell.empty() && (c == '\r' || at == 0 || text[at - 1] != '\r' || followsGap);
        if (width > 1 || !cell.empty())
            widths.push_back(width);
        width = 1;
        named = false;
    }
    std::map<std::size_t, std::size_t> rowsOfWidth;
    for (const std::size_t each : widths)
        ++rowsOfWidth[each];
    rowsOfWidth.erase(1);
    if (rowsOfWidth.empty())
        return {};
    const auto [usual, rows] =
        *std::ranges::max_element(rowsOfWidth, {}, [](auto entry) { return entry.second; });
    const auto above = std::size_t(std::ranges::find(widths, usual) - widths.begin());
    const bool areTitles = above < topRows && (fit.hasHeader || above < rows);
    fit.agreement = double(rows) / double(widths.size() - (areTitles ? above : 0));
    fit.isProse = spaced * 10 >= separators * 8;
    return fit;
}

} // namespace

Grid parseDelimited(std::string_view text, char separator, const std::filesystem::path& file, const Job& job)
{
    if (text.find('"') != std::string_view::npos) {
        Grid grid(file);
        grid.reserve(text.size());
        const auto badLine = QuotedParser(grid, separator, separator == '\t').parse(text, job);
        if (!badLine)
            return grid;
        if (separator != '\t' && leavesQuoteOpen(text)) {
            throw Error(file, *badLine, "A quote opens a cell here and is not closed at the cell's end.",
                        "Close it, and write any quote inside the cell twice (\"\").");
        }
    }
    return parseUnquoted(text, separator, file, job);
}

std::string detectSeparator(std::string_view text, bool namedAsTable)
{
    text = text.substr(0, 1 << 18);
    std::string_view rest = text;
    const std::string_view firstLine = ascii::takeLine(rest);
    if (isSeparatorHint(firstLine))
        return {firstLine.back()};
    // Such a line heads the only column, unless a wider header follows it.
    const bool mayBeOneColumn = isTextColumnName(firstLine);

    std::string best = namedAsTable ? "," : "";
    double bestScore = 0;
    for (const char separator : {'\t', ';', ',', '|'}) {
        const SeparatorFit fit = fitSeparator(text, separator);
        const bool isTab = separator == '\t';
        const bool convinces =
            namedAsTable ? fit.hasHeader || fit.agreement > 0.5
                         : fit.agreement >= 0.9 &&
                               ((fit.hasHeader && !fit.isProse) || (isTab && !firstLine.starts_with('\t')));
        const double score =
            fit.agreement + (fit.hasHeader ? 1 : 0) + (isTab ? 0.3 : 0) - (fit.isProse ? 0.3 : 0);
        if (convinces && score > bestScore && (!mayBeOneColumn || (fit.hasHeader && !fit.isProse))) {
            best = {separator};
            bestScore = score;
        }
    }
    return best;
}

} // namespace leaven
