#pragma once

#include "core/base/job.h"
#include "core/io/input_settings.h"
#include "core/io/table.h"

#include <chrono>
#include <cstdint>
#include <filesystem>

namespace leaven {

/// A column's distinct values.
struct Categories {
    std::vector<std::string> names;  ///< Sorted; empty when no column was chosen
    std::vector<std::int32_t> ofRow; ///< An index into names, or -1 for a blank cell

    bool empty() const { return names.empty(); }
};

/// The user's table, with the meaning of its columns settled.
struct Dataset {
    std::string name;    ///< The file's name, without its folder
    InputSettings input; ///< With everything that was worked out filled in
    Table table;
    Strings texts; ///< One a row
    Categories labels;
    Categories groups;
    std::vector<std::optional<std::chrono::sys_days>> dates; ///< One a row; empty without a date column
    std::vector<std::string> notes;                          ///< What the user should know about the reading
    double seconds = 0;

    std::size_t rowCount() const { return texts.size(); }
};

/// Reads any supported file or folder. A path that starts with ":/" is an embedded resource.
Dataset readDataset(const std::filesystem::path& path, const InputSettings& input, const Job& job = {});

/// Gives meaning to a table that is already in memory, such as a project's. It splits no sentences.
Dataset makeDataset(std::string name, Table table, const InputSettings& input, const Job& job = {});

/// The embedded, model-written sample: a table with text, label, date and group columns.
Dataset sampleDataset();

} // namespace leaven
