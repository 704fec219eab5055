#pragma once

#include "core/project/apply.h"

namespace leaven::cli {

/// The topics for standard output, with the rows of `applied` if it is given. Nothing in it varies between
/// runs.
std::string topicTable(const RunRecord& record, const AppliedTexts* applied = nullptr);

} // namespace leaven::cli
