#include "core/text/caseless_finder.h"

#include <unicode/uchar.h>
#include <unicode/uniset.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace leaven {
namespace {

std::size_t bytePair(char first, char second)
{
    return std::size_t(std::uint8_t(first)) | std::size_t(std::uint8_t(second)) << 8;
}

std::vector<std::string> casesOf(UChar32 letter)
{
    icu::UnicodeSet cases(letter, letter);
    cases.closeOver(USET_CASE_INSENSITIVE).removeAllStrings();
    std::vector<std::string> spellings(std::size_t(cases.size()));
    for (int index = 0; index < cases.size(); ++index)
        icu::UnicodeString(cases.charAt(index)).toUTF8String(spellings[std::size_t(index)]);
    return spellings;
}

} // namespace

CaselessFinder::CaselessFinder(std::string_view piece) : m_mayStart(1 << 16)
{
    const auto letters = icu::UnicodeString::fromUTF8(piece);
    for (int index = 0; index < letters.length(); index = letters.moveIndex32(index, 1))
        m_spellings.push_back(casesOf(letters.char32At(index)));
    for (const std::string& first : m_spellings.front()) {
        if (m_spellings.size() > 1) {
            for (const std::string& second : m_spellings[1])
                m_mayStart[bytePair(first[0], (first + second)[1])] = 1;
        } else {
            for (int next = 0; next < 256; ++next)
                m_mayStart[bytePair(first[0], (first + char(next))[1])] = 1;
        }
    }
}

bool CaselessFinder::starts(std::string_view text) const
{
    for (const std::vector<std::string>& spellings : m_spellings) {
        const auto found = std::ranges::find_if(spellings, [&](const std::string& spelling) {
            return !text.empty() && text[0] == spelling[0] &&
                   (spelling.size() == 1 || text.starts_with(spelling));
        });
        if (found == spellings.end())
            return false;
        text.remove_prefix(found->size());
    }
    return true;
}

bool CaselessFinder::isIn(std::string_view text) const
{
    const std::uint8_t* mayStart = m_mayStart.data();
    for (std::size_t place = 0; place + 1 < text.size(); ++place) {
        if (mayStart[bytePair(text[place], text[place + 1])] != 0 && starts(text.substr(place)))
            return true;
    }
    return !text.empty() && starts(text.substr(text.size() - 1));
}

} // namespace leaven
