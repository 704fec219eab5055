#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace leaven {

/// "1 row", "12,000 rows".
std::string counted(std::size_t count, std::string_view noun);

/// The start of a user's text on one line, in quotes, for a message.
std::string cited(std::string_view text);

/// The first few names, each cited, with commas between.
std::string citedList(const std::vector<std::string>& names);

} // namespace leaven
