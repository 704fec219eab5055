// Checks the label-free verdict and stability badges against labels and against noise.
//
//     bench-believing verdict DATA MODEL EXPANSION...     the verdict beside the change in NMI
//     bench-believing stability DATA MODEL EXPANSION      badges on real text, and on shuffled words
//
// DATA is a folder that holds the corpora below, each a table with `label` and `text` columns.

#include "core/base/random.h"
#include "core/evaluation/assessment.h"
#include "core/project/pipeline.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdio>
#include <numeric>

using namespace leaven;

namespace {

struct LabelledCorpus {
    const char* name;
    int topics;
};

constexpr LabelledCorpus corpora[] = {{"snippets", 20}, {"tmn", 20},           {"sanders", 20},
                                      {"20nshort", 20}, {"stackoverflow", 20}, {"banking77", 77}};

/// A smaller change in NMI is within what seeds cause.
constexpr double clearChange = 0.03;

std::shared_ptr<const Dataset> readLabelled(const std::filesystem::path& folder, const LabelledCorpus& corpus)
{
    return std::make_shared<const Dataset>(readDataset(folder / (std::string(corpus.name) + ".tsv"),
                                                       {.textColumns = {"text"}, .labelColumn = "label"}));
}

Settings methodSettings(const std::string& expansion, const std::string& model, int topics)
{
    return {.expansion = {.method = expansion}, .model = {.method = model, .topics = topics}};
}

void checkVerdicts(const std::filesystem::path& folder, const std::string& model, std::span<char*> expansions)
{
    int cases = 0;
    int agreed = 0;
    int contradicted = 0;
    std::puts("corpus         expansion  NMI change    gain   error  verdict");
    for (const LabelledCorpus& corpus : corpora) {
        Pipeline pipeline(readLabelled(folder, corpus));
        const auto nmiOf = [](const Run& run) { return *measureRun(run, {.classify = false}).nmi; };
        const double plain = nmiOf(*pipeline.fit(methodSettings("none", model, corpus.topics)));
        for (const char* expansion : expansions) {
            const auto run = pipeline.fit(methodSettings(expansion, model, corpus.topics));
            const double change = nmiOf(*run) - plain;
            const Verdict verdict = judgeExpansion(*run).value();
            const int sign = verdict.outcome == Verdict::Outcome::Helped ? 1
                             : verdict.outcome == Verdict::Outcome::Hurt ? -1
                                                                         : 0;
            std::printf("%-14s %-10s %+10.3f %+7.3f %7.3f  %s\n", corpus.name, expansion, change,
                        verdict.gain, verdict.standardError,
                        std::array{"hurt", "no clear change", "helped"}[sign + 1]);
            std::fflush(stdout);
            if (std::abs(change) > clearChange) {
                ++cases;
                agreed += sign * change > 0 ? 1 : 0;
                contradicted += sign * change < 0 ? 1 : 0;
            }
        }
    }
    std::printf(
        "NMI moved by over %.2f in %d cases: the verdict agreed in %d, and said the opposite in %d.\n",
        clearChange, cases, agreed, contradicted);
}

void printBadges(const Run& run)
{
    const std::vector<int> found = measureStability(run).found;
    std::printf("  %4.1f %3td %3td", std::reduce(found.begin(), found.end(), 0.0) / double(found.size()),
                std::ranges::count_if(found, [](int count) { return count >= 8; }),
                std::ranges::count_if(found, [](int count) { return count <= 3; }));
    std::fflush(stdout);
}

void checkBadges(const std::filesystem::path& folder, const std::string& expansion, const std::string& model)
{
    std::puts(
        "For real and then shuffled text: the mean badge, topics found 8 or more times, and 3 or fewer.");
    for (const LabelledCorpus& corpus : corpora) {
        const Settings settings = methodSettings(expansion, model, corpus.topics);
        std::printf("%-14s", corpus.name);
        const auto run = Pipeline(readLabelled(folder, corpus)).fit(settings);
        printBadges(*run);
        Documents shuffled = run->corpus->documents;
        Random(1).shuffle(shuffled.values);
        printBadges(*Pipeline(*run, shuffled).fit(settings));
        std::puts("");
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const std::string check = argc > 4 ? argv[1] : "";
    if (check == "verdict")
        checkVerdicts(argv[2], argv[3], {argv + 4, argv + argc});
    else if (check == "stability" && argc == 5)
        checkBadges(argv[2], argv[4], argv[3]);
    else
        throw std::invalid_argument("Usage: bench-believing verdict|stability DATA MODEL EXPANSION...");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
