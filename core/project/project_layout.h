#pragma once

#include "core/project/part_fields.h"
#include "core/project/project.h"
#include "core/project/setting_fields.h"
#include "core/project/settings_json.h"

// What each part of a project file holds. Every function serves both PartWriter, with a const value, and
// PartReader. A change that older files would not satisfy needs a new projectFormat.
namespace leaven::layout {

template <typename T, typename Type>
concept Is = std::is_same_v<std::remove_const_t<T>, Type>;

template <typename Part>
void transfer(Part& part, Is<Settings> auto& settings)
{
    QJsonObject json = settingsToJson(withoutPaths(settings));
    part.value("settings", json);
    if constexpr (Part::reads)
        settings = settingsFromJson(json);
}

/// The texts, labels, dates and groups are derived from the table again.
template <typename Part>
void transfer(Part& part, Is<Dataset> auto& dataset)
{
    Settings settings{.input = dataset.input};
    transfer(part, settings);
    part.value("name", dataset.name);
    part.value("notes", dataset.notes);
    part.value("seconds", dataset.seconds);
    part.column("columns", dataset.table.columns, &Column::name);
    for (std::size_t index = 0; auto& column : dataset.table.columns)
        part.array("column" + std::to_string(++index), column.cells.bytes);
    if constexpr (Part::reads)
        dataset.input = settings.input;
}

template <typename Part>
void transfer(Part& part, Is<Corpus> auto& corpus)
{
    Settings settings{.cleaning = corpus.cleaning.settings};
    std::vector<std::string> words = corpus.vocabulary().words();
    transfer(part, settings);
    part.array("vocabulary", words);
    part.array("stop_words", corpus.cleaning.stopWords);
    part.array("phrases", corpus.cleaning.phrases);
    part.array("stems", corpus.cleaning.stems);
    part.array("documents", corpus.documents);
    part.array("exclusions", corpus.exclusions);
    part.array("first_copy", corpus.firstCopy);
    part.value("notes", corpus.notes);
    part.value("seconds", corpus.seconds);
    if constexpr (Part::reads) {
        corpus.cleaning.settings = settings.cleaning;
        corpus.cleaning.vocabulary = Vocabulary(std::move(words));
    }
}

void transfer(auto& part, Is<WordVectors> auto& vectors)
{
    part.value("name", vectors.name);
    part.array("values", vectors.values);
    part.value("known_words", vectors.knownWords);
    part.value("coverage", vectors.coverage);
    part.value("words_in_file", vectors.wordsInFile);
    part.value("unusable_words", vectors.unusableWords);
    part.value("seconds", vectors.seconds);
}

void transfer(auto& part, Is<Embedding> auto& embedding)
{
    part.array("vectors", embedding.vectors);
    part.value("external_share", embedding.externalShare);
}

void transfer(auto& part, Is<AddedWords> auto& added)
{
    part.array("words", added);
}

/// Stores a map's keys, so that its values can then be visited in order.
template <typename Part, typename Map>
void transferKeys(Part& part, const std::string& name, Map& map)
{
    std::vector<typename Map::key_type> keys;
    keys.reserve(map.size());
    for (const auto& [key, value] : map)
        keys.push_back(key);
    part.value(name, keys);
    if constexpr (Part::reads) {
        for (const auto& key : keys)
            map.try_emplace(key);
    }
}

void transfer(auto& part, Is<FittedModel> auto& model)
{
    part.array("word_topic", model.wordTopic);
    part.array("prior", model.prior);
    transferKeys(part, "extras", model.extras);
    for (auto& [name, matrix] : model.extras)
        part.array("extras." + name, matrix);
    transferKeys(part, "values", model.values);
    for (auto& [name, value] : model.values)
        part.value("values." + name, value);
}

/// Without the stages that runs may share.
void transfer(auto& part, Is<Run> auto& run)
{
    transfer(part, run.settings);
    transfer(part, run.model);
    part.value("topics_were_chosen", run.topicsWereChosen);
    part.array("word_weights", run.wordWeights);
    part.array("weights", run.weights);
    part.value("tokens", run.tokens);
    part.value("sweeps", run.sweeps);
    part.value("stopped_early", run.stoppedEarly);
    part.column("trace.sweep", run.trace, &TracePoint::sweep);
    part.column("trace.objective", run.trace, &TracePoint::objective);
    part.value("seconds.read", run.seconds.read);
    part.value("seconds.vectors", run.seconds.vectors);
    part.value("seconds.expand", run.seconds.expand);
    part.value("seconds.fit", run.seconds.fit);
    part.value("seconds.total", run.seconds.total);
    part.value("notes", run.notes);
}

/// Beside their run, for restoreTopics(). Older files lack them, and their topics are described again.
void transfer(auto& part, Is<Topics> auto& topics)
{
    part.array("topics.main", topics.mainTopics);
    part.array("topics.own_counts", topics.ownCounts);
    part.array("topics.added_counts", topics.addedCounts);
    part.column("topics.names", topics.list, &Topic::automaticName);
    part.column("topics.typical_rows", topics.list, &Topic::typicalRows);
}

void transfer(auto& part, Is<TopicEdits> auto& edits)
{
    transferKeys(part, "edits", edits);
    for (auto& [topic, edit] : edits) {
        const std::string prefix = "edits." + std::to_string(topic);
        part.value(prefix + ".name", edit.name);
        part.value(prefix + ".note", edit.note);
        part.value(prefix + ".junk", edit.junk);
        part.value(prefix + ".merged_into", edit.mergedInto);
    }
}

void transfer(auto& part, Is<Metrics> auto& metrics)
{
    for (const auto& [name, member] : {std::pair{"npmi", &TopicMetrics::npmi},
                                       {"umass", &TopicMetrics::umass},
                                       {"pmi", &TopicMetrics::pmi}}) {
        part.column(std::string("metrics.topics.") + name, metrics.topics, member);
        part.value(std::string("metrics.") + name, metrics.mean.*member);
    }
    part.value("metrics.diversity", metrics.diversity);
    part.value("metrics.reference", metrics.reference);
    part.value("metrics.unknown_words", metrics.unknownWords);
    part.value("metrics.nmi", metrics.nmi);
    part.value("metrics.macro_f1", metrics.macroF1);
    part.value("metrics.accuracy", metrics.accuracy);
}

template <typename Part>
void transfer(Part& part, Is<Assessment> auto& assessment)
{
    if (part.present("metrics", assessment.metrics))
        transfer(part, *assessment.metrics);
    if (auto& verdict = assessment.verdict; part.present("verdict", verdict)) {
        int outcome = int(verdict->outcome);
        part.value("verdict.outcome", outcome);
        part.value("verdict.gain", verdict->gain);
        part.value("verdict.standard_error", verdict->standardError);
        part.value("verdict.held_out_words", verdict->heldOutWords);
        part.laterValue("verdict.sampled_rows", verdict->sampledRows);
        if constexpr (Part::reads)
            verdict->outcome = Verdict::Outcome(outcome);
    }
    if (auto& stability = assessment.stability; part.present("stability", stability)) {
        part.value("stability.runs", stability->runs);
        part.value("stability.found", stability->found);
        part.laterValue("stability.sampled_rows", stability->sampledRows);
    }
}

} // namespace leaven::layout
