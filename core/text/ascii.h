#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

/// Byte-level helpers that, unlike <cctype>, ignore the locale and leave UTF-8 sequences alone.
namespace leaven::ascii {

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}
constexpr bool isLetter(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}
constexpr bool isAlphanumeric(char c)
{
    return isLetter(c) || isDigit(c);
}
constexpr bool isSpace(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool isLineEnd(char c)
{
    return c == '\n' || c == '\r';
}
constexpr bool isAscii(char c)
{
    return static_cast<unsigned char>(c) < 0x80;
}
constexpr char toLower(char c)
{
    return c >= 'A' && c <= 'Z' ? char(c | 0x20) : c;
}

inline bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char c) { return isAscii(c); });
}

inline std::string lowered(std::string_view text)
{
    std::string result(text);
    for (char& c : result)
        c = toLower(c);
    return result;
}

constexpr std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

constexpr bool isBlank(std::string_view text)
{
    return trimmed(text).empty();
}

/// Calls `visit` with each run of bytes between spaces.
template <typename Visit>
void forEachField(std::string_view text, const Visit& visit)
{
    for (std::size_t begin = 0; begin < text.size();) {
        std::size_t end = begin;
        while (end < text.size() && !isSpace(text[end]))
            ++end;
        if (end > begin)
            visit(std::string_view(text.data() + begin, end - begin));
        begin = end + 1;
    }
}

inline std::vector<std::string_view> fields(std::string_view text)
{
    std::vector<std::string_view> result;
    forEachField(text, [&](std::string_view field) { result.push_back(field); });
    return result;
}

/// Removes the first line from `text` and returns it without its LF, CRLF or CR.
constexpr std::string_view takeLine(std::string_view& text)
{
    std::size_t end = 0;
    while (end < text.size() && !isLineEnd(text[end]))
        ++end;
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
    return line;
}

/// Whether `word` is one of the space-separated words of `list`.
constexpr bool isOneOf(std::string_view word, std::string_view list)
{
    if (word.empty() || word.find(' ') != std::string_view::npos)
        return false;
    for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
            return true;
    }
    return false;
}

} // namespace leaven::ascii
