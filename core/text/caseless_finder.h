#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace leaven {

/// Looks for one piece of text in UTF-8, letter by letter in any case (Unicode's simple case folding).
/// It reads the bytes as they are: decoding and folding a million texts would take longer than a search may.
class CaselessFinder {
public:
    /// The piece must not be empty.
    explicit CaselessFinder(std::string_view piece);

    bool isIn(std::string_view text) const;

private:
    bool starts(std::string_view text) const;

    std::vector<std::vector<std::string>> m_spellings; ///< Of each letter
    std::vector<std::uint8_t> m_mayStart;              ///< For each pair of bytes
};

} // namespace leaven
