#pragma once

#include "core/project/run.h"

namespace leaven {

/// The settings that repeat a run, for as many sweeps as it had.
inline Settings repeatedSettings(const Run& run)
{
    Settings settings = run.settings;
    if (run.stoppedEarly)
        settings.model.iterations = std::max(run.sweeps, 1);
    return settings;
}

inline bool lengthensDocuments(const ExpansionSettings& settings)
{
    return expansionMethod(settings.method).pool != nullptr || effectiveScale(settings) > 1;
}

/// The same model on the texts as they are.
inline Settings withoutExpansion(Settings settings)
{
    settings.expansion = {.method = "none", .vectors = settings.expansion.vectors};
    return settings;
}

} // namespace leaven
