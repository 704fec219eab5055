#pragma once

#include <string>
#include <string_view>

namespace leaven {

/// Undoes the HTML that exports leave in texts: character references such as `&amp;` become their character,
/// and formatting tags, like a log's colour codes, become spaces. Other tags stay, since a text may be about
/// `<div>`.
std::string withoutMarkup(std::string_view text, bool keepTags = false);

} // namespace leaven
