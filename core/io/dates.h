#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/io/input_settings.h"
#include "core/io/table.h"

#include <chrono>

namespace leaven {

/// A column's values do not say whether 03/04 is in March or April, so the user must.
class AmbiguousDates : public Error {
public:
    using Error::Error;
};

struct Dates {
    std::vector<std::optional<std::chrono::sys_days>> days; ///< None for a cell that is blank or no date
    DateOrder order = DateOrder::Automatic;                 ///< Still Automatic if no value needed one
    std::string note;                                       ///< About cells that are no date
};

/// Reads each cell's day as it is written there: a time of day and its offset from UTC are ignored.
Dates parseDates(const Column& column, DateOrder order, const std::filesystem::path& file,
                 const Job& job = {});

/// Whether the cell is a date, and more than a number that could be one.
bool isWrittenDate(std::string_view cell);

/// The day of an Excel serial number in the 1900 system.
std::chrono::sys_days excelDay(int serial);

} // namespace leaven
