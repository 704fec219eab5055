#include "ui/import/import_preview.h"

#include "core/io/columns.h"
#include "core/io/dates.h"
#include "core/io/encoding.h"
#include "core/text/language.h"

#include <algorithm>

namespace leaven {

namespace {

std::shared_ptr<const TableFile> tableToImport(const ImportRequest& request, const Job& job)
{
    if (request.previous && request.previous->file)
        return request.previous->file;
    if (const auto& dataset = request.origin.dataset)
        return std::make_shared<const TableFile>(
            TableFile{.name = dataset->name, .input = dataset->input, .table = dataset->table});
    return std::make_shared<const TableFile>(readTable(request.origin.source, request.input, job));
}

std::string languageOfTexts(const Strings& texts, const Job& job)
{
    constexpr std::size_t sampleRows = 5'000;
    Strings sample;
    for (std::size_t row = 0; row < texts.size(); row += texts.size() / sampleRows + 1)
        sample.append(texts[row].substr(0, 2'000));
    return detectLanguage(tokenize(sample, {}, job.quiet()));
}

void settleRoles(ImportPreview& preview, const ImportRequest& request, const Job& job)
{
    const TableFile& file = *preview.file;
    InputSettings& input = preview.input;
    input.encoding = file.input.encoding;
    input.separator = file.input.separator;
    input.headerRow = file.input.headerRow;
    input.sheet = file.input.sheet;
    if (request.suggestsRoles) {
        const SuggestedColumns suggested = suggestColumns(file.table, input.textColumns);
        input.dateColumn = suggested.date;
        input.groupColumn = suggested.group;
    }
    // The dialog shows the text column even while the dates are in question.
    const std::vector<std::size_t> candidates = textColumnCandidates(file.table);
    if (input.textColumns.empty() && !candidates.empty())
        input.textColumns = {file.table.columns[candidates.front()].name};

    TableFile copy = file;
    copy.input = input;
    Dataset dataset = request.origin.dataset ? makeDataset(copy.name, std::move(copy.table), input, job)
                                             : datasetOf(std::move(copy), job);
    input = dataset.input;
    preview.language = languageOfTexts(dataset.texts, job);
    for (const auto& day : dataset.dates) {
        if (day)
            preview.period = {std::min(*day, preview.period ? preview.period->first : *day),
                              std::max(*day, preview.period ? preview.period->second : *day)};
    }
    preview.isPlain = dataset.notes.empty() && candidates.size() == 1 && file.table.columns.size() <= 3 &&
                      input.dateColumn.empty() && input.groupColumn.empty();
    preview.dataset = std::make_shared<const Dataset>(std::move(dataset));
}

void showRawLines(ImportPreview& preview, const Source& source, const Job& job)
{
    try {
        TableFile lines = readTable(source,
                                    {.encoding = preview.input.encoding,
                                     .separator = "",
                                     .headerRow = 0,
                                     .sheet = preview.input.sheet},
                                    job);
        preview.rawLines = std::move(lines.table);
    } catch (const Error&) {
        preview.rawLines = {};
    }
}

} // namespace

ImportPreview previewImport(const ImportRequest& request, const Job& job)
{
    ImportPreview preview{.input = request.input};
    try {
        if (!request.origin.dataset)
            preview.sheets =
                request.previous ? request.previous->sheets : sheetNames(request.origin.source, job);
        preview.file = tableToImport(request, job);
        settleRoles(preview, request, job);
    } catch (const Error& error) {
        preview.problem = QString::fromUtf8(error.what());
        preview.asksDateOrder = dynamic_cast<const AmbiguousDates*>(&error) != nullptr;
        if (!preview.file)
            showRawLines(preview, request.origin.source, job);
        preview.isHopeless = preview.shownTable().rowCount() == 0 && preview.sheets.size() < 2 &&
                             dynamic_cast<const WrongEncoding*>(&error) == nullptr;
    }
    return preview;
}

} // namespace leaven
