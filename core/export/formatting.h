#pragma once

#include <charconv>
#include <cstddef>
#include <string>
#include <string_view>

// Numbers and lists as text, the same in every locale.
namespace leaven {

/// Appends the shortest text that reads back as the same number.
template <typename Number>
void appendNumber(std::string& text, Number number)
{
    char digits[32];
    text.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
}

template <typename Number>
std::string numberText(Number number)
{
    std::string text;
    appendNumber(text, number);
    return text;
}

std::string fixedText(double number, int decimals);

/// Such as "12.5%" for 0.125.
std::string formatPercent(double share, int decimals = 1);

/// Such as "12,340".
std::string formatCount(std::size_t count);

/// Such as "1 text" or "12,340 texts".
std::string formatCount(std::size_t count, std::string_view noun);

template <typename Texts>
std::string joinTexts(const Texts& texts, std::string_view separator)
{
    std::string joined;
    std::string_view between;
    for (const auto& text : texts) {
        joined.append(between).append(text);
        between = separator;
    }
    return joined;
}

} // namespace leaven
