#include "core/base/version.h"
#include "core/export/formatting.h"
#include "core/export/setting_rows.h"
#include "ui/report/report_facts.h"

#include <map>

namespace leaven::report {
namespace {

std::string describeRows(const Facts& facts)
{
    const Corpus& corpus = *facts.run.corpus;
    std::map<Exclusion, std::size_t> counts;
    for (const Exclusion exclusion : corpus.exclusions)
        ++counts[exclusion];
    const std::size_t used = counts[Exclusion::None];
    counts.erase(Exclusion::None);
    std::vector<std::string> reasons;
    reasons.reserve(counts.size());
    for (const auto& [exclusion, count] : counts)
        reasons.push_back(exclusionReason(exclusion) + (": " + formatCount(count)));

    std::string text = "Leaven " + std::string(version()) + " read " +
                       formatCount(corpus.exclusions.size(), "row") + " and used " +
                       (reasons.empty() ? "them all" : formatCount(used));
    if (!reasons.empty())
        text += ", excluding the rest (" + joinTexts(reasons, "; ") + ')';
    return text + ". Cleaning left " + formatCount(corpus.documents.values.size(), "word") + ", " +
           formatCount(corpus.vocabulary().size()) + " of them different.";
}

std::string describeExpansion(const Facts& facts)
{
    const Run& run = facts.run;
    const ExpansionMethod& method = expansionMethod(run.settings.expansion.method);
    std::string text = "The texts were not expanded.";
    if (method.pool != nullptr) {
        text =
            "The model learnt from longer documents made from the texts (" + std::string(method.name) + ").";
    } else if (!run.added->values.empty()) {
        text = "Each text was expanded with related words (method: " + std::string(method.name) +
               ") to up to " + numberText(effectiveScale(run.settings.expansion)) + " times its length.";
    }
    if (!run.vectors->name.empty()) {
        text += " The word vectors, " + facts.masker.text(run.vectors->name) + ", cover " +
                formatPercent(run.vectors->coverage, 0) + " of the words.";
    }
    return text;
}

std::string describeFit(const Facts& facts)
{
    const Run& run = facts.run;
    std::string text = "The topic model (" + std::string(modelMethod(run.settings.model.method).name) +
                       ") was fitted with " + formatCount(run.model.topicCount(), "topic") +
                       (run.topicsWereChosen ? ", a number chosen from the texts," : "") + " in " +
                       formatCount(std::size_t(run.sweeps), "iteration") + ", from random seed " +
                       numberText(run.settings.model.seed) + '.';
    std::vector<std::string> merges;
    for (const Topic& topic : facts.record.topics->list) {
        if (topic.mergedInto != noTopic)
            merges.push_back(numberText(topic.id + 1) + " into " + numberText(topic.mergedInto + 1));
    }
    if (!merges.empty())
        text += " Topics merged afterwards: " + joinTexts(merges, ", ") + '.';
    return text;
}

std::string describeChecks(const Facts& facts)
{
    std::vector<std::string> sentences;
    const Assessment& assessment = facts.record.assessment;
    if (assessment.verdict)
        sentences.push_back(describeVerdict(*assessment.verdict));
    if (const std::string sample = describeSample(assessment); !sample.empty())
        sentences.push_back(sample);
    if (const auto& metrics = assessment.metrics) {
        sentences.push_back(
            "The topics' mean coherence (NPMI) is " + fixedText(metrics->mean.npmi, 3) + " on " +
            (metrics->reference.empty() ? "the original texts" : facts.masker.text(metrics->reference)) +
            ", and their diversity is " + fixedText(metrics->diversity, 2) + '.');
        if (metrics->nmi)
            sentences.push_back("Their agreement with the label column (NMI) is " +
                                fixedText(*metrics->nmi, 3) + '.');
    }
    if (!facts.periods.slices.empty() || !facts.groups.slices.empty()) {
        sentences.emplace_back(
            "Intervals are 95% Wilson intervals, which allow for the number of texts but not for "
            "texts given the wrong topic. A rise, a fall or a group is pointed out only where the "
            "difference exceeds three standard errors.");
    }
    sentences.emplace_back(facts.options.mask
                               ? "E-mail addresses and phone, card and account numbers are masked; "
                                 "people's names are not."
                               : "Nothing in this report is masked.");
    return joinTexts(sentences, " ");
}

/// Two settings a row.
Grid settingGrid(const Facts& facts)
{
    const std::vector<SettingRow> settings = settingRows(facts.run);
    constexpr double half = contentWidth / 2;
    Grid grid{{{"Setting", 190}, {"Value", half - 190}, {"Setting", 190}, {"Value", half - 190}}};
    grid.rows.resize((settings.size() + 1) / 2);
    for (std::size_t index = 0; index < settings.size(); ++index) {
        const SettingRow& setting = settings[index];
        std::vector<Cell>& row = grid.rows[index % grid.rows.size()];
        row.push_back({setting.label});
        row.push_back({setting.holdsWords   ? facts.masker.words(setting.value)
                       : setting.holdsAName ? facts.masker.text(setting.value)
                                            : setting.value});
    }
    grid.rows.back().resize(grid.columns.size());
    return grid;
}

Bullets references(const Facts& facts)
{
    Bullets list;
    const auto cite = [&](const std::string& role, const auto& method) {
        if (!method.citation.empty())
            list.items.push_back(role + " (" + std::string(method.name) +
                                 "): " + std::string(method.citation));
    };
    cite("Expansion", expansionMethod(facts.run.settings.expansion.method));
    cite("Model", modelMethod(facts.run.settings.model.method));
    if (facts.run.settings.expansion.vectors.empty() && !facts.run.vectors->name.empty())
        list.items.emplace_back(
            "Word vectors: Pennington, Socher and Manning (2014), GloVe: global vectors for word "
            "representation");
    if (!facts.periods.slices.empty() || !facts.groups.slices.empty())
        list.items.emplace_back("Intervals: Wilson (1927), Probable inference, the law of succession, and "
                                "statistical inference");
    return list;
}

} // namespace

Section methodSection(const Facts& facts)
{
    return {"Method",
            noTopic,
            {Paragraph{describeRows(facts) + ' ' + describeExpansion(facts) + ' ' + describeFit(facts)},
             Paragraph{describeChecks(facts)}, references(facts), settingGrid(facts)}};
}

} // namespace leaven::report
