#include "core/project/apply.h"

#include "core/base/error.h"
#include "core/base/stopwatch.h"
#include "core/export/formatting.h"
#include "core/project/memory.h"

namespace leaven {

Dataset readNewTexts(const Run& run, const std::filesystem::path& path, InputSettings input, const Job& job)
{
    const InputSettings& saved = run.dataset->input;
    input.splitSentences = input.splitSentences || saved.splitSentences;
    if (!input.textColumns.empty())
        return readDataset(path, input, job);
    InputSettings named = input;
    named.textColumns = saved.textColumns;
    try {
        return readDataset(path, named, job);
    } catch (const Error&) {
        // A fault other than missing columns comes up again.
        Dataset dataset = readDataset(path, input, job);
        if (dataset.table.columns.size() > 1) {
            dataset.notes.push_back("There is no column \"" + joinTexts(saved.textColumns, "\" and \"") +
                                    "\", so the texts are taken from \"" +
                                    joinTexts(dataset.input.textColumns, "\" and \"") + "\".");
        }
        return dataset;
    }
}

AppliedTexts applyRun(const RunRecord& record, std::shared_ptr<const Dataset> dataset, const Job& job)
{
    const Stopwatch stopwatch;
    const Run& run = *record.run;
    CleanedTexts cleaned = cleanTexts(dataset->texts, run.corpus->cleaning, job);
    requireMemoryToPlace(run, cleaned.documents);
    AppliedTexts applied{std::move(dataset), std::move(cleaned.exclusions),
                         makePlacement(placeDocuments(run, cleaned.documents, job), record.edits, job),
                         std::vector<std::size_t>(run.model.topicCount())};
    for (const TopicId topic : applied.placement.mainTopics) {
        if (topic != noTopic) {
            ++applied.topicRows[std::size_t(topic)];
            ++applied.usedRows;
        }
    }
    applied.notes = applied.dataset->notes;
    const std::size_t rows = applied.dataset->rowCount();
    if (2 * applied.usedRows < rows) {
        applied.notes.push_back("Only " + formatCount(applied.usedRows) + " of " + formatCount(rows, "row") +
                                " have a word that the model knows. Check that these texts are of the kind "
                                "that it was fitted on.");
    }
    applied.seconds = stopwatch.seconds();
    return applied;
}

} // namespace leaven
