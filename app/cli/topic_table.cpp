#include "app/cli/topic_table.h"

#include "core/export/exports.h"
#include "core/export/formatting.h"

namespace leaven::cli {
namespace {

std::string rightAligned(const std::string& text, std::size_t width)
{
    return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string scoreLine(const Metrics& metrics)
{
    std::string line = "NPMI " + fixedText(metrics.mean.npmi, 3) + " on " +
                       (metrics.reference.empty() ? "the corpus itself" : metrics.reference) +
                       ", diversity " + fixedText(metrics.diversity, 2);
    if (metrics.nmi)
        line += ", NMI " + fixedText(*metrics.nmi, 3);
    if (metrics.macroF1)
        line += ", macro-F1 " + fixedText(*metrics.macroF1, 3);
    return line + '\n';
}

} // namespace

std::string topicTable(const RunRecord& record, const AppliedTexts* applied)
{
    const Run& run = *record.run;
    const Assessment assessment = applied != nullptr ? Assessment() : record.assessment;
    const std::size_t rows = (applied != nullptr ? applied->dataset : run.dataset)->rowCount();
    const std::size_t used = applied != nullptr ? applied->usedRows : record.topics->usedRows;

    std::string text = describeMethod(run.settings) + '\n' + formatCount(rows, "row") + ": " +
                       formatCount(used) + " used, " + formatCount(rows - used) +
                       " excluded\n\nTopic   Share      Rows  ";
    text += assessment.stability ? "Found  " : "";
    text += applied != nullptr ? "Name\n" : "Words (+ marks one that is mostly added)\n";
    for (const Topic& topic : record.topics->list) {
        if (topic.mergedInto != noTopic)
            continue;
        const auto index = std::size_t(topic.id);
        const std::size_t count = applied != nullptr ? applied->topicRows[index] : topic.rows;
        text += rightAligned(numberText(topic.id + 1), 5);
        text += rightAligned(formatPercent(double(count) / double(std::max<std::size_t>(used, 1))), 8);
        text += rightAligned(formatCount(count), 10);
        if (const auto& stability = assessment.stability)
            text += rightAligned(numberText(stability->found[index]) + '/' + numberText(stability->runs), 7);
        text += "  " + (applied != nullptr ? topic.name : leadingWords(run, topic, 10)) + '\n';
    }
    if (assessment.metrics)
        text += '\n' + scoreLine(*assessment.metrics);
    if (assessment.verdict)
        text += describeVerdict(*assessment.verdict) + '\n';
    if (const std::string sample = describeSample(assessment); !sample.empty())
        text += sample + '\n';
    return text;
}

} // namespace leaven::cli
