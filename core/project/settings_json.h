#pragma once

#include "core/project/settings.h"

#include <QJsonObject>

namespace leaven {

/// An object for each group of settingFields(). A value that is left to be worked out is null or empty.
QJsonObject settingsToJson(Settings settings);

/// A missing field keeps its default. Throws Error for a value of the wrong kind; ranges are validate()'s.
Settings settingsFromJson(const QJsonObject& json);

} // namespace leaven
