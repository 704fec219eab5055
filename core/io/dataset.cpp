#include "core/io/dataset.h"

#include "core/base/stopwatch.h"
#include "core/io/columns.h"
#include "core/io/dates.h"
#include "core/io/input_limits.h"
#include "core/io/table_file.h"
#include "core/text/ascii.h"
#include "core/text/unicode.h"
#include "core/text/wording.h"

#include <map>

namespace leaven {

namespace {

/// The column that `name` stands for, whose exact name then replaces it.
const Column& settleColumn(const Dataset& dataset, std::string& name)
{
    const Column& column = dataset.table.columns[findColumn(dataset.table, name, dataset.name)];
    name = column.name;
    return column;
}

void chooseTextColumn(Dataset& dataset)
{
    std::vector<std::string> names;
    for (const std::size_t column : textColumnCandidates(dataset.table))
        names.push_back(dataset.table.columns[column].name);
    if (names.empty()) {
        throw Error(dataset.name, 0,
                    "None of the columns " + citedList(columnNames(dataset.table)) + " seems to hold texts.",
                    "Check the separator, or name the text column (--text-column).");
    }
    dataset.input.textColumns = {names.front()};
    if (names.size() > 1) {
        dataset.notes.push_back("The texts are taken from the column " + cited(names.front()) +
                                ". There is also text in " + citedList({names.begin() + 1, names.end()}) +
                                ".");
    }
}

Strings joinedTexts(Dataset& dataset, const Job& job)
{
    std::vector<const Strings*> columns;
    std::size_t bytes = 0;
    for (std::string& name : dataset.input.textColumns) {
        columns.push_back(&settleColumn(dataset, name).cells);
        bytes += columns.back()->bytes.values.size() + dataset.table.rowCount();
    }
    if (columns.size() == 1)
        return *columns.front();
    Strings texts;
    std::vector<char>& joined = texts.bytes.values;
    joined.reserve(bytes);
    for (std::size_t row = 0; row < dataset.table.rowCount(); ++row) {
        job.check();
        for (const Strings* column : columns) {
            const std::string_view cell = (*column)[row];
            if (!cell.empty() && joined.size() > texts.bytes.offsets.back())
                joined.push_back(' ');
            joined.insert(joined.end(), cell.begin(), cell.end());
        }
        texts.bytes.endRow();
    }
    return texts;
}

Categories categoriesOf(const Column& column, const Job& job)
{
    std::map<std::string_view, std::int32_t> indices;
    std::vector<const std::int32_t*> indexOfRow(column.cells.size());
    for (std::size_t row = 0; row < column.cells.size(); ++row) {
        job.check();
        if (const std::string_view name = ascii::trimmed(column.cells[row]); !name.empty())
            indexOfRow[row] = &indices[name];
    }
    Categories categories;
    for (auto& [name, index] : indices) {
        index = std::int32_t(categories.names.size());
        categories.names.emplace_back(name);
    }
    categories.ofRow.reserve(indexOfRow.size());
    for (const std::int32_t* index : indexOfRow)
        categories.ofRow.push_back(index ? *index : -1);
    return categories;
}

/// A sentence keeps its own text column, and leaves the other text columns blank.
Table sentenceTable(const Dataset& dataset, const Job& job)
{
    const std::vector<Column>& columns = dataset.table.columns;
    std::vector<bool> isText(columns.size());
    for (const std::string& name : dataset.input.textColumns)
        isText[findColumn(dataset.table, name, dataset.name)] = true;
    Table table;
    for (const Column& column : columns)
        table.columns.push_back({column.name, {}});

    std::size_t bytes = 0;
    const auto addRow = [&](std::size_t row, std::size_t textColumn, std::string_view sentence) {
        job.check();
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const std::string_view cell = column == textColumn ? sentence
                                          : isText[column]     ? ""
                                                               : columns[column].cells[row];
            limits::textBytes.check(bytes += cell.size(), dataset.name);
            table.columns[column].cells.append(cell);
        }
        limits::rows.check(table.rowCount(), dataset.name);
        limits::cells.check(table.rowCount() * columns.size(), dataset.name);
    };
    SentenceSplitter splitter;
    for (std::size_t row = 0; row < dataset.rowCount(); ++row) {
        job.report(Stage::Reading, row, dataset.rowCount());
        const std::size_t before = table.rowCount();
        for (std::size_t column = 0; column < columns.size(); ++column) {
            if (!isText[column])
                continue;
            for (const std::string_view sentence : splitter.split(columns[column].cells[row]))
                addRow(row, column, sentence);
        }
        if (table.rowCount() == before)
            addRow(row, columns.size(), "");
    }
    return table;
}

} // namespace

Dataset makeDataset(std::string name, Table table, const InputSettings& input, const Job& job)
{
    const Stopwatch stopwatch;
    Dataset dataset{.name = std::move(name), .input = input, .table = std::move(table)};
    if (input.textColumns.empty())
        chooseTextColumn(dataset);
    dataset.texts = joinedTexts(dataset, job);
    if (!input.labelColumn.empty())
        dataset.labels = categoriesOf(settleColumn(dataset, dataset.input.labelColumn), job);
    if (!input.groupColumn.empty())
        dataset.groups = categoriesOf(settleColumn(dataset, dataset.input.groupColumn), job);
    if (!input.dateColumn.empty()) {
        Dates dates =
            parseDates(settleColumn(dataset, dataset.input.dateColumn), input.dateOrder, dataset.name, job);
        dataset.dates = std::move(dates.days);
        dataset.input.dateOrder = dates.order;
        if (!dates.note.empty())
            dataset.notes.push_back(dates.note);
    }
    dataset.seconds = stopwatch.seconds();
    return dataset;
}

Dataset datasetOf(TableFile file, const Job& job)
{
    Dataset dataset = makeDataset(file.name, std::move(file.table), file.input, job);
    if (file.input.splitSentences) {
        std::vector<std::string> notes = std::move(dataset.notes);
        notes.push_back("Split " + counted(dataset.rowCount(), "text") + " into sentences.");
        dataset = makeDataset(file.name, sentenceTable(dataset, job), dataset.input, job);
        dataset.notes = std::move(notes);
    }
    dataset.notes.insert(dataset.notes.begin(), file.notes.begin(), file.notes.end());
    return dataset;
}

Dataset readDataset(const std::filesystem::path& path, const InputSettings& input, const Job& job)
{
    const Stopwatch stopwatch;
    Dataset dataset = datasetOf(readTable({path}, input, job), job);
    dataset.seconds = stopwatch.seconds();
    return dataset;
}

Dataset sampleDataset()
{
    Dataset dataset = readDataset(":/leaven/samples/support_messages.tsv",
                                  {.labelColumn = "label", .dateColumn = "date", .groupColumn = "group"});
    dataset.name = "Sample (model-written)";
    return dataset;
}

} // namespace leaven
