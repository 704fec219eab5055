#include "core/export/formatting.h"

#include <cmath>

namespace leaven {

std::string fixedText(double number, int decimals)
{
    char digits[400];
    return {digits,
            std::to_chars(digits, digits + sizeof digits, number, std::chars_format::fixed, decimals).ptr};
}

std::string formatPercent(double share, int decimals)
{
    // Halves round up, as they do in the window; to_chars would round them to even.
    return fixedText(std::nextafter(100 * share, 200 * share), decimals) + '%';
}

std::string formatCount(std::size_t count)
{
    std::string text = numberText(count);
    for (std::size_t end = text.size(); end > 3; end -= 3)
        text.insert(end - 3, 1, ',');
    return text;
}

std::string formatCount(std::size_t count, std::string_view noun)
{
    return formatCount(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

} // namespace leaven
