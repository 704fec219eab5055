#include "core/base/version.h"

namespace leaven {

std::string_view version()
{
    return LEAVEN_VERSION;
}

} // namespace leaven
