#include "core/io/dates.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"
#include "core/text/wording.h"

#include <QLocale>

#include <charconv>
#include <map>

namespace leaven {

namespace {

using Day = std::optional<std::chrono::sys_days>;

/// What a cell means under each order; the same twice when the order does not matter.
struct DateReadings {
    Day dayFirst;
    Day monthFirst;
    bool usesDots = false;
};

DateReadings certainly(Day day)
{
    return {day, day};
}

Day calendarDay(std::int64_t year, std::int64_t month, std::int64_t day)
{
    if (year < 1000 || year > 2999 || month < 1 || month > 12 || day < 1 || day > 31)
        return {};
    const std::chrono::year_month_day date = std::chrono::year(int(year)) / int(month) / int(day);
    return date.ok() ? Day(date) : Day();
}

struct DateNumber {
    std::int64_t value = 0;
    std::size_t digits = 0;

    /// Two digits are read as Excel reads them today: up to 49 is this century.
    std::int64_t asYear() const { return digits != 2 ? value : value + (value < 50 ? 2000 : 1900); }
};

/// 0 for a word that names no month.
int monthNamed(std::string_view word)
{
    static const auto months = [] {
        std::map<std::string, int, std::less<>> names{{"sept", 9}, {"mrz", 3}};
        for (const char* language : {"en", "pt", "es", "fr", "de", "it", "nl", "ru"}) {
            const QLocale locale{QLatin1String(language)};
            for (int month = 1; month <= 12; ++month) {
                for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat}) {
                    for (QString name :
                         {locale.monthName(month, format), locale.standaloneMonthName(month, format)})
                        names.emplace(foldCase(name.remove(u'.').toStdString()), month);
                }
            }
        }
        return names;
    }();
    const auto found = months.find(foldCase(word));
    return found == months.end() ? 0 : found->second;
}

/// A year, yyyymmdd, an Excel serial, or seconds or milliseconds since 1970.
Day dayOfNumber(DateNumber number)
{
    using namespace std::chrono;
    switch (number.digits) {
    case 4:
        return calendarDay(number.value, 1, 1);
    case 5:
        return excelDay(int(number.value));
    case 8:
        return calendarDay(number.value / 10000, number.value / 100 % 100, number.value % 100);
    case 9:
    case 10:
        return floor<days>(sys_seconds(seconds(number.value)));
    case 12:
    case 13:
        return floor<days>(sys_seconds(seconds(number.value / 1000)));
    default:
        return {};
    }
}

/// The numbers and the month's name in a cell, without its time of day.
struct DateParts {
    std::vector<DateNumber> numbers;
    int month = 0;
    bool hasWords = false;
};

DateParts splitDate(std::string_view cell)
{
    DateParts parts;
    const auto isWordByte = [](char c) { return ascii::isLetter(c) || !ascii::isAscii(c); };
    for (std::size_t at = 0; at < cell.size() && parts.numbers.size() < (parts.month ? 2U : 3U);) {
        std::size_t end = at + 1;
        if (ascii::isDigit(cell[at])) {
            DateNumber number;
            end = std::size_t(std::from_chars(&cell[at], cell.data() + cell.size(), number.value).ptr -
                              cell.data());
            number.digits = end - at;
            const bool isOffset =
                at > 1 && cell[at - 2] == ' ' && (cell[at - 1] == '+' || cell[at - 1] == '-');
            if (cell.substr(end).starts_with(':'))
                end = std::min(cell.find(' ', end), cell.size());
            else if (!isOffset)
                parts.numbers.push_back(number);
        } else if (isWordByte(cell[at])) {
            while (end < cell.size() && isWordByte(cell[end]))
                ++end;
            parts.hasWords = true;
            // The later name wins: Spanish and French shorten Tuesday to "mar".
            if (const int month = monthNamed(cell.substr(at, end - at)))
                parts.month = month;
        }
        at = end;
    }
    return parts;
}

bool isPlainNumber(std::string_view cell)
{
    return cell.find_first_not_of("0123456789.,") == std::string_view::npos &&
           std::ranges::count_if(cell, [](char c) { return !ascii::isDigit(c); }) <= 1;
}

