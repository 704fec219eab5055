#include "core/text/wording.h"

#include <unicode/unistr.h>

#include <algorithm>

namespace leaven {

std::string counted(std::size_t count, std::string_view noun)
{
    std::string text = std::to_string(count);
    for (std::size_t end = text.size(); end > 3; end -= 3)
        text.insert(end - 3, ",");
    return text + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string cited(std::string_view text)
{
    constexpr int mostCharacters = 60;
    const auto whole = icu::UnicodeString::fromUTF8(text.substr(0, 8 * mostCharacters));
    const int end = whole.moveIndex32(0, mostCharacters);
    std::string start;
    whole.tempSubString(0, end).toUTF8String(start);
    std::ranges::replace_if(start, [](unsigned char c) { return c < ' '; }, ' ');
    return '"' + start + (end < whole.length() ? "…\"" : "\"");
}

std::string citedList(const std::vector<std::string>& names)
{
    constexpr std::size_t mostNames = 20;
    std::string list;
    for (std::size_t index = 0; index < std::min(names.size(), mostNames); ++index)
        list += (index > 0 ? ", " : "") + cited(names[index]);
    return names.size() > mostNames ? list + " and " + std::to_string(names.size() - mostNames) + " more"
                                    : list;
}

} // namespace leaven
