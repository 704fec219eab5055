#include "app/cli/overwriting.h"

#include "core/base/error.h"
#include "core/export/exports.h"
#include "core/project/project_file.h"

#include <QFileInfo>

namespace leaven::cli {

void protectInputs(const Arguments& arguments, const std::filesystem::path& output)
{
    namespace fs = std::filesystem;
    std::error_code missing;
    if (!fs::is_regular_file(output, missing))
        return;
    for (const char* name :
         {"CORPUS", "PROJECT", "--vectors", "--stop-words", "--add-stop-words", "--reference"}) {
        // An input may be a folder of texts.
        for (fs::path place = fs::canonical(output, missing); place.has_relative_path();
             place = place.parent_path()) {
            if (fs::equivalent(place, arguments.text(name), missing))
                throw Error(output, 0, "This is an input, and would be overwritten.",
                            "Choose another --out.");
        }
    }
}

void protectInputsFromExport(const Arguments& arguments, const std::filesystem::path& folder)
{
    // Better now than after a long fit.
    std::filesystem::path place = std::filesystem::current_path() / folder;
    while (!QFileInfo(place).exists() && place.has_relative_path())
        place = place.parent_path();
    const QFileInfo nearest(place);
    if (!nearest.isDir() || !nearest.isWritable()) {
        throw Error(place, 0,
                    nearest.isDir() ? "This folder cannot be written to." : "This is a file, not a folder.",
                    "Choose another --out.");
    }
    for (const std::string_view name : exportedFiles)
        protectInputs(arguments, folder / name);
}

void protectProject(const Arguments& arguments, const std::filesystem::path& project)
{
    protectInputs(arguments, project);
    std::error_code missing;
    if (arguments.has("--force") || !std::filesystem::exists(project, missing))
        return;
    std::string cause = "This project has been edited in the window.";
    try {
        if (!projectIsEdited(project))
            return;
    } catch (const Error&) {
        cause = "This file is damaged, or from a newer Leaven, and may hold work.";
    }
    throw Error(project, 0, cause, "Choose another --out, or give --force to replace it.");
}

} // namespace leaven::cli
