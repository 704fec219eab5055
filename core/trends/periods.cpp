#include "core/trends/trends.h"

#include <algorithm>
#include <map>

namespace leaven {
namespace {

namespace chrono = std::chrono;
using Day = chrono::sys_days;
/// The used rows of each day that has some.
using DayRows = std::map<Day, std::size_t>;

Day periodStart(Day day, Period period)
{
    const chrono::year_month_day date(day);
    switch (period) {
    case Period::Day:
        break;
    case Period::Week:
        return day - (chrono::weekday(day) - chrono::Monday);
    case Period::Month:
        return date.year() / date.month() / 1;
    case Period::Quarter:
        return date.year() / int((unsigned(date.month()) - 1) / 3 * 3 + 1) / 1;
    case Period::Year:
        return date.year() / 1 / 1;
    }
    return day;
}

Day nextPeriod(Day start, Period period)
{
    constexpr int longest[] = {1, 7, 31, 92, 366};
    return periodStart(start + chrono::days(longest[int(period)]), period);
}

std::string periodLabel(Day start, Period period, bool withYear = true)
{
    constexpr const char* months[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                      "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    const chrono::year_month_day date(start);
    const unsigned month = unsigned(date.month()) - 1;
    std::string year = std::to_string(int(date.year()));
    if (period == Period::Year)
        return year;
    if (period == Period::Quarter)
        return 'Q' + std::to_string(month / 3 + 1) + ' ' + year;
    if (period == Period::Month)
        return months[month] + (' ' + year);
    return std::to_string(unsigned(date.day())) + ' ' + months[month] + (withYear ? ' ' + year : "");
}

/// How exact the dates are: a column of years or months reads as their first days.
Period datePrecision(const DayRows& days)
{
    for (const Period period : {Period::Year, Period::Quarter, Period::Month}) {
        const auto isStart = [=](const auto& day) { return periodStart(day.first, period) == day.first; };
        if (days.size() > 1 && std::ranges::all_of(days, isStart))
            return period;
    }
    return Period::Day;
}

std::vector<Day> occupiedPeriods(const DayRows& days, Period period)
{
    std::vector<Day> starts;
    for (const auto& [day, rows] : days) {
        if (const Day start = periodStart(day, period); starts.empty() || starts.back() != start)
            starts.push_back(start);
    }
    return starts;
}

Period choosePeriod(const DayRows& days, std::size_t rows)
{
    Period period = datePrecision(days);
    for (; period != Period::Year; period = Period(int(period) + 1)) {
        const std::size_t slices = occupiedPeriods(days, period).size();
        const std::size_t fewer = occupiedPeriods(days, Period(int(period) + 1)).size();
        if (slices <= 36 && (rows >= 100 * slices || fewer < 4))
            break;
    }
    return period;
}

/// The periods with rows, and the gaps between. A mistyped year must not squeeze the rest into a corner, so
/// a gap is never longer than all the periods with rows.
std::vector<Day> periodsWithGaps(const std::vector<Day>& occupied, Period period)
{
    std::vector<Day> starts{occupied.front()};
    for (const Day start : std::span(occupied).subspan(1)) {
        const std::size_t known = starts.size();
        while (starts.back() < start && starts.size() - known <= occupied.size())
            starts.push_back(nextPeriod(starts.back(), period));
        if (starts.back() != start) {
            starts.resize(known + 1);
            starts.push_back(start);
        }
    }
    return starts;
}

/// A tenth is let off, so that a month which starts on a weekend still counts as whole.
bool coversInPart(Day start, Period period, Day first, Day end)
{
    const Day next = nextPeriod(start, period);
    return 10 * (std::min(next, end) - std::max(start, first)).count() < 9 * (next - start).count();
}

} // namespace

const char* periodName(Period period)
{
    constexpr const char* names[] = {"day", "week", "month", "quarter", "year"};
    return names[int(period)];
}

Breakdown sharesOverTime(const Dataset& dataset, const Topics& topics, std::optional<Period> period)
{
    Breakdown breakdown;
    DayRows days;
    for (std::size_t row = 0; row < dataset.dates.size(); ++row) {
        if (topics.mainTopics[row] != noTopic)
            ++(dataset.dates[row] ? days[*dataset.dates[row]] : breakdown.leftOut);
    }
    if (days.empty())
        return breakdown;
    breakdown.period = period ? *period : choosePeriod(days, topics.usedRows - breakdown.leftOut);
    const Period precision = datePrecision(days);
    const Day first = days.begin()->first;
    const Day last = days.rbegin()->first;
    breakdown.span =
        periodLabel(first, precision) + (last > first ? " to " + periodLabel(last, precision) : "");

    const bool severalYears =
        periodStart(periodStart(first, breakdown.period), Period::Year) != periodStart(last, Period::Year);
    const std::vector<Day> starts =
        periodsWithGaps(occupiedPeriods(days, breakdown.period), breakdown.period);
    for (const Day start : starts) {
        breakdown.slices.push_back(
            {periodLabel(start, breakdown.period, severalYears), 0,
             std::vector<std::uint32_t>(topics.list.size()),
             coversInPart(start, breakdown.period, first, nextPeriod(last, precision))});
    }
    for (std::size_t row = 0; row < dataset.dates.size(); ++row) {
        if (topics.mainTopics[row] != noTopic && dataset.dates[row]) {
            const auto index = std::ranges::upper_bound(starts, *dataset.dates[row]) - starts.begin() - 1;
            Slice& slice = breakdown.slices[std::size_t(index)];
            ++slice.rows;
            ++slice.counts[std::size_t(topics.mainTopics[row])];
        }
    }
    const std::size_t usual = (topics.usedRows - breakdown.leftOut) / starts.size();
    for (Slice& slice : breakdown.slices)
        slice.tooFew = slice.rows <= std::min<std::size_t>(20, usual / 20);
    return breakdown;
}

} // namespace leaven
