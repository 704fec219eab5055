#include "core/text/markup.h"

#include "core/text/ascii.h"

#include <unicode/unistr.h>

#include <charconv>
#include <map>

namespace leaven {

namespace {

/// What `&name;` stands for; empty if it is no reference.
std::string referencedText(std::string_view name)
{
    std::string text;
    if (name.starts_with('#')) {
        const bool isHex = name.size() > 1 && ascii::toLower(name[1]) == 'x';
        int code = 0;
        std::from_chars(name.data() + (isHex ? 2 : 1), name.data() + name.size(), code, isHex ? 16 : 10);
        return code > 0 ? icu::UnicodeString(UChar32(code)).toUTF8String(text) : text;
    }
    static const std::map<std::string_view, std::string_view> characters{
        {"amp", "&"},   {"apos", "'"},  {"rsquo", "'"}, {"szlig", "ß"},
        {"aelig", "æ"}, {"oelig", "œ"}, {"oslash", "ø"}};
    static const std::map<std::string_view, std::string_view> accents{
        {"grave", "\u0300"}, {"acute", "\u0301"}, {"circ", "\u0302"}, {"tilde", "\u0303"},
        {"uml", "\u0308"},   {"ring", "\u030A"},  {"cedil", "\u0327"}};
    if (const auto found = characters.find(name); found != characters.end())
        return std::string(found->second);
    if (const auto found = accents.find(name.substr(1)); found != accents.end())
        return name.front() + std::string(found->second);
    constexpr std::string_view punctuation = "lt gt quot nbsp lsquo ldquo rdquo laquo raquo ndash mdash "
                                             "hellip bull middot copy reg trade euro pound";
    return ascii::isOneOf(name, punctuation) ? " " : "";
}

/// The length of the formatting tag that starts the text, or 0.
std::size_t formattingTagLength(std::string_view text)
{
    const std::size_t end = text.substr(0, 500).find('>');
    if (end == std::string_view::npos)
        return 0;
    const std::string tag = ascii::lowered(text.substr(1, end - 1));
    const std::string_view name = std::string_view(tag).substr(0, tag.find_first_of(" /"));
    const bool isClosing =
        tag.starts_with('/') && std::all_of(tag.begin() + 1, tag.end(), ascii::isAlphanumeric);
    const bool isStyled = ascii::isOneOf(name, "a div span font img") && tag.find('=') != std::string::npos;
    return isClosing || isStyled || ascii::isOneOf(name, "br p b i u em strong li ul ol hr") ? end + 1 : 0;
}

/// The length of the terminal colour code that starts the text, or 0.
std::size_t colourCodeLength(std::string_view text)
{
    const std::size_t end = text.substr(0, 32).find_first_not_of("0123456789;", 2);
    return text.starts_with("\x1B[") && end != std::string_view::npos && text[end] == 'm' ? end + 1 : 0;
}

} // namespace

std::string withoutMarkup(std::string_view text, bool keepTags)
{
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        if (const std::size_t length = text[at] == '<' && !keepTags ? formattingTagLength(text.substr(at))
                                                                    : colourCodeLength(text.substr(at))) {
            result += ' ';
            at += length;
            continue;
        }
        result += text[at++];
        // A loop, because texts are often escaped twice: "&amp;lt;".
        while (result.ends_with('&') && at < text.size()) {
            std::size_t end = at + (text[at] == '#' ? 1 : 0);
            while (end < text.size() && ascii::isAlphanumeric(text[end]))
                ++end;
            const std::string name = ascii::lowered(text.substr(at, end - at));
            const bool isClosed = text.substr(end).starts_with(';');
            const std::string meaning =
                !name.empty() && (isClosed || name == "amp") ? referencedText(name) : "";
            if (meaning.empty())
                break;
            result.replace(result.size() - 1, 1, meaning);
            at = end + (isClosed ? 1 : 0);
        }
    }
    return result;
}

} // namespace leaven
