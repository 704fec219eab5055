#include "core/evaluation/verdict.h"
#include "core/export/formatting.h"
#include "ui/report/report_facts.h"

#include <algorithm>

namespace leaven::report {
namespace {

KeyFigures keyFigures(const Facts& facts)
{
    KeyFigures figures{{formatCount(facts.record.topics->usedRows), "texts given a topic"},
                       {formatCount(facts.order.size()), facts.order.size() == 1 ? "topic" : "topics"}};
    if (!facts.order.empty())
        figures.push_back({formatPercent(facts.topic(facts.order.front()).share), "in the largest topic"});
    if (const auto& stability = facts.record.assessment.stability) {
        const auto stable =
            std::ranges::count_if(facts.order, std::bind_front(isStable, std::cref(*stability)));
        figures.push_back(
            {numberText(stable) + " of " + numberText(facts.order.size()), "topics are stable"});
    }
    return figures;
}

std::string largestTopics(const Facts& facts)
{
    std::vector<std::string> parts;
    for (const TopicId id : std::span(facts.order).first(std::min<std::size_t>(3, facts.order.size())))
        parts.push_back(facts.quotedName(id) + " (" + formatPercent(facts.topic(id).share) + ')');
    const std::string last = parts.back();
    parts.pop_back();
    return parts.empty() ? "The one topic is " + last + '.'
                         : "The largest topics are " + joinTexts(parts, ", ") + " and " + last + '.';
}

void addChanges(const Facts& facts, Bullets& findings)
{
    const auto change = [&](TopicId id) { return changeOverTime(facts.periods, id); };
    const auto [falling, rising] =
        std::ranges::minmax(facts.order, {}, [&](TopicId id) { return change(id).z; });
    std::vector<std::string> parts;
    for (const auto& [id, sign] : {std::pair{rising, 1}, {falling, -1}}) {
        if (change(id).isClear() && change(id).z * sign > 0)
            parts.push_back(facts.quotedName(id) + ' ' + facts.change(id));
    }
    if (parts.empty()) {
        findings.items.emplace_back(
            "No topic's share differs clearly between the earlier and the later texts.");
        return;
    }
    const std::string& split =
        facts.periods.slices[change(change(rising).isClear() ? rising : falling).slice].label;
    findings.items.push_back("The clearest change, comparing the texts before " + split +
                             " with those since: " + joinTexts(parts, ", and ") + '.');
}

void addGroups(const Facts& facts, Bullets& findings)
{
    std::vector<std::pair<Contrast, TopicId>> leads;
    for (const TopicId id : facts.order) {
        if (const Contrast lead = leadingGroup(facts.groups, id); lead.isClear())
            leads.emplace_back(lead, id);
    }
    std::ranges::stable_sort(leads, std::greater(), [](const auto& lead) { return lead.first.z; });
    leads.resize(std::min<std::size_t>(2, leads.size()));
    for (const auto& [lead, id] : leads) {
        findings.items.push_back(facts.groups.slices[lead.slice].label + " stands out for " +
                                 facts.quotedName(id) + ": " + formatPercent(lead.share) +
                                 " of its texts, against " + formatPercent(lead.otherShare) + " elsewhere.");
    }
    if (leads.empty())
        findings.items.emplace_back("No group has clearly more of any topic than the others.");
}

void addCaveats(const Facts& facts, Bullets& findings)
{
    std::size_t junkTopics = 0;
    double junkShare = 0;
    for (const Topic& topic : facts.record.topics->list) {
        if (topic.junk && topic.mergedInto == noTopic) {
            ++junkTopics;
            junkShare += topic.share;
        }
    }
    if (junkTopics > 0) {
        findings.items.push_back("Set aside as junk, and not shown: " + formatCount(junkTopics, "topic") +
                                 ", with " + formatPercent(junkShare) + " of the texts.");
    }
    if (const std::size_t excluded = facts.run.dataset->rowCount() - facts.record.topics->usedRows;
        excluded > 0) {
        findings.items.push_back(formatCount(excluded, "text") +
                                 " had no usable words, and so no topic. Shares are of the rest.");
    }
    if (facts.run.stoppedEarly)
        findings.items.emplace_back("The fit was stopped before its end, so the topics may be unfinished.");
}

Grid topicGrid(const Facts& facts)
{
    const bool hasStability = facts.record.assessment.stability.has_value();
    const bool hasTime = !facts.periods.slices.empty();
    Grid grid{{{"Topic"}, {"Share", 190}, {"Texts", 64, true}}};
    if (hasTime)
        grid.columns.push_back({"Trend", 76, true});
    if (hasStability)
        grid.columns.push_back({"Found in runs", 96, true});
    double taken = 0;
    for (const GridColumn& column : grid.columns)
        taken += column.width;
    grid.columns.front().width = contentWidth - taken;

    for (const TopicId id : facts.order) {
        const Topic& topic = facts.topic(id);
        const double largest = std::max(facts.topic(facts.order.front()).share, 1e-9);
        std::vector<Cell> row{{facts.names[std::size_t(id)], id},
                              {formatPercent(topic.share), id, topic.share / largest},
                              {formatCount(topic.rows)}};
        if (const Contrast change = changeOverTime(facts.periods, id); hasTime)
            row.push_back({!change.isClear() ? "–" : change.z > 0 ? "▲ rising" : "▼ falling"});
        if (hasStability)
            row.push_back({facts.foundIn(id)});
        grid.rows.push_back(std::move(row));
    }
    return grid;
}

} // namespace

Section summarySection(const Facts& facts)
{
    Bullets findings;
    if (!facts.order.empty()) {
        findings.items.push_back(largestTopics(facts));
        if (!facts.periods.slices.empty())
            addChanges(facts, findings);
        if (!facts.groups.slices.empty())
            addGroups(facts, findings);
    }
    addCaveats(facts, findings);
    std::string key = "A topic's share is the part of the texts whose main topic it is.";
    if (const auto& stability = facts.record.assessment.stability) {
        key += " The analysis was repeated " + formatCount(std::size_t(stability->runs), "time") +
               " on resampled texts; a topic found in at least four fifths of those runs counts as stable.";
        if (stability->sampledRows > 0)
            key += ' ' + describeSample(facts.record.assessment);
    }
    return {"Summary", noTopic, {keyFigures(facts), findings, topicGrid(facts), Paragraph{key, true}}};
}

} // namespace leaven::report
