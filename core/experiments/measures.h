#pragma once

#include "core/evaluation/assessment.h"

#include <map>

namespace leaven {

/// A number that tells runs apart. A higher one is better.
struct Measure {
    std::string_view key; ///< Its column in CSV files
    std::string_view name;
    std::string_view meaning;                                ///< One line, for a tooltip
    std::optional<double> (*read)(const Metrics&) = nullptr; ///< Null for the held-out score
};

/// The only measure that picks a setting: expansion can inflate coherence while it ruins the topics.
constexpr std::string_view heldOutKey = "held_out";

std::span<const Measure> measures();

/// By Measure::key. A measure that does not apply is missing.
using Scores = std::map<std::string, double, std::less<>>;

Scores scoresOf(const Metrics& metrics);

} // namespace leaven
