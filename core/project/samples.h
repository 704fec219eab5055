#pragma once

#include "core/io/dataset.h"
#include "core/project/settings.h"

namespace leaven {

/// Texts that come with Leaven.
struct Sample {
    std::string_view key; ///< For --sample
    std::string_view name;
    std::string_view summary;
    Dataset (*read)(const Job&) = nullptr;
    Settings settings; ///< What the window opens it with
};

/// Those that this build has. The first is the one that a bare --sample means.
std::span<const Sample> samples();

/// Throws Error if this build has no such sample.
const Sample& sampleNamed(std::string_view key);

} // namespace leaven
