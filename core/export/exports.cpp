#include "core/export/exports.h"

#include "core/export/csv_writing.h"
#include "core/export/formatting.h"
#include "core/export/output_file.h"
#include "core/export/run_json.h"

#include <QJsonDocument>

#include <set>

namespace leaven {
namespace {

struct PlacedRows {
    const Table& table;
    const std::vector<Exclusion>& exclusions;
    const Placement& placement;
};

/// Any such name is kept for weights, whatever K is: scripts find the weights by this pattern.
bool isWeightName(std::string_view name)
{
    return name.size() > 2 && name.starts_with("p_") &&
           name.find_first_not_of("0123456789", 2) == std::string_view::npos;
}

void writeDocuments(OutputFile& file, const PlacedRows& rows, const Topics& topics, const Job& job)
{
    std::vector<std::string> added{"topic", "topic_name", "excluded"};
    std::vector<std::string> topicCells;
    for (const Topic& topic : topics.list) {
        added.push_back("p_" + numberText(topic.id + 1));
        std::string& cells = topicCells.emplace_back(numberText(topic.id + 1) + ',');
        appendCsvCell(cells, topic.name);
        cells += ',';
    }
    std::vector<std::string> names = ownColumnNames(rows.table, added);
    names.insert(names.end(), added.begin(), added.end());
    std::string header(byteOrderMark);
    appendCsvRow(header, names);
    file.write(header);

    file.writeRows(rows.table.rowCount(), job, [&](std::string& text, std::size_t row) {
        for (const Column& column : rows.table.columns) {
            appendCsvCell(text, column.cells[row]);
            text += ',';
        }
        if (const TopicId topic = rows.placement.mainTopics[row]; topic == noTopic) {
            text += ",,";
            appendCsvCell(text, exclusionReason(rows.exclusions[row]));
            text.append(topics.list.size(), ',');
        } else {
            text += topicCells[std::size_t(topic)];
            for (const float weight : rows.placement.weights[row]) {
                text += ',';
                // Spreadsheets and some parsers take the very smallest floats for text, or for an error.
                appendNumber(text, weight < 1e-30F ? 0.0F : weight);
            }
        }
        text += '\n';
    });
}

std::string topicsCsv(const RunRecord& record)
{
    std::string text = std::string(byteOrderMark) + "topic,rank,word,probability\n";
    for (const Topic& topic : record.topics->list) {
        std::size_t rank = 0;
        for (const TopicWord& word : topic.words) {
            const std::string cells[] = {numberText(topic.id + 1), numberText(++rank),
                                         record.run->corpus->vocabulary()[word.word],
                                         numberText(word.probability)};
            appendCsvRow(text, cells);
        }
    }
    return text;
}

void exportRows(const RunRecord& record, const PlacedRows& rows, const QJsonObject& summary,
                const std::filesystem::path& folder, const Job& job)
{
    OutputFile documents(folder / exportedFiles[0]);
    OutputFile topics(folder / exportedFiles[1]);
    OutputFile json(folder / exportedFiles[2]);
    writeDocuments(documents, rows, *record.topics, job);
    topics.write(topicsCsv(record));
    json.write(QJsonDocument(summary).toJson().toStdString());
    job.check();
    for (OutputFile* file : {&documents, &topics, &json})
        file->commit();
}

} // namespace

void exportRun(const RunRecord& record, const std::filesystem::path& folder, const Job& job)
{
    const Run& run = *record.run;
    exportRows(record, {run.dataset->table, run.corpus->exclusions, *record.topics}, runJson(record), folder,
               job);
}

void exportApplied(const RunRecord& record, const AppliedTexts& applied, const std::filesystem::path& folder,
                   const Job& job)
{
    exportRows(record, {applied.dataset->table, applied.exclusions, applied.placement},
               appliedJson(record, applied), folder, job);
}

void exportExpandedCorpus(const Corpus& corpus, const AddedWords& added, const std::filesystem::path& file,
                          const Job& job)
{
    OutputFile output(file);
    output.writeRows(corpus.documents.size(), job, [&](std::string& text, std::size_t row) {
        const std::size_t start = text.size();
        for (const WordId word : corpus.documents[row])
            text.append(corpus.vocabulary()[word]) += ' ';
        for (const ScoredWord& word : added[row])
            text.append(corpus.vocabulary()[word.word]) += ' ';
        if (text.size() > start)
            text.pop_back();
        text += '\n';
    });
    output.commit();
}

std::vector<std::string> ownColumnNames(const Table& table, std::span<const std::string> addedNames)
{
    const std::set<std::string> added(addedNames.begin(), addedNames.end());
    std::set<std::string> taken;
    for (const Column& column : table.columns)
        taken.insert(column.name);
    std::vector<std::string> names;
    for (const Column& column : table.columns) {
        std::string& name = names.emplace_back(column.name);
        if (added.contains(name) || isWeightName(name)) {
            while (!taken.insert(name).second)
                name += "_input";
        }
    }
    return names;
}

std::string leadingWords(const Run& run, const Topic& topic, std::size_t count)
{
    std::vector<std::string> words;
    for (const TopicWord& word : std::span(topic.words).first(std::min(count, topic.words.size())))
        words.push_back((word.mostlyAdded ? "+" : "") + run.corpus->vocabulary()[word.word]);
    return joinTexts(words, " ");
}

} // namespace leaven
