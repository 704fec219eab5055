#include "app/cli/setting_options.h"

#include "app/cli/console.h"
#include "core/base/error.h"
#include "core/expansion/expansion_methods.h"
#include "core/export/formatting.h"
#include "core/models/model.h"
#include "core/project/samples.h"
#include "core/project/setting_fields.h"
#include "core/text/language.h"

#include <algorithm>
#include <cctype>

namespace leaven::cli {
namespace {

std::string optionName(const SettingField& field)
{
    return "--" + std::string(field.option);
}

template <typename Method>
std::string methodList(const std::string& heading, std::span<const Method> methods)
{
    std::string text = heading;
    for (const Method& method : methods) {
        std::string line = "\n  " + std::string(method.key);
        line.resize(13, ' ');
        text.append(line).append(method.name).append(": ").append(method.goodFor);
    }
    return text;
}

template <typename Method>
void checkMethodKey(const std::string& option, const std::string& key, std::span<const Method> methods)
{
    std::vector<std::string_view> keys;
    for (const Method& method : methods)
        keys.push_back(method.key);
    if (std::ranges::find(keys, key) == keys.end())
        throw UsageError(option + " cannot be \"" + key + "\". Give one of " + joinTexts(keys, ", ") + ".");
}

/// A named method runs as published, so it is never paired with Leaven's own unless that is asked for.
void implyMethods(const Arguments& arguments, Settings& settings)
{
    if (!arguments.has("--model") && settings.expansion.method != "auto")
        settings.model.method = "lda";
    if (!arguments.has("--expand") && settings.model.method != "auto")
        settings.expansion.method = "none";
    checkMethodKey("--expand", settings.expansion.method, expansionMethods());
    checkMethodKey("--model", settings.model.method, modelMethods());
}

/// Tokenised text is one document a line, unless the file's name or the options say that it is a table.
void implyLines(const Arguments& arguments, Settings& settings)
{
    std::filesystem::path corpus = arguments.text("CORPUS");
    if (corpus.extension() == ".gz" || corpus.extension() == ".zip")
        corpus = corpus.stem();
    constexpr std::string_view tables[] = {".csv", ".tsv", ".xlsx", ".jsonl"};
    const bool isTable = std::ranges::count(tables, corpus.extension().string()) > 0;
    if (settings.cleaning.pretokenized && !isTable && !settings.input.separator &&
        settings.input.textColumns.empty())
        settings.input.separator = "";
}

void readStopLists(const Arguments& arguments, CleaningSettings& cleaning)
{
    cleaning.builtInStopWords = !arguments.has("--stop-words");
    for (const char* option : {"--stop-words", "--add-stop-words"}) {
        if (arguments.has(option) && arguments.text(option) != "none") {
            for (std::string& word : readStopWords(arguments.text(option)))
                cleaning.stopWords.push_back(std::move(word));
        }
    }
}

const Sample& chosenSample(const Arguments& arguments)
{
    try {
        return sampleNamed(arguments.text("--sample"));
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

} // namespace

std::vector<Option> settingOptions(std::initializer_list<std::string_view> groups)
{
    std::vector<Option> options;
    for (const SettingField& field : settingFields()) {
        if (std::ranges::count(groups, field.group) == 0)
            continue;
        std::string heading(field.group);
        heading.front() = char(std::toupper(heading.front()));
        if (field.key == "built_in_stop_words") {
            options.push_back({"--stop-words", "FILE|none",
                               "A stop list, a word a line, in place of the built-in one", heading});
            options.push_back({"--add-stop-words", "FILE", "A stop list beside the built-in one", heading});
            continue;
        }
        std::string help(field.help);
        if (const std::string usual = field.text({}); !usual.empty() && !field.valueName.empty())
            help += " (default: " + usual + ")";
        options.push_back(
            {optionName(field), std::string(field.valueName), help, heading, false, field.isList()});
    }
    return options;
}

Settings settingsFrom(const Arguments& arguments)
{
    Settings settings;
    try {
        for (const SettingField& field : settingFields()) {
            if (const auto given = arguments.values.find(optionName(field));
                given != arguments.values.end()) {
                for (const std::string& value : given->second)
                    field.parse(settings, value);
            }
        }
        implyMethods(arguments, settings);
        implyLines(arguments, settings);
        validate(settings);
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
    readStopLists(arguments, settings.cleaning);
    return settings;
}

std::vector<std::string> unusedOptionNotes(const Arguments& arguments, const Settings& settings)
{
    std::vector<std::string> notes;
    for (const SettingField& field : settingFields()) {
        const std::string name = field.option.empty() ? "--stop-words" : optionName(field);
        if (!arguments.has(name) || field.matters(settings))
            continue;
        std::string reason = "with --expand " + settings.expansion.method;
        if (field.group == "input")
            reason = "without --date-column";
        else if (field.group == "cleaning")
            reason = "with --pretokenized";
        else if (field.group == "model")
            reason = "with --model " + settings.model.method;
        notes.push_back(joinTexts(std::array<std::string_view, 3>{name, "has no effect", reason}, " ") + '.');
    }
    return notes;
}

std::vector<Option> corpusOptions()
{
    std::string help = "Use a sample in place of CORPUS; without a name, the first of these";
    for (const Sample& sample : samples())
        help.append("\n").append(sample.key).append(": ").append(sample.summary);
    return {{"CORPUS", "FILE", "Plain text, CSV, TSV, .xlsx or JSON Lines, or a folder of text files"},
            {.name = "--sample",
             .valueName = "[NAME]",
             .help = help,
             .bareValue = std::string(samples().front().key)}};
}

std::shared_ptr<const Dataset> readCorpus(const Arguments& arguments, const Settings& settings,
                                          const Job& job)
{
    if (arguments.has("CORPUS") == arguments.has("--sample"))
        throw UsageError("Give either a file of texts or --sample.");
    Dataset dataset = arguments.has("CORPUS") ? readDataset(arguments.text("CORPUS"), settings.input, job)
                                              : chosenSample(arguments).read(job);
    if (arguments.has("--sample") && settings.input != InputSettings()) {
        // The sample's columns have their meanings already; an option changes only its own.
        Settings sample{dataset.input};
        if (arguments.has("--text-column"))
            sample.input.textColumns.clear();
        for (const SettingField& field : settingFields()) {
            if (field.group == "input" && arguments.has(optionName(field)))
                field.parse(sample, arguments.text(optionName(field)));
        }
        dataset = makeDataset(dataset.name, std::move(dataset.table), sample.input, job);
    }
    note(dataset.notes);
    return std::make_shared<const Dataset>(std::move(dataset));
}

std::string expansionHelp()
{
    return methodList("Methods for --expand:", expansionMethods());
}

std::string modelHelp()
{
    return methodList("Models for --model:", modelMethods()) +
           "\n\nNaming only --expand implies --model lda; naming only --model implies --expand none.";
}

} // namespace leaven::cli
