#include "core/io/table_file.h"

#include "core/base/error.h"
#include "core/io/columns.h"
#include "core/io/delimited.h"
#include "core/io/encoding.h"
#include "core/io/file_kind.h"
#include "core/io/header.h"
#include "core/io/input_limits.h"
#include "core/io/json_table.h"
#include "core/io/text_files.h"
#include "core/io/workbook.h"
#include "core/text/ascii.h"
#include "core/text/wording.h"

namespace leaven {

namespace {

/// The extension that tells the format: ".csv" for "tickets.CSV.gz".
std::string formatExtension(const std::filesystem::path& name)
{
    const std::string extension = ascii::lowered(name.extension().string());
    return ascii::isOneOf(extension, ".gz .bz2 .xz") ? formatExtension(name.stem()) : extension;
}

void readGrid(TableFile& file, const Grid& grid, const Job& job)
{
    if (!file.input.headerRow) {
        file.input.headerRow = findHeaderLine(grid, file.input);
        if (file.input.headerRow == 0 && grid.rowCount() > 0)
            file.notes.emplace_back("No header was found, so the first row is read as data.");
    }
    file.table = tableOf(grid, file.input, file.notes, job);
}

/// Every line is a row, blank ones too, so that results line up with the file.
void readLines(TableFile& file, std::string_view text, const Job& job)
{
    if (!file.input.headerRow) {
        std::string_view rest = text;
        const std::string_view first = ascii::takeLine(rest);
        const auto& named = file.input.textColumns;
        const bool isHeader =
            sameColumnName(first, "text") || (named.size() == 1 && sameColumnName(first, named[0]));
        file.input.headerRow = isHeader ? 1 : 0;
        if (isHeader)
            file.notes.push_back("The first line, " + cited(first) + ", is read as a header.");
    }
    Column column{"text", {}};
    column.cells.bytes.values.reserve(text.size());
    for (int line = 1; !text.empty(); ++line) {
        job.check();
        const std::string_view content = ascii::takeLine(text);
        limits::cellBytes.check(content.size(), file.name, std::size_t(line));
        if (line > file.input.headerRow)
            column.cells.append(content);
        else if (line == file.input.headerRow && !ascii::isBlank(content))
            column.name = ascii::trimmed(content);
        limits::rows.check(column.cells.size(), file.name);
    }
    file.table.columns.push_back(std::move(column));
}

/// Text copied from a chat or a wiki often stands between two lines of backticks. Line numbers stay as they
/// are.
void removeCodeFence(std::string& text)
{
    const std::string_view content = ascii::trimmed(text);
    const std::size_t firstEnd = text.find_first_of("\r\n");
    const std::size_t last = text.rfind("```");
    if (text.starts_with("```") && content.ends_with("```") && firstEnd < last)
        text.erase(last).erase(0, firstEnd);
}

std::string readText(TableFile& file, const Source& source, const std::string& member, const Job& job)
{
    ByteReader reader(source);
    const std::string bytes = reader.findMember(member) ? reader.readAll(job) : "";
    if (const FileKind kind = foreignKind(bytes); !kind.name.empty())
        throw Error(file.name, 0, "It seems to be " + kind.name + ", which Leaven cannot read texts from.",
                    kind.remedy);
    if (looksLikeVectors(bytes)) {
        throw Error(file.name, 0, "It seems to hold word vectors, not texts.",
                    "Open a file of texts, and choose this one as its word vectors (--vectors).");
    }
    auto [text, encoding, note] = decodeText(bytes, file.input.encoding, file.name, job);
    if (looksBinary(text)) {
        throw WrongEncoding(file.name, 0, "It does not read as text in " + encoding + ".",
                            "Choose a text file, a CSV or an .xlsx workbook, or name the right encoding.");
    }
    removeCodeFence(text);
    if (ascii::isBlank(text))
        throw Error(file.name, 0, "It is empty.", "Choose a file with one text a line, or a table.");
    if (file.input.encoding.empty() && !encoding.starts_with("UTF-"))
        file.notes.push_back("The file is read as " + encoding +
                             ". If accents look wrong, choose another encoding.");
    file.input.encoding = encoding;
    if (!note.empty())
        file.notes.push_back(note);
    return std::move(text);
}

void readTextFile(TableFile& file, const Source& source, const std::string& member, const Job& job)
{
    std::string text = readText(file, source, member, job);
    const std::string extension = formatExtension(member.empty() ? file.name : member);
    if (!file.input.separator &&
        (ascii::isOneOf(extension, ".json .jsonl .ndjson") || startsAsJsonLines(text))) {
        file.format = TableFormat::Json;
        file.table = parseJsonTable(text, file.name, job);
        return;
    }
    if (!file.input.separator) {
        file.input.separator = detectSeparator(text, ascii::isOneOf(extension, ".csv .tsv .tab .psv"));
        // A .tsv with one column must not have its quotes and commas read as CSV.
        if (extension == ".tsv" && file.input.separator == "," && text.find(',') > text.find_first_of("\r\n"))
            file.input.separator = "\t";
    }
    const std::string& separator = *file.input.separator;
    if (separator.empty()) {
        readLines(file, text, job);
        return;
    }
    if (separator.size() > 1 || separator == "\"" || ascii::isLineEnd(separator[0]))
        throw Error(cited(separator) + " cannot be the separator.",
                    "Use one character, such as a comma or a tab.");
    const Grid grid = parseDelimited(text, separator[0], file.name, job);
    std::string().swap(text);
    readGrid(file, grid, job);
}

void readWorkbook(TableFile& file, const Source& source, const Members& members, const Job& job)
{
    file.format = TableFormat::Workbook;
    file.input.separator.reset();
    const Workbook workbook(source, members, job);
    if (file.input.sheet.empty()) {
        file.input.sheet = workbook.mainSheet();
        if (workbook.sheetNames().size() > 1)
            file.notes.push_back("Of the sheets " + citedList(workbook.sheetNames()) + ", only " +
                                 cited(file.input.sheet) + " is read.");
    }
    const Grid grid = workbook.read(file.input.sheet);
    if (grid.rowCount() == 0)
        throw Error(file.name, 0, "The sheet " + cited(file.input.sheet) + " is empty.",
                    "Choose another sheet or file.");
    readGrid(file, grid, job);
}

void readFile(TableFile& file, const Source& source, const Job& job)
{
    const Members members = listMembers(source, job);
    const auto refuse = [&](const char* kind, const char* remedy) {
        throw Error(file.name, 0,
                    std::string("It seems to be ") + kind + ", which Leaven cannot read texts from.", remedy);
    };
    if (members.contains("xl/workbook.bin") || members.contains("content.xml") ||
        members.contains("Index/Document.iwa"))
        refuse("an OpenDocument, Numbers or .xlsb file", "Save it as .xlsx, CSV or plain text.");
    if (members.contains("word/document.xml") || members.contains("ppt/presentation.xml"))
        refuse("a Word or PowerPoint document", "Save it as plain text.");
    if (Workbook::isOne(members)) {
        readWorkbook(file, source, members, job);
    } else if (members.size() <= 1) {
        readTextFile(file, source, members.empty() ? "" : members.begin()->first, job);
    } else if (std::ranges::all_of(members,
                                   [](const auto& member) { return isTextFileName(member.first); })) {
        readZippedTexts(file, source, job);
    } else {
        throw Error(file.name, 0, "It is an archive of " + counted(members.size(), "file") + ".",
                    "Unpack it, and open the one with the texts.");
    }
}

} // namespace

TableFile readTable(const Source& source, const InputSettings& input, const Job& job)
{
    TableFile file{.name = source.path.filename().string(), .input = input};
    if (std::error_code missing; !source.bytes && std::filesystem::is_directory(source.path, missing))
        readFolderOfTexts(file, source.path, job);
    else
        readFile(file, source, job);
    if (file.table.rowCount() == 0)
        throw Error(file.name, 0, "It has a header but no rows.",
                    "Choose a file with texts below the header.");
    return file;
}

std::vector<std::string> sheetNames(const Source& source, const Job& job)
{
    if (std::error_code missing; std::filesystem::is_directory(source.path, missing))
        return {};
    const Members members = listMembers(source, job);
    return Workbook::isOne(members) ? Workbook(source, members, job).sheetNames()
                                    : std::vector<std::string>();
}

Source pastedSource(std::string text)
{
    // The mark tells the decoder what it could only guess of a few words.
    return {"Pasted text", std::make_shared<const std::string>("\uFEFF" + std::move(text))};
}

} // namespace leaven