DateReadings readDate(std::string_view cell)
{
    constexpr std::size_t longestDate = 80;
    if (cell.size() > longestDate)
        return {};
    const auto [numbers, month, hasWords] = splitDate(cell);
    if (numbers.empty())
        return {};
    const DateNumber first = numbers.front();
    const DateNumber last = numbers.back();
    if (month > 0) {
        if (numbers.size() == 1)
            return certainly(first.digits == 4 ? calendarDay(first.value, month, 1) : Day());
        return certainly(first.digits == 4 ? calendarDay(first.value, month, last.value)
                                           : calendarDay(last.asYear(), month, first.value));
    }
    if (first.digits > 4 || numbers.size() == 1) {
        const bool isStamp = first.digits == 8 && ascii::isDigit(cell.front());
        return certainly(isPlainNumber(cell) || isStamp ? dayOfNumber(first) : Day());
    }
    if (numbers.size() == 2) {
        if (cell.find_first_of("Qq") != std::string_view::npos) {
            const bool yearFirst = first.digits == 4;
            const DateNumber quarter = yearFirst ? last : first;
            return certainly(quarter.digits == 1
                                 ? calendarDay((yearFirst ? first : last).value, 3 * quarter.value - 2, 1)
                                 : Day());
        }
        if (hasWords && ascii::isAscii(cell))
            return {};
        return certainly(first.digits == 4 ? calendarDay(first.value, last.value, 1)
                                           : calendarDay(last.value, first.value, 1));
    }
    const std::int64_t middle = numbers[1].value;
    if (first.digits == 4)
        return certainly(calendarDay(first.value, middle, last.value));
    return {calendarDay(last.asYear(), middle, first.value), calendarDay(last.asYear(), first.value, middle),
            cell.substr(first.digits).starts_with('.')};
}

DateOrder settleOrder(const Column& column, const std::vector<DateReadings>& readings,
                      const std::filesystem::path& file)
{
    const auto firstThat = [&](const auto& test) -> std::optional<std::string> {
        const auto found = std::ranges::find_if(readings, test);
        if (found == readings.end())
            return {};
        return cited(column.cells[std::size_t(found - readings.begin())]);
    };
    const auto dayFirst =
        firstThat([](const DateReadings& each) { return each.dayFirst && !each.monthFirst; });
    const auto monthFirst =
        firstThat([](const DateReadings& each) { return each.monthFirst && !each.dayFirst; });
    const std::string remedy = "Choose the date order (--date-order day-first or month-first).";
    if (dayFirst && monthFirst) {
        throw AmbiguousDates(file, 0,
                             "The column " + cited(column.name) + " has the day first in " + *dayFirst +
                                 " but the month first in " + *monthFirst + ".",
                             remedy);
    }
    if (dayFirst || monthFirst)
        return dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
    // Where dates are written with dots, the day comes first.
    if (const auto open = firstThat(
            [](const DateReadings& each) { return each.dayFirst != each.monthFirst && !each.usesDots; })) {
        throw AmbiguousDates(file, 0,
                             "In the column " + cited(column.name) + ", " + *open +
                                 " could have the day or the month first, and no other date settles it.",
                             remedy);
    }
    return std::ranges::any_of(readings, &DateReadings::usesDots) ? DateOrder::DayFirst
                                                                  : DateOrder::Automatic;
}

} // namespace

Dates parseDates(const Column& column, DateOrder order, const std::filesystem::path& file, const Job& job)
{
    std::vector<DateReadings> readings(column.cells.size());
    for (std::size_t row = 0; row < readings.size(); ++row) {
        job.check();
        readings[row] = readDate(ascii::trimmed(column.cells[row]));
    }
    Dates dates{.order = order == DateOrder::Automatic ? settleOrder(column, readings, file) : order};
    std::size_t read = 0;
    std::size_t unread = 0;
    std::string example;
    for (std::size_t row = 0; row < readings.size(); ++row) {
        dates.days.push_back(dates.order == DateOrder::MonthFirst ? readings[row].monthFirst
                                                                  : readings[row].dayFirst);
        if (dates.days.back())
            ++read;
        else if (!ascii::isBlank(column.cells[row]) && unread++ == 0)
            example = cited(column.cells[row]);
    }
    if (unread > read) {
        throw Error(file, 0,
                    "Most of the column " + cited(column.name) + " is not dates, such as " + example + ".",
                    "Choose another date column or date order, or write dates as 2024-03-31.");
    }
    if (unread > 0) {
        dates.note = "No date could be read in " + counted(unread, "row") + " of the column " +
                     cited(column.name) + ", such as " + example + ".";
    }
    return dates;
}

bool isWrittenDate(std::string_view cell)
{
    const DateReadings readings = readDate(cell);
    return !isPlainNumber(cell) && (readings.dayFirst || readings.monthFirst);
}

std::chrono::sys_days excelDay(int serial)
{
    using namespace std::chrono;
    // Excel counts a 29 February 1900 that never was.
    return sys_days(year(1899) / December / 30) + days(serial < 60 ? serial + 1 : serial);
}

} // namespace leaven
