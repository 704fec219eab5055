#pragma once

#include "app/cli/command.h"

#include <optional>

namespace leaven::cli {

struct Invocation {
    Command command;
    Arguments arguments;
};

/// Empty if it has printed the help or the version instead. Throws UsageError.
std::optional<Invocation> parseCommandLine(const std::vector<Command>& commands, int argc, char** argv);

} // namespace leaven::cli
