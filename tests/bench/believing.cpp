// Checks the label-free verdict against labels, and the stability badges against noise.
//
//     bench-believing FILE [K [MODEL EXPANSION...]]
//
// The change in NMI is printed if the file has a column of labels. Badges take twenty fits, so they are
// worked out only with the default expansion or none.
#include "core/base/random.h"
#include "core/evaluation/verdict.h"
#include "core/project/pipeline.h"
#include "tests/bench/figures.h"

#include <QCoreApplication>

#include <numeric>

using namespace leaven;
using namespace leaven::bench;

namespace {

void printVerdict(const std::string& name, const Run& run, const Run& unexpanded)
{
    const std::optional<Verdict> verdict = judgeExpansion(run);
    if (!verdict)
        return;
    if (const auto nmi = measureRun(run, {.classify = false}).nmi)
        printFigure(name + "change in NMI",
                    *nmi - measureRun(unexpanded, {.classify = false}).nmi.value_or(0), "NMI");
    printFigure(name + "change in held-out score", verdict->gain, "nats");
    printFigure(name + "verdict",
                int(verdict->outcome == Verdict::Outcome::Helped) -
                    int(verdict->outcome == Verdict::Outcome::Hurt),
                "1 helped, -1 hurt");
}

void printBadges(const std::string& name, const Run& run)
{
    const Stability stability = measureStability(run);
    const std::vector<int>& found = stability.found;
    printFigure(name + "mean badge", std::reduce(found.begin(), found.end(), 0.0) / double(found.size()),
                "of 10");
    printFigure(name + "stable topics", stableTopicCount(stability), "topics");
}

void checkBeliefs(const Arguments& arguments)
{
    Pipeline pipeline(readLabelled(arguments.file));
    Settings settings{.expansion = {.method = "none"}, .model = {.topics = arguments.topics}};
    std::vector<std::string> expansions{"auto"};
    if (arguments.rest.size() > 1) {
        settings.model.method = arguments.rest.front();
        expansions.assign(arguments.rest.begin() + 1, arguments.rest.end());
    }
    const auto unexpanded = pipeline.fit(settings);
    for (const std::string& expansion : expansions) {
        settings.expansion.method = expansion;
        const auto run = pipeline.fit(settings);
        const std::string name = describeMethod(run->settings) + ": ";
        printVerdict(name, *run, *unexpanded);
        if (expansion != "auto" && expansion != "none")
            continue;
        printBadges(name, *run);
        Documents shuffled = run->corpus->documents;
        Random(1).shuffle(shuffled.values);
        printBadges(name + "with words shuffled, ", *Pipeline(*run, shuffled).fit(settings));
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return runBenchmark(argc, argv, "bench-believing FILE [K [MODEL EXPANSION...]]", checkBeliefs);
}
