#pragma once

#include "core/expansion/expansion_settings.h"
#include "core/io/input_settings.h"
#include "core/models/model_settings.h"
#include "core/text/cleaning_settings.h"

namespace leaven {

/// Everything that decides a result. The thread count is not here, because it decides none.
struct Settings {
    InputSettings input;
    CleaningSettings cleaning;
    ExpansionSettings expansion;
    ModelSettings model;

    bool operator==(const Settings&) const = default;
};

/// S as it will be used: the given one or the method's default, and 1 for a method that has no use for it.
double effectiveScale(const ExpansionSettings& settings);

/// Whether the expansion or the model would read external word vectors.
bool usesVectors(const Settings& settings);

/// Why the model cannot learn from the expansion; empty if it can.
std::string pairingProblem(const Settings& settings);

/// Throws Error for a value out of range, an unknown method or a pairing that is declined.
void validate(const Settings& settings);

/// The method in a few words, such as "DREx 7× + LDA, 20 topics".
std::string describeMethod(const Settings& settings);

} // namespace leaven
