#pragma once

#include "core/project/run.h"

namespace leaven {

struct SettingRow {
    std::string label;
    std::string value;
    bool holdsWords = false; ///< The value lists words that the user picked
    bool holdsAName = false; ///< The value is the name of a file, a sheet or a column
};

/// Every setting that bore on the run, with the value in force, for people to read. It holds no path.
std::vector<SettingRow> settingRows(const Run& run);

} // namespace leaven
