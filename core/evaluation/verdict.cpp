#include "core/evaluation/verdict.h"

#include "core/evaluation/held_out.h"
#include "core/evaluation/refit.h"
#include "core/project/pipeline.h"

#include <algorithm>
#include <cmath>

namespace leaven {

namespace {

constexpr std::size_t fewestHiddenWords = 50;

std::optional<HeldOut> heldOutOf(const Run& run)
{
    HeldOut heldOut =
        hideWords(run.corpus->documents, run.corpus->vocabulary().size(), run.settings.model.seed);
    return heldOut.words.size() < fewestHiddenWords ? std::nullopt : std::optional(std::move(heldOut));
}

std::vector<double> refitAndPredict(const Run& run, const Settings& settings, const HeldOut& heldOut,
                                    const Job& job)
{
    return predictionGains(heldOut, Pipeline(run, heldOut.documents).fit(settings, job.quiet())->weights,
                           job);
}

} // namespace

std::optional<double> heldOutScore(const Run& run, const Job& job)
{
    const auto heldOut = heldOutOf(run);
    if (!heldOut)
        return std::nullopt;
    return spreadOf(refitAndPredict(run, repeatedSettings(run), *heldOut, job)).mean;
}

std::optional<Verdict> judgeExpansion(const Run& run, const Job& job)
{
    const Settings expanded = repeatedSettings(run);
    const auto heldOut = lengthensDocuments(expanded.expansion) ? heldOutOf(run) : std::nullopt;
    if (!heldOut)
        return std::nullopt;
    job.report(Stage::Evaluating, 0, 2);
    const std::vector<double> with = refitAndPredict(run, expanded, *heldOut, job);
    job.report(Stage::Evaluating, 1, 2);
    return verdictFrom(with, refitAndPredict(run, withoutExpansion(expanded), *heldOut, job));
}

Verdict verdictFrom(std::span<const double> with, std::span<const double> without)
{
    std::vector<double> gains(with.size());
    std::ranges::transform(with, without, gains.begin(), std::minus());
    const Spread gain = spreadOf(gains);
    Verdict verdict{.gain = gain.mean, .standardError = gain.standardError(), .heldOutWords = gain.count};
    if (isClearChange(gain))
        verdict.outcome = gain.mean > 0 ? Verdict::Outcome::Helped : Verdict::Outcome::Hurt;
    return verdict;
}

bool isClearChange(const Spread& gain)
{
    // Two fits that differ only in their seed can be this far apart, however many words are hidden.
    constexpr double seedNoise = 0.02;
    return std::abs(gain.mean) > std::max(2 * gain.standardError(), seedNoise);
}

std::string describeVerdict(const Verdict& verdict)
{
    const std::string percent = std::to_string(std::lround(100 * std::abs(std::expm1(verdict.gain)))) + "%";
    switch (verdict.outcome) {
    case Verdict::Outcome::Helped:
        return "Expansion helped: with it, the topics predict words hidden from your texts " + percent +
               " better.";
    case Verdict::Outcome::Hurt:
        return "Expansion hurt: with it, the topics predict words hidden from your texts " + percent +
               " worse.";
    case Verdict::Outcome::NoClearChange:
        break;
    }
    return "Expansion made no clear difference: the topics predict words hidden from your texts about as "
           "well "
           "without it.";
}

} // namespace leaven
