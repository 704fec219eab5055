#pragma once

#include "core/io/byte_reader.h"
#include "core/io/grid.h"

namespace leaven {

/// Reads the values of an .xlsx file's sheets. A formula gives the result that was saved with it.
class Workbook {
public:
    static bool isOne(const Members& members);

    Workbook(Source source, const Members& members, Job job);

    std::vector<std::string> sheetNames() const;
    /// The first visible sheet that is not small beside another, as a cover or a summary is.
    const std::string& mainSheet() const;
    /// A sheet by its name, or else by its number from 1. A row's line is its number in the sheet.
    Grid read(const std::string& sheet) const;

private:
    struct Sheet {
        std::string name;
        std::string part;
        std::size_t size = 0; ///< 0 for a hidden sheet
    };

    const Sheet& findSheet(const std::string& name) const;

    Source m_source;
    Job m_job;
    std::vector<Sheet> m_sheets;
    std::string m_stringsPart;
    std::string m_stylesPart;
    bool m_from1904 = false;
};

} // namespace leaven
