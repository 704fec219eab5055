#include "core/project/samples.h"

#include "core/base/error.h"
#include "core/io/bundled_files.h"
#include "core/text/wording.h"

namespace leaven {
namespace {

Dataset readToySample(const Job& job)
{
    Dataset dataset = readDataset(":/leaven/samples/toy.tsv", {.labelColumn = "theme"}, job);
    dataset.name = "Toy (model-written)";
    return dataset;
}

Dataset readSpeechesSample(const Job& job)
{
    Dataset dataset = readDataset(
        bundledFile(Bundled::Speeches).value_or(""),
        {.textColumns = {"text"}, .dateColumn = "year", .groupColumn = "party", .splitSentences = true}, job);
    dataset.name = "State of the Union";
    return dataset;
}

std::vector<Sample> availableSamples()
{
    std::vector<Sample> all{
        {"support", "Support messages", "400 model-written messages to a shop's help desk",
         [](const Job&) { return sampleDataset(); }},
        {"toy", "A toy", "12 model-written sentences, few enough to follow by eye", readToySample,
         Settings{.expansion = {.method = bundledFile(Bundled::Vectors) ? "drex" : "cofe", .scale = 3},
                  .model = {.method = "lda", .topics = 3, .seed = 2}}}};
    if (bundledFile(Bundled::Speeches))
        all.push_back({"sotu", "State of the Union", "US presidents' sentences since 1945, by year and party",
                       readSpeechesSample});
    return all;
}

} // namespace

std::span<const Sample> samples()
{
    static const std::vector<Sample> all = availableSamples();
    return all;
}

const Sample& sampleNamed(std::string_view key)
{
    std::vector<std::string> keys;
    for (const Sample& sample : samples()) {
        if (sample.key == key)
            return sample;
        keys.emplace_back(sample.key);
    }
    throw Error("This build has no sample named " + cited(key) + '.', "It has " + citedList(keys) + '.');
}

} // namespace leaven
