#pragma once

#include "core/io/table_file.h"

#include <QString>

namespace leaven {

/// What the import dialog reads from.
struct ImportOrigin {
    Source source;
    /// Stands in for a file that is not at hand, as in a saved project. Only its columns' roles can change.
    std::shared_ptr<const Dataset> dataset;
};

/// As much as could be read with one choice of settings.
struct ImportPreview {
    InputSettings input; ///< With what was worked out, as far as the reading got
    std::vector<std::string> sheets;
    std::shared_ptr<const TableFile> file;  ///< Null if there is no table
    std::shared_ptr<const Dataset> dataset; ///< Null if there is a problem
    Table rawLines;                         ///< Without a table: the file's lines, to see the problem in
    std::string language;
    std::optional<std::pair<std::chrono::sys_days, std::chrono::sys_days>> period;
    QString problem;
    bool asksDateOrder = false;
    bool isHopeless = false; ///< No setting can mend the problem, as for a missing file or a PDF
    bool isPlain = false;    ///< The reading left nothing to check or to choose

    const Table& shownTable() const { return dataset ? dataset->table : file ? file->table : rawLines; }
};

struct ImportRequest {
    ImportOrigin origin;
    InputSettings input;
    std::shared_ptr<const ImportPreview> previous; ///< Given when only roles changed, to save reading again
    bool suggestsRoles = false; ///< Fill in a date and a group column, if there plainly are some
};

/// Throws only if the job is stopped.
ImportPreview previewImport(const ImportRequest& request, const Job& job);

} // namespace leaven
