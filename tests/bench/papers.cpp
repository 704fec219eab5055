// Reruns the experiments of Bicalho 2017 and Quan et al. 2015, and prints their tables as Markdown.
//
//     bench-papers DATA [thesis|satm|all [SWEEPS [SEEDS]]]
//
// DATA is a folder with the four corpora below and nips.tsv.gz, each a table with `label` and `text` columns,
// and reference.txt.gz, a document a line.

#include "core/evaluation/coherence.h"
#include "core/evaluation/label_scores.h"
#include "core/project/pipeline.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdio>
#include <map>

using namespace leaven;

namespace {

struct Effort {
    int sweeps = 200;
    int seeds = 1;
};

const std::vector<std::string> thesisCorpora{"sanders", "20nshort", "tmn", "snippets"};

struct Method {
    std::string expansion;
    std::string model = "lda";
    int topics = 20;
    double scale = 7;

    auto operator<=>(const Method&) const = default;
};

/// A line of a table: for each corpus, the mean over its methods and the seeds.
struct Line {
    std::string name;
    std::vector<Method> methods;
};

struct ThesisTable {
    std::string title;
    std::vector<Line> lines;
    bool classifies = false;
};

struct Outcome {
    std::size_t firstTopic = 0; ///< In the list of all runs' topics
    double macroF1 = 0;
};

std::vector<ThesisTable> thesisTables()
{
    ThesisTable spaces{"Table 4.2: NPMI of LDA, mean of S = 3 and 7"};
    ThesisTable rivals{"Table 4.6: NPMI of LDA"};
    for (const int topics : {20, 50, 100}) {
        const std::string suffix = ", K = " + std::to_string(topics);
        for (const char* key : {"cofe", "drex"})
            spaces.lines.push_back({key + suffix, {{key, "lda", topics, 3}, {key, "lda", topics, 7}}});
        for (const char* key : {"none", "drex", "wntm", "ste"}) {
            if (topics < 100)
                rivals.lines.push_back({key + suffix, {{key, "lda", topics}}});
        }
    }
    ThesisTable models{"Table 4.7: NPMI"};
    for (const char* model : {"lda", "lflda", "btm"}) {
        for (const char* key : {"none", "drex"})
            models.lines.push_back({std::string(model) + ", " + key, {{key, model}}});
    }
    ThesisTable nmf{"Table 5.2: NPMI of NMF", {{"none", {{"none", "nmf"}}}}};
    for (const int scale : {2, 3, 5, 7, 10})
        nmf.lines.push_back({"drex, S = " + std::to_string(scale), {{"drex", "nmf", 20, double(scale)}}});
    return {spaces, rivals, models, {"Table 4.8: macro-F1", models.lines, true}, nmf};
}

std::shared_ptr<const Run> fitMethod(Pipeline& pipeline, Settings settings, const Method& method, int sweeps,
                                     int seed)
{
    settings.expansion.method = method.expansion;
    settings.expansion.scale = method.scale;
    settings.model.method = method.model;
    settings.model.topics = method.topics;
    settings.model.iterations = sweeps;
    settings.model.seed = std::uint64_t(seed);
    std::fprintf(stderr, "%s: %s\n", pipeline.dataset()->name.c_str(), describeMethod(settings).c_str());
    return pipeline.fit(settings);
}

std::vector<WordList> topWords(const Run& run, std::size_t count)
{
    return leadingWords(*run.topics, run.corpus->vocabulary(), count);
}

void rerunThesis(const std::filesystem::path& folder, const Effort& effort)
{
    const std::vector<ThesisTable> tables = thesisTables();
    std::map<Method, bool> classifies;
    for (const ThesisTable& table : tables) {
        for (const Line& line : table.lines) {
            for (const Method& method : line.methods)
                classifies[method] |= table.classifies;
        }
    }

    std::vector<WordList> topics;
    std::map<std::pair<std::string, Method>, std::vector<Outcome>> outcomes;
    for (const std::string& name : thesisCorpora) {
        Pipeline pipeline(std::make_shared<const Dataset>(
            readDataset(folder / (name + ".tsv"), {.textColumns = {"text"}, .labelColumn = "label"})));
        const Settings settings{
            .cleaning = {.language = "en", .minCount = name == "20nshort" ? 10 : 5, .minLength = 3}};
        for (const auto& [method, classify] : classifies) {
            for (int seed = 1; seed <= effort.seeds; ++seed) {
                const auto run = fitMethod(pipeline, settings, method, effort.sweeps, seed);
                const auto scores =
                    classify ? crossValidate(run->weights, run->dataset->labels.ofRow) : std::nullopt;
                outcomes[{name, method}].push_back({topics.size(), scores.value_or(ClassScores()).macroF1});
                std::ranges::move(topWords(*run, coherenceWords), std::back_inserter(topics));
            }
        }
    }

    const std::vector<Coherence> coherence = scoreTopics(topics, folder / "reference.txt.gz");
    for (const ThesisTable& table : tables) {
        std::printf("\n%s\n\n| | Sanders | 20Nshort | TMN | Snippets |\n|---|---|---|---|---|\n",
                    table.title.c_str());
        for (const Line& line : table.lines) {
            std::printf("| %s |", line.name.c_str());
            for (const std::string& name : thesisCorpora) {
                double sum = 0;
                for (const Method& method : line.methods) {
                    for (const auto [first, macroF1] : outcomes.at({name, method}))
                        sum += table.classifies ? macroF1
                                                : meanCoherence(std::span(coherence).subspan(
                                                                    first, std::size_t(method.topics)))
                                                      .npmi;
                }
                std::printf(" %.3f |", sum / double(line.methods.size()) / effort.seeds);
            }
            std::puts("");
        }
    }
    std::fflush(stdout);
}

/// Figure 4, at 50 topics and with the paper's priors for every model.
void rerunSatm(const std::filesystem::path& folder, const Effort& effort)
{
    constexpr int topics = 50;
    const auto read = [&](bool split) {
        return std::make_shared<const Dataset>(
            readDataset(folder / "nips.tsv.gz", {.textColumns = {"text"}, .splitSentences = split}));
    };
    // This minimum count leaves a vocabulary of about the paper's size.
    const Settings settings{.cleaning = {.language = "en", .minCount = 15, .minLength = 3},
                            .model = {.alpha = 50.0 / topics, .beta = 0.1, .pseudoDocuments = 1000}};
    Pipeline papers(read(false));
    Pipeline sentences(read(true));
    const auto standard = fitMethod(papers, settings, {"none", "lda", topics}, effort.sweeps, 0);
    std::printf("\nFigure 4: purity against LDA on whole papers (%zu sentences, %zu words)\n\n"
                "| | 10 words | 20 words | 30 words |\n|---|---|---|---|\n",
                sentences.dataset()->rowCount(), sentences.corpus(settings)->vocabulary().size());
    const auto printLine = [&](const std::string& name, Pipeline& pipeline, const std::string& model) {
        std::map<std::size_t, double> purities{{10, 0}, {20, 0}, {30, 0}};
        for (int seed = 1; seed <= effort.seeds; ++seed) {
            const auto run = fitMethod(pipeline, settings, {"none", model, topics}, effort.sweeps, seed);
            for (auto& [count, mean] : purities)
                mean += purity(topWords(*run, count), topWords(*standard, count)) / effort.seeds;
        }
        std::printf("| %s | %.3f | %.3f | %.3f |\n", name.c_str(), purities[10], purities[20], purities[30]);
        std::fflush(stdout);
    };
    printLine("lda on whole papers, another seed", papers, "lda");
    for (const char* model : {"lda", "btm", "dmm", "satm"})
        printLine(model, sentences, model);
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const std::string part = argc > 2 ? argv[2] : "all";
    if (argc < 2 || (part != "thesis" && part != "satm" && part != "all")) {
        std::fputs("Usage: bench-papers DATA [thesis|satm|all [SWEEPS [SEEDS]]]\n", stderr);
        return 2;
    }
    Effort effort;
    effort.sweeps = argc > 3 ? std::stoi(argv[3]) : effort.sweeps;
    effort.seeds = argc > 4 ? std::max(std::stoi(argv[4]), 1) : effort.seeds;
    if (part != "satm")
        rerunThesis(argv[1], effort);
    if (part != "thesis")
        rerunSatm(argv[1], effort);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
