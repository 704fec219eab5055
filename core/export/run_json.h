#pragma once

#include "core/project/apply.h"

#include <QJsonObject>

namespace leaven {

/// The content of run.json.
QJsonObject runJson(const RunRecord& record);

/// The same after `apply`: the rows, shares and times are those of the new texts.
QJsonObject appliedJson(const RunRecord& record, const AppliedTexts& applied);

/// The run's settings with whatever reading and cleaning worked out, and without paths.
Settings settingsInForce(const Run& run);

/// "helped", "hurt" or "no clear change".
std::string_view outcomeName(Verdict::Outcome outcome);

} // namespace leaven
