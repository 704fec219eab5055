#include "core/experiments/summary.h"

#include "core/evaluation/refit.h"
#include "core/evaluation/verdict.h"
#include "core/export/formatting.h"

#include <algorithm>
#include <limits>

namespace leaven {

namespace {

using SweepRuns = std::span<const SweepResult>;

bool samePairing(const Settings& a, const Settings& b)
{
    return a.expansion == b.expansion && a.model.method == b.model.method;
}

bool sameButSeed(const Settings& a, const Settings& b)
{
    return samePairing(a, b) && a.model.topics == b.model.topics;
}

bool sameSeed(const Settings& a, const Settings& b)
{
    return a.model.seed == b.model.seed;
}

bool sameSeedAndTopics(const Settings& a, const Settings& b)
{
    return sameSeed(a, b) && a.model.topics == b.model.topics;
}

using Likeness = bool (*)(const Settings&, const Settings&);

/// The grid's order keeps alike runs together.
std::vector<SweepCell> groupRuns(SweepRuns runs, Likeness alike)
{
    std::vector<SweepCell> groups;
    for (auto first = runs.begin(), end = first; first != runs.end(); first = end) {
        end = std::find_if(first, runs.end(),
                           [&](const auto& run) { return !alike(run.settings, first->settings); });
        groups.push_back({{first, end}});
    }
    return groups;
}

std::vector<double> pairedDifferences(SweepRuns runs, SweepRuns others, std::string_view measure,
                                      Likeness paired)
{
    std::vector<double> differences;
    for (const SweepResult& run : runs) {
        const auto other = std::ranges::find_if(
            others, [&](const auto& result) { return paired(result.settings, run.settings); });
        if (other != others.end() && run.score(measure) && other->score(measure))
            differences.push_back(*run.score(measure) - *other->score(measure));
    }
    return differences;
}

bool clearlyBeats(const SweepCell& cell, const SweepCell& rival)
{
    const std::vector<double> gains = pairedDifferences(cell.runs, rival.runs, heldOutKey, sameSeed);
    return gains.size() > 1 && std::ranges::min(gains) > 0 && isClearChange(spreadOf(gains));
}

std::string describeTie(const SweepCell& best, std::span<const SweepCell> rivals,
                        std::span<const SweepCell> cells)
{
    std::string text = "No clear winner. " + describeMethod(best.settings()) +
                       " predicts hidden words best, but " + describeMethod(rivals.front().settings());
    text += rivals.size() > 1 ? " and " + formatCount(rivals.size() - 1, "other setting") + " are" : " is";
    text += " about as good.";
    const auto isPlain = [](const SweepCell& cell) { return !lengthensDocuments(cell.settings().expansion); };
    if (std::ranges::any_of(cells, isPlain) && !isPlain(best) && std::ranges::none_of(rivals, isPlain))
        text += " The former clearly beats the runs without expansion.";
    return text;
}

} // namespace

Spread SweepCell::spread(std::string_view measure) const
{
    std::vector<double> values;
    for (const SweepResult& run : runs) {
        if (const auto score = run.score(measure))
            values.push_back(*score);
    }
    return spreadOf(values);
}

std::vector<SweepCell> sweepCells(const Sweep& sweep)
{
    return groupRuns(sweep.results, sameButSeed);
}

double highestMean(std::span<const SweepCell> cells, std::string_view measure)
{
    double highest = std::numeric_limits<double>::lowest();
    for (const SweepCell& cell : cells) {
        if (const Spread spread = cell.spread(measure); spread.count > 0)
            highest = std::max(highest, spread.mean);
    }
    return highest;
}

std::vector<Measure> sweepMeasures(const Sweep& sweep)
{
    std::vector<Measure> present;
    std::ranges::copy_if(measures(), std::back_inserter(present), [&](const Measure& measure) {
        return SweepCell{sweep.results}.spread(measure.key).count > 0;
    });
    return present;
}

std::vector<MethodTest> testAgainstNoExpansion(const Sweep& sweep)
{
    const std::vector<SweepCell> methods = groupRuns(sweep.results, samePairing);
    std::vector<MethodTest> tests;
    for (const SweepCell& method : methods) {
        Settings settings = method.settings();
        settings.model.topics.reset();
        const auto plain = std::ranges::find_if(methods, [&](const SweepCell& other) {
            return samePairing(other.settings(), withoutExpansion(settings));
        });
        if (plain == methods.end() || &*plain == &method)
            continue;
        for (const Measure& measure : measures()) {
            const auto differences =
                pairedDifferences(method.runs, plain->runs, measure.key, sameSeedAndTopics);
            if (!differences.empty())
                tests.push_back({settings, measure, spreadOf(differences), wilcoxonTest(differences)});
        }
    }
    return tests;
}

Suggestion suggestSetting(const Sweep& sweep)
{
    if (sweep.results.size() < sweep.plannedRuns) {
        return {.text = "No suggestion yet: " + formatCount(sweep.results.size()) + " of " +
                        formatCount(sweep.plannedRuns, "run") + " finished."};
    }
    std::vector<SweepCell> cells = sweepCells(sweep);
    if (cells.size() < 2)
        return {.text = "No clear winner: the grid has only one setting."};
    std::ranges::stable_sort(cells, std::greater(),
                             [](const SweepCell& cell) { return cell.spread(heldOutKey).mean; });
    const SweepCell best = cells.front();
    if (best.spread(heldOutKey).count == 0)
        return {.text = "No clear winner: the texts have too few words to hide some and predict them."};
    if (best.runs.size() < 2) {
        return {
            .text =
                "No clear winner. " + describeMethod(best.settings()) +
                " predicts hidden words best, but one seed cannot tell that from luck: use three or more."};
    }
    std::vector<SweepCell> rivals(cells.begin() + 1, cells.end());
    std::erase_if(rivals, [&](const SweepCell& rival) { return clearlyBeats(best, rival); });
    if (!rivals.empty())
        return {.text = describeTie(best, rivals, cells)};

    std::string text = "Suggested: " + describeMethod(best.settings()) +
                       ". With every seed, it predicts hidden words better than any other setting.";
    if (sweep.grid.topics.size() > 1 && best.settings().model.topics == std::ranges::max(sweep.grid.topics))
        text += " More topics tend to predict better, so check that they still read well.";
    return {best.settings(), text};
}

} // namespace leaven
