#include "core/io/file_kind.h"

#include "core/text/ascii.h"

#include <array>

namespace leaven {

namespace {

using namespace std::string_view_literals;

struct Signature {
    std::string_view start;
    const char* name;
    const char* remedy;
};

constexpr const char* copyTheTexts = "Copy its texts into a text file or a spreadsheet, one text a line.";
constexpr const char* chooseTexts = "Choose a text file, a CSV or an .xlsx workbook.";
constexpr const char* exportAsCsv = "Export its table as CSV.";

constexpr std::array signatures{
    Signature{"%PDF-", "a PDF", copyTheTexts},
    Signature{"{\\rtf", "a rich text document", "Save it as plain text."},
    Signature{"\xD0\xCF\x11\xE0", "an old Office file (.xls, .doc) or a workbook with a password",
              "Save it as .xlsx without a password, or as CSV."},
    Signature{"SQLite format 3\0"sv, "a Leaven project or another SQLite database",
              "Open it as a project, or export its table as CSV."},
    Signature{"PAR1\x15", "a Parquet file", exportAsCsv},
    Signature{"$FL2@", "an SPSS file", exportAsCsv},
    Signature{"\x89PNG", "a picture", chooseTexts},
    Signature{"\xFF\xD8\xFF", "a picture", chooseTexts},
    Signature{"GIF89a", "a picture", chooseTexts},
    Signature{"\177ELF", "a program", chooseTexts},
    Signature{"7z\xBC\xAF", "a 7-Zip archive", "Unpack it first."},
    Signature{"Rar!\x1A", "a RAR archive", "Unpack it first."},
    Signature{"\xBA\x16\x4F\x2F", "a fastText model in fastText's own format", chooseTexts},
    Signature{"\x93NUMPY", "a NumPy array", chooseTexts},
    Signature{"\x80\x02", "a Python pickle, such as a gensim model", exportAsCsv},
    Signature{"\x80\x04\x95", "a Python pickle, such as a gensim model", exportAsCsv},
    Signature{"<?xml ", "an XML file", exportAsCsv},
    Signature{"<!DOCTYPE html", "a web page", copyTheTexts},
    Signature{"<!doctype html", "a web page", copyTheTexts},
    Signature{"<html", "a web page", copyTheTexts},
};

bool isFraction(std::string_view field)
{
    return field.find('.') != std::string_view::npos &&
           field.find_first_not_of("0123456789.-+e") == std::string_view::npos;
}

} // namespace

FileKind foreignKind(std::string_view bytes)
{
    for (const Signature& signature : signatures) {
        if (bytes.starts_with(signature.start))
            return {signature.name, signature.remedy};
    }
    constexpr std::size_t tarMark = 257;
    if (bytes.size() > tarMark && bytes[tarMark - 1] == '\0' && bytes.substr(tarMark).starts_with("ustar"))
        return {"a tar archive", "Unpack it first."};
    return {};
}

bool looksLikeVectors(std::string_view bytes)
{
    bytes = bytes.substr(0, 1 << 17);
    auto line = ascii::fields(ascii::takeLine(bytes));
    std::size_t leastNumbers = 3;
    const auto isCount = [](std::string_view field) { return std::ranges::all_of(field, ascii::isDigit); };
    if (line.size() == 2 && std::ranges::all_of(line, isCount)) {
        if (looksBinary(bytes))
            return true;
        line = ascii::fields(ascii::takeLine(bytes));
        leastNumbers = 2;
    }
    return line.size() > leastNumbers && std::all_of(line.begin() + 1, line.end(), isFraction);
}

bool looksBinary(std::string_view bytes)
{
    bytes = bytes.substr(0, 4096);
    const auto controls = std::ranges::count_if(bytes, [](char c) {
        return static_cast<unsigned char>(c) < ' ' && !ascii::isSpace(c) && c != '\x1B' && c != '\x1A';
    });
    return controls > 1 && std::size_t(controls) * 50 > bytes.size();
}

} // namespace leaven
