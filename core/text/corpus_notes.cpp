#include "core/text/corpus_notes.h"

#include "core/base/error.h"
#include "core/text/wording.h"

#include <algorithm>

namespace leaven {

void noteRepeats(Corpus& corpus, const Strings& texts, const std::vector<bool>& nonAnswers)
{
    const CleaningSettings& settings = corpus.cleaning.settings;
    std::vector<std::uint32_t> copiesOf(texts.size());
    std::size_t copies = 0;
    for (std::size_t row = 0; row < texts.size(); ++row) {
        if (corpus.firstCopy[row] != row && corpus.documents.length(row) > 0 && !nonAnswers[row]) {
            ++copiesOf[corpus.firstCopy[row]];
            ++copies;
        }
    }
    const auto share = [&](std::size_t rows) {
        return counted(rows, "row") + " (" + std::to_string((rows * 200 / texts.size() + 1) / 2) + "%)";
    };
    if (!settings.countDuplicatesOnce && copies > 1 && copies * 10 >= texts.size()) {
        const auto commonest = std::size_t(std::ranges::max_element(copiesOf) - copiesOf.begin());
        corpus.notes.push_back(share(copies) + " repeat an earlier text, most often " +
                               cited(texts[commonest]) + ". Duplicates can be counted once.");
    }
    const auto empty = std::size_t(std::count(nonAnswers.begin(), nonAnswers.end(), true));
    if (!settings.dropNonAnswers && empty > 1 && empty * 50 >= texts.size()) {
        const auto first =
            std::size_t(std::find(nonAnswers.begin(), nonAnswers.end(), true) - nonAnswers.begin());
        corpus.notes.push_back(share(empty) + " are non-answers, such as " + cited(texts[first]) +
                               ". They can be left out.");
    }
}

void refuseEmptyCorpus(const Corpus& corpus)
{
    const Exclusion reason =
        corpus.exclusions.empty() ? Exclusion::Blank : std::ranges::max(corpus.exclusions);
    const auto has = [&](Exclusion each) { return std::ranges::count(corpus.exclusions, each) > 0; };
    if (has(Exclusion::OnlyRareWords)) {
        throw Error("No word occurs " + counted(std::size_t(*corpus.cleaning.settings.minCount), "time") +
                        " or more.",
                    "Lower the minimum count, or add texts.");
    }
    if (has(Exclusion::OnlyStopWords)) {
        throw Error("The texts hold only stop words and very short words.",
                    "Check the text column, or turn the stop list off and lower the minimum length.");
    }
    throw Error(reason == Exclusion::Blank       ? "Every text is blank."
                : reason == Exclusion::NonAnswer ? "The texts hold only non-answers."
                                                 : "The texts hold no words, only numbers, links or signs.",
                "Check the text column and the cleaning rules.");
}

const char* exclusionReason(Exclusion exclusion)
{
    switch (exclusion) {
    case Exclusion::None:
        return "";
    case Exclusion::Blank:
        return "blank";
    case Exclusion::NoWords:
        return "no words";
    case Exclusion::OnlyStopWords:
        return "only stop words";
    case Exclusion::OnlyRareWords:
        return "only rare words";
    case Exclusion::UnknownWords:
        return "only unknown words";
    case Exclusion::NonAnswer:
        return "non-answer";
    }
    return "";
}

} // namespace leaven
