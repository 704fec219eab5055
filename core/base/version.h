#pragma once

#include <string_view>

namespace leaven {

std::string_view version();

} // namespace leaven
