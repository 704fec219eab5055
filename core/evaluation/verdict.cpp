#include "core/evaluation/verdict.h"

#include "core/evaluation/check_sample.h"
#include "core/evaluation/held_out.h"
#include "core/evaluation/refit.h"
#include "core/export/formatting.h"
#include "core/project/pipeline.h"

#include <algorithm>
#include <cmath>

namespace leaven {

namespace {

constexpr std::size_t fewestHiddenWords = 50;
/// A corpus that gives fewer in a round is also quick to fit, so it gets further rounds.
constexpr std::size_t wantedHiddenWords = 5000;

/// Empty if there are too few words to hide.
std::vector<HeldOut> roundsFor(const Run& run)
{
    const Corpus& corpus = *run.corpus;
    std::vector<HeldOut> rounds;
    std::size_t words = 0;
    for (int round = 0; round < hidingRounds && words < wantedHiddenWords; ++round) {
        rounds.push_back(
            hideWords(corpus.documents, corpus.vocabulary().size(), run.settings.model.seed, round));
        words += rounds.back().words.size();
    }
    if (words < fewestHiddenWords)
        rounds.clear();
    return rounds;
}

/// Pooling reads hashtags from the texts as typed, where a hidden one would give itself away. This is the run
/// with each text cut down to its other hashtags.
Run withoutHiddenHashtags(Run run, const Documents& remaining)
{
    auto dataset = std::make_shared<Dataset>(*run.dataset);
    dataset->texts = {};
    for (std::size_t row = 0; row < remaining.size(); ++row) {
        const auto isHidden = [&](const std::string& typed) {
            const auto word = findWord(typed, run.corpus->cleaning);
            return word && std::ranges::count(run.corpus->documents[row], *word) >
                               std::ranges::count(remaining[row], *word);
        };
        std::string text;
        for (const std::string& tag : hashtagsOf(run.dataset->texts[row])) {
            if (!isHidden(tag) && !isHidden('#' + tag))
                text.append(" #").append(tag);
        }
        dataset->texts.append(text);
    }
    run.dataset = std::move(dataset);
    return run;
}

Pipeline pipelineFor(const Run& run, const Settings& settings, const Documents& remaining)
{
    if (settings.expansion.method == "hashtags")
        return {withoutHiddenHashtags(run, remaining), remaining};
    return {run, remaining};
}

std::vector<double> refitAndPredict(const Run& run, const Settings& settings, std::span<const HeldOut> rounds,
                                    const Job& job)
{
    std::vector<double> gains;
    for (const HeldOut& round : rounds) {
        const auto refit = pipelineFor(run, settings, round.documents).fit(settings, job.quiet());
        std::ranges::copy(predictionGains(round, refit->weights, job), std::back_inserter(gains));
    }
    return gains;
}

} // namespace

std::optional<double> heldOutScore(const Run& whole, const Job& job)
{
    const CheckSample sample(whole);
    const Run& run = sample.run();
    const Spread gain = spreadOf(refitAndPredict(run, repeatedSettings(run), roundsFor(run), job));
    return gain.count > 0 ? std::optional(gain.mean) : std::nullopt;
}

std::optional<Verdict> judgeExpansion(const Run& whole, const Job& job)
{
    const CheckSample sample(whole);
    const Run& run = sample.run();
    const Settings expanded = repeatedSettings(run);
    const auto rounds = lengthensDocuments(expanded.expansion) ? roundsFor(run) : std::vector<HeldOut>();
    if (rounds.empty())
        return std::nullopt;
    job.report(Stage::Evaluating, 0, 2);
    std::vector<double> gains = refitAndPredict(run, expanded, rounds, job);
    job.report(Stage::Evaluating, 1, 2);
    std::ranges::transform(gains, refitAndPredict(run, withoutExpansion(expanded), rounds, job),
                           gains.begin(), std::minus());

    const Spread gain = spreadOf(gains);
    Verdict verdict{.gain = gain.mean,
                    .standardError = gain.standardError(),
                    .heldOutWords = gain.count,
                    .sampledRows = sample.sampledRows()};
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

std::string describeSample(const Assessment& assessment)
{
    const std::size_t rows = std::max(assessment.verdict ? assessment.verdict->sampledRows : 0,
                                      assessment.stability ? assessment.stability->sampledRows : 0);
    return rows == 0 ? "" : "Checked on a random sample of " + formatCount(rows, "text") + '.';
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
           "well without it.";
}

} // namespace leaven
