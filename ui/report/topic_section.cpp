#include "core/export/formatting.h"
#include "core/text/markup.h"
#include "ui/drawing/bar_chart.h"
#include "ui/drawing/topic_colors.h"
#include "ui/drawing/trend_chart.h"
#include "ui/report/report_facts.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace leaven::report {
namespace {

constexpr std::size_t figureRows = 8;
constexpr double barPitch = 16;

/// It is given masked text: cutting first could leave half a number that no longer looks like one.
std::string shortened(const std::string& masked)
{
    constexpr qsizetype longest = 280;
    const QString text = QString::fromStdString(masked).simplified();
    if (text.size() <= longest)
        return text.toStdString();
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    finder.setPosition(longest);
    const qsizetype space = text.lastIndexOf(' ', longest);
    return text.left(space > longest - 40 ? space : finder.toPreviousBoundary()).toStdString() + " …";
}

Paragraph topicFacts(const Facts& facts, const Topic& topic)
{
    std::string text = formatPercent(topic.share) + " of the texts (" + formatCount(topic.rows) + ").";
    if (const std::string change = facts.change(topic.id); !change.empty())
        text += " Its share " + change + " between the earlier and the later texts.";
    if (const Contrast lead = leadingGroup(facts.groups, topic.id); lead.isClear())
        text += " Stands out in " + facts.groups.slices[lead.slice].label + " (" + formatPercent(lead.share) +
                ").";
    if (const std::string found = facts.foundIn(topic.id); !found.empty())
        text += " Found in " + found + " runs.";
    return {text};
}

/// `columns` sets the words side by side, where they have the whole width.
Figure wordFigure(const Facts& facts, const Topic& topic, std::size_t columns)
{
    BarChart chart;
    std::vector<std::string> labels;
    bool anyAdded = false;
    for (const TopicWord& word : topic.words) {
        if (facts.masker.hides(word.word) || word.ownCount + word.addedCount == 0 ||
            labels.size() == (columns > 1 ? 10 : figureRows))
            continue;
        labels.push_back((word.mostlyAdded ? "+" : "") + facts.run.corpus->vocabulary()[word.word]);
        const QColor color = ChartStyle().tint(topicColor(topic.id), word.mostlyAdded ? 0.35 : 1);
        chart.bars.push_back({QString::fromStdString(labels.back()), word.probability, {}, color});
        anyAdded = anyAdded || word.mostlyAdded;
    }
    chart.columns = columns;
    return {anyAdded ? "Leading words (+ added by expansion)" : "Leading words",
            joinTexts(labels, ", "),
            {0, barPitch * double(chart.rows())},
            std::bind_front(&BarChart::draw, chart)};
}

Figure trendFigure(const Facts& facts, TopicId id)
{
    std::vector<std::string> shares;
    for (const Slice& slice : facts.periods.slices) {
        if (!slice.tooFew) {
            shares.push_back(slice.label + (slice.partial ? " (in part) " : " ") +
                             formatPercent(slice.share(id).share));
        }
    }
    const bool anyPartial = std::ranges::any_of(facts.periods.slices, &Slice::partial);
    const std::string period = periodName(facts.periods.period);
    return {"Share by " + period + (anyPartial ? " (* part " + period + ')' : ""),
            joinTexts(shares, ", "),
            {0, barPitch * figureRows},
            std::bind_front(&TrendChart::draw, TrendChart{facts.periods, {id}})};
}

Figure groupFigure(const Facts& facts, TopicId id)
{
    std::vector<std::string> shares;
    shares.reserve(facts.groups.slices.size());
    for (const Slice& slice : facts.groups.slices)
        shares.push_back(slice.label + ' ' + formatPercent(slice.share(id).share));
    return {"Share by " + facts.masker.text(facts.run.dataset->input.groupColumn),
            joinTexts(shares, ", "),
            {0, barPitch * double(shares.size())},
            std::bind_front(&BarChart::draw, BarChart::ofGroups(facts.groups, {id}))};
}

} // namespace

Section topicSection(const Facts& facts, TopicId id)
{
    const Topic& topic = facts.topic(id);
    Section section{facts.names[std::size_t(id)], id, {topicFacts(facts, topic)}};
    if (!topic.note.empty())
        section.items.emplace_back(Paragraph{"Note: " + facts.masker.words(topic.note)});

    const bool alone = facts.periods.slices.empty() && facts.groups.slices.empty();
    Figures figures{wordFigure(facts, topic, alone ? 2 : 1)};
    if (!facts.periods.slices.empty())
        figures.push_back(trendFigure(facts, id));
    if (!facts.groups.slices.empty())
        figures.push_back(groupFigure(facts, id));
    for (Figure& figure : figures)
        figure.size.setWidth(std::floor((contentWidth + figureGap) / double(figures.size()) - figureGap));
    section.items.emplace_back(std::move(figures));

    const auto count = std::min(std::size_t(std::max(facts.options.quotations, 0)), topic.typicalRows.size());
    for (const RowIndex row : std::span(topic.typicalRows).first(count))
        section.items.emplace_back(Quotation{
            shortened(facts.masker.text(withoutMarkup(facts.run.dataset->texts[row], /*keepTags=*/true))),
            id});
    return section;
}

} // namespace leaven::report
