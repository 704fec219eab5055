#include "ui/report/report_facts.h"

#include "core/export/formatting.h"
#include "ui/drawing/map_chart.h"
#include "ui/drawing/trend_chart.h"

#include <algorithm>

namespace leaven::report {
namespace {

constexpr std::size_t groupsInReport = 8;

QStringList chartNames(const Facts& facts, const std::vector<TopicId>& topics)
{
    QStringList names;
    for (const TopicId id : topics)
        names << QString::fromStdString(facts.names[std::size_t(id)]);
    return names;
}

Section timeSection(const Facts& facts)
{
    const std::vector<TopicId> largest(
        facts.order.begin(), facts.order.begin() + std::min<std::ptrdiff_t>(5, std::ssize(facts.order)));
    const std::string period = periodName(facts.periods.period);
    std::string key = "Bands are 95% intervals.";
    if (std::ranges::any_of(facts.periods.slices, &Slice::partial))
        key += " A star and a hollow point mark a " + period + " that the texts cover only in part.";
    if (std::ranges::any_of(facts.periods.slices, &Slice::tooFew))
        key += " A " + period + " with too few texts is left blank.";
    if (facts.periods.leftOut > 0)
        key += " Left out for lack of a date: " + formatCount(facts.periods.leftOut, "text") + '.';
    const TrendChart chart{facts.periods, largest, chartNames(facts, largest)};
    return {"Over time",
            noTopic,
            {Figures{{"The largest topics' share of each " + period + "'s texts",
                      "",
                      {contentWidth, 210},
                      std::bind_front(&TrendChart::draw, chart)}},
             Paragraph{key, true}}};
}

Section mapSection(const Facts& facts)
{
    const double height = std::clamp(200 + 12.0 * double(facts.map.size()), 260.0, 760.0);
    const auto draw = [&facts](QPainter& painter, const QRectF& area, const ChartStyle& style) {
        MapChart(facts.map, chartNames(facts, facts.order), area, style).draw(painter);
    };
    return {"Map of topics",
            noTopic,
            {Figures{
                {"Topics with like words lie near each other; a circle's area is its share, and a line leads "
                 "to the topic most like it",
                 "",
                 {contentWidth, height},
                 draw}}}};
}

} // namespace

Facts::Facts(const RunRecord& record, ReportOptions options, const Job& job)
    : record(record), run(*record.run), options(std::move(options)),
      masker(this->options.mask ? Masker(record, job) : Masker()), order(topicsBySize(*record.topics)),
      periods(sharesOverTime(*run.dataset, *record.topics)),
      groups(sharesByGroup(*run.dataset, *record.topics, groupsInReport)), map(mapTopics(*record.topics, job))
{
    for (const Topic& each : record.topics->list)
        names.push_back(masker.words(each.name));
    for (Slice& group : groups.slices)
        group.label = masker.text(group.label);
    for (Breakdown* breakdown : {&periods, &groups}) {
        if (breakdown->slices.size() < 2)
            breakdown->slices.clear();
    }
}

std::string Facts::quotedName(TopicId id) const
{
    return "“" + names[std::size_t(id)] + "”";
}

std::string Facts::foundIn(TopicId id) const
{
    const auto& stability = record.assessment.stability;
    return stability ? numberText(stability->found[std::size_t(id)]) + " of " + numberText(stability->runs)
                     : "";
}

std::string Facts::change(TopicId id) const
{
    const Contrast contrast = changeOverTime(periods, id);
    if (!contrast.isClear())
        return "";
    return (contrast.z > 0 ? "rose from " : "fell from ") + formatPercent(contrast.otherShare) + " to " +
           formatPercent(contrast.share);
}

Outline outlineOf(const Facts& facts)
{
    const std::string file = facts.masker.text(facts.run.dataset->name);
    const std::string& title = facts.options.title;
    Outline outline{title.empty() ? "Topics in " + file : facts.masker.text(title),
                    formatCount(facts.run.dataset->rowCount(), "text"),
                    facts.run.corpus->cleaning.settings.language};
    if (!title.empty())
        outline.subtitle += " from " + file;
    if (!facts.periods.span.empty())
        outline.subtitle += ", " + facts.periods.span;

    outline.sections.push_back(summarySection(facts));
    if (!facts.periods.slices.empty() && !facts.order.empty())
        outline.sections.push_back(timeSection(facts));
    if (facts.map.size() >= 4)
        outline.sections.push_back(mapSection(facts));
    outline.sections.push_back({"The topics, largest first"});
    for (const TopicId id : facts.order)
        outline.sections.push_back(topicSection(facts, id));
    outline.sections.push_back(methodSection(facts));
    return outline;
}

} // namespace leaven::report
