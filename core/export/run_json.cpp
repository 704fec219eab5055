#include "core/export/run_json.h"

#include "core/base/version.h"
#include "core/export/json_values.h"
#include "core/project/setting_fields.h"
#include "core/project/settings_json.h"

namespace leaven {
namespace {

QJsonObject coherenceJson(const TopicMetrics& metrics)
{
    return {{"npmi", metrics.npmi}, {"umass", metrics.umass}, {"pmi", metrics.pmi}};
}

QJsonObject metricsJson(const Metrics& metrics)
{
    QJsonObject json = coherenceJson(metrics.mean);
    json["diversity"] = metrics.diversity;
    json["reference"] = metrics.reference.empty() ? QJsonValue() : jsonValue(metrics.reference);
    json["unknown_words"] = jsonValue(metrics.unknownWords);
    json["nmi"] = jsonValue(metrics.nmi);
    json["macro_f1"] = jsonValue(metrics.macroF1);
    json["accuracy"] = jsonValue(metrics.accuracy);
    return json;
}

QJsonObject topicJson(const RunRecord& record, const Topic& topic, std::size_t rows, std::size_t usedRows)
{
    if (topic.mergedInto != noTopic)
        return {{"topic", topic.id + 1}, {"merged_into", topic.mergedInto + 1}};
    const Assessment& assessment = record.assessment;
    const auto index = std::size_t(topic.id);
    QJsonObject json = assessment.metrics ? coherenceJson(assessment.metrics->topics[index]) : QJsonObject();
    json["topic"] = topic.id + 1;
    json["name"] = jsonValue(topic.name);
    json["rows"] = jsonValue(rows);
    json["share"] = usedRows > 0 ? double(rows) / double(usedRows) : 0;
    QJsonArray added;
    for (const TopicWord& word : topic.words) {
        if (word.mostlyAdded)
            added.append(jsonValue(record.run->corpus->vocabulary()[word.word]));
    }
    json["added_words"] = added;
    if (topic.junk)
        json["junk"] = true;
    if (!topic.note.empty())
        json["note"] = jsonValue(topic.note);
    if (assessment.stability)
        json["found_in_runs"] = assessment.stability->found[index];
    return json;
}

void addRows(QJsonObject& json, const RunRecord& record, const Dataset& dataset,
             const std::vector<std::size_t>& topicRows, std::size_t usedRows)
{
    json["corpus"] = jsonValue(dataset.name);
    json["rows"] = QJsonObject{{"read", jsonValue(dataset.rowCount())},
                               {"used", jsonValue(usedRows)},
                               {"excluded", jsonValue(dataset.rowCount() - usedRows)}};
    QJsonArray topics;
    for (const Topic& topic : record.topics->list)
        topics.append(topicJson(record, topic, topicRows[std::size_t(topic.id)], usedRows));
    json["topics"] = topics;
}

QJsonObject secondsJson(const Timings& seconds)
{
    return {{"read", seconds.read},
            {"vectors", seconds.vectors},
            {"expand", seconds.expand},
            {"fit", seconds.fit},
            {"total", seconds.total}};
}

/// What is the same whichever texts the run labels.
QJsonObject fitJson(const RunRecord& record)
{
    const Run& run = *record.run;
    const std::string_view objectiveName = modelMethod(run.settings.model.method).objectiveName;
    const QJsonValue objective = run.trace.empty() ? QJsonValue() : run.trace.back().objective;
    QJsonObject values;
    for (const auto& [name, value] : run.model.values)
        values[qtText(name)] = value;
    QJsonObject json{
        {"version", jsonValue(version())},
        {"method", jsonValue(describeMethod(run.settings))},
        {"settings", settingsToJson(settingsInForce(run))},
        {"topics_were_chosen", run.topicsWereChosen},
        {"vocabulary", jsonValue(run.corpus->vocabulary().size())},
        {"tokens", jsonValue(run.tokens)},
        {"iterations", run.sweeps},
        {"stopped_early", run.stoppedEarly},
        {"objective", QJsonObject{{"name", jsonValue(objectiveName)}, {"value", objective}}},
        {"log_likelihood_per_token", objectiveName == ModelMethod().objectiveName ? objective : QJsonValue()},
        {"fitted", values}};
    if (!run.vectors->name.empty()) {
        json["vectors"] = QJsonObject{{"name", jsonValue(run.vectors->name)},
                                      {"coverage", run.vectors->coverage},
                                      {"share_of_similarity", run.embedding->externalShare}};
    }
    const Assessment& assessment = record.assessment;
    if (assessment.metrics)
        json["metrics"] = metricsJson(*assessment.metrics);
    if (const auto& verdict = assessment.verdict) {
        json["verdict"] = QJsonObject{{"outcome", jsonValue(outcomeName(verdict->outcome))},
                                      {"gain", verdict->gain},
                                      {"standard_error", verdict->standardError},
                                      {"held_out_words", jsonValue(verdict->heldOutWords)},
                                      {"sampled_rows", jsonValue(verdict->sampledRows)}};
    }
    if (const auto& stability = assessment.stability)
        json["stability"] = QJsonObject{{"runs", stability->runs},
                                        {"found", jsonValue(stability->found)},
                                        {"sampled_rows", jsonValue(stability->sampledRows)}};
    return json;
}

} // namespace

QJsonObject runJson(const RunRecord& record)
{
    const Run& run = *record.run;
    QJsonObject json = fitJson(record);
    std::vector<std::size_t> topicRows;
    topicRows.reserve(record.topics->list.size());
    for (const Topic& topic : record.topics->list)
        topicRows.push_back(topic.rows);
    addRows(json, record, *run.dataset, topicRows, record.topics->usedRows);
    json["seconds"] = secondsJson(run.seconds);
    return json;
}

QJsonObject appliedJson(const RunRecord& record, const AppliedTexts& applied)
{
    QJsonObject json = fitJson(record);
    addRows(json, record, *applied.dataset, applied.topicRows, applied.usedRows);
    json["fitted_on"] = jsonValue(record.run->dataset->name);
    const double read = applied.dataset->seconds;
    json["seconds"] = secondsJson({.read = read, .total = read + applied.seconds});
    return json;
}

Settings settingsInForce(const Run& run)
{
    Settings settings = withoutPaths(run.settings);
    settings.input = run.dataset->input;
    settings.cleaning = run.corpus->cleaning.settings;
    return settings;
}

std::string_view outcomeName(Verdict::Outcome outcome)
{
    constexpr std::string_view names[] = {"helped", "hurt", "no clear change"};
    return names[std::size_t(outcome)];
}

} // namespace leaven
