#pragma once

#include <string>
#include <utility>
#include <vector>

namespace leaven::test {

using NamedFiles = std::vector<std::pair<std::string, std::string>>;

std::string zipped(const NamedFiles& files);
std::string gzipped(const std::string& bytes);

/// The XML inside the parts of a workbook whose sheet is called "Data".
struct WorkbookXml {
    std::string rows;
    std::string strings;
    std::string styles;
    std::string properties;
    std::string coverRows; ///< If there are any, a sheet called "Cover" comes first
};

/// The bytes of an .xlsx file.
std::string workbook(const WorkbookXml& xml);

} // namespace leaven::test
