#include "core/io/input_limits.h"

#include "core/base/error.h"

namespace leaven {

void Limit::refuse(const std::filesystem::path& file, std::size_t line) const
{
    throw Error(file, line, cause, remedy);
}

} // namespace leaven
