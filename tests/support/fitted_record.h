#pragma once

#include "core/project/project.h"

#include <QString>

namespace leaven::test {

/// Settings that fit in a few milliseconds.
Settings quickSettings(const std::string& expansion = "cofe", const std::string& model = "lda",
                       int topics = 6);

/// A dataset from rows of cells, the first of them the header. The texts are in the column "text".
std::shared_ptr<const Dataset> datasetOfRows(const std::vector<std::vector<std::string>>& rows,
                                             InputSettings input = {});

/// A run on the dataset, or on the sample.
RunRecord fittedRecord(const Settings& settings = quickSettings(),
                       std::shared_ptr<const Dataset> dataset = {});

RunRecord withEdits(RunRecord record, TopicEdits edits);

/// Empty if the file cannot be read.
QByteArray bytesOfFile(const QString& path);

/// The cells of a table's column; empty if there is none of that name.
std::vector<std::string> cellsOf(const Table& table, std::string_view name);

} // namespace leaven::test
