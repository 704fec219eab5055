#include "core/experiments/sweep_grid.h"

#include "core/base/error.h"
#include "core/evaluation/refit.h"
#include "core/export/formatting.h"

#include <algorithm>

namespace leaven {

namespace {

/// Each run once for each distinct value, or as it is if there are none.
template <typename Value, typename Set>
std::vector<Settings> varied(const std::vector<Settings>& runs, const std::vector<Value>& values,
                             const Set& set)
{
    if (values.empty())
        return runs;
    std::vector<Settings> combined;
    for (const Settings& run : runs) {
        for (auto value = values.begin(); value != values.end(); ++value) {
            if (std::find(values.begin(), value, *value) == value)
                set(combined.emplace_back(run), *value);
            if (combined.size() > maxSweepRuns) {
                throw Error("The grid has more than " + formatCount(maxSweepRuns, "run") + ".",
                            "Shorten one of its lists.");
            }
        }
    }
    return combined;
}

std::vector<Settings> gridPairings(const SweepGrid& grid)
{
    std::vector<Settings> expansions{withoutExpansion(grid.base)};
    for (Settings& run : varied({grid.base}, grid.expansions, [](Settings& settings, const auto& key) {
             settings.expansion.method = key;
         })) {
        if (expansionMethod(run.expansion.method).usesScale()) {
            run.expansion.scale = effectiveScale(run.expansion);
            std::ranges::move(
                varied({run}, grid.scales,
                       [](Settings& settings, double scale) { settings.expansion.scale = scale; }),
                std::back_inserter(expansions));
        } else if (lengthensDocuments(run.expansion)) {
            run.expansion.scale.reset();
            expansions.push_back(run);
        }
    }
    return varied(expansions, grid.models,
                  [](Settings& settings, const auto& key) { settings.model.method = key; });
}

} // namespace

std::vector<Settings> gridRuns(const SweepGrid& grid)
{
    std::vector<Settings> runs = gridPairings(grid);
    std::erase_if(runs, [](const Settings& run) { return !pairingProblem(run).empty(); });
    runs = varied(runs, grid.topics, [](Settings& settings, int topics) { settings.model.topics = topics; });
    std::ranges::for_each(runs, validate);
    return varied(runs, grid.seeds,
                  [](Settings& settings, std::uint64_t seed) { settings.model.seed = seed; });
}

std::vector<std::string> declinedPairings(const SweepGrid& grid)
{
    std::vector<std::string> reasons;
    for (const Settings& run : gridPairings(grid)) {
        std::string reason = pairingProblem(run);
        if (!reason.empty() && std::ranges::count(reasons, reason) == 0)
            reasons.push_back(std::move(reason));
    }
    return reasons;
}

} // namespace leaven
