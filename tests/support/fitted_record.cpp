#include "tests/support/fitted_record.h"

#include "core/project/pipeline.h"

#include <QFile>

namespace leaven::test {

Settings quickSettings(const std::string& expansion, const std::string& model, int topics)
{
    Settings settings;
    settings.expansion = {.method = expansion, .scale = 2, .vectors = "none"};
    settings.model = {.method = model, .topics = topics, .iterations = 15};
    return settings;
}

std::shared_ptr<const Dataset> datasetOfRows(const std::vector<std::vector<std::string>>& rows,
                                             InputSettings input)
{
    Table table;
    for (const std::string& name : rows.front())
        table.columns.push_back({name});
    for (const std::vector<std::string>& row : std::span(rows).subspan(1)) {
        for (std::size_t index = 0; index < row.size(); ++index)
            table.columns[index].cells.append(row[index]);
    }
    input.textColumns = {"text"};
    return std::make_shared<const Dataset>(makeDataset("rows.csv", std::move(table), input));
}

RunRecord fittedRecord(const Settings& settings, std::shared_ptr<const Dataset> dataset)
{
    Pipeline pipeline(dataset ? std::move(dataset) : std::make_shared<const Dataset>(sampleDataset()));
    const std::shared_ptr<const Run> run = pipeline.fit(settings);
    return {run, {}, run->topics};
}

RunRecord withEdits(RunRecord record, TopicEdits edits)
{
    record.edits = std::move(edits);
    record.topics = std::make_shared<const Topics>(describeTopics(*record.run, record.edits));
    return record;
}

QByteArray bytesOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<std::string> cellsOf(const Table& table, std::string_view name)
{
    std::vector<std::string> cells;
    for (const Column& column : table.columns) {
        for (std::size_t row = 0; column.name == name && row < column.cells.size(); ++row)
            cells.emplace_back(column.cells[row]);
    }
    return cells;
}

} // namespace leaven::test
