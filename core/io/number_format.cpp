#include "core/io/number_format.h"

#include "core/io/dates.h"
#include "core/text/ascii.h"

#include <QDate>
#include <QTime>

#include <cmath>

namespace leaven {

NumberFormat NumberFormat::builtIn(int id)
{
    const auto within = [&](int first, int last) { return id >= first && id <= last; };
    if (within(18, 21) || within(32, 35) || within(45, 47))
        return {Kind::Time};
    return {within(14, 22) || within(27, 36) || within(50, 58) ? Kind::Date : Kind::Number};
}

NumberFormat NumberFormat::parse(std::string_view code)
{
    std::string symbols; // Without literal text, colours and conditions
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] == '"' || code[at] == '[')
            at = std::min(code.size(), code.find(code[at] == '"' ? '"' : ']', at + 1));
        else if (code[at] == '\\' || code[at] == '_' || code[at] == '*')
            ++at;
        else
            symbols += ascii::toLower(code[at]);
    }
    const auto has = [&](const char* letters) { return symbols.find_first_of(letters) != std::string::npos; };
    if (symbols != "standard" && (has("yd") || (has("m") && !has("hs"))))
        return {Kind::Date};
    if (symbols != "standard" && has("hs"))
        return {Kind::Time};
    return {Kind::Number, symbols.find_first_not_of('0') == std::string::npos
                              ? std::min<std::size_t>(symbols.size(), 32)
                              : 0};
}

std::string NumberFormat::show(const std::string& stored, bool from1904) const
{
    if (kind == Kind::Number && std::ranges::all_of(stored, ascii::isDigit))
        return stored.empty() ? ""
                              : std::string(leastDigits - std::min(leastDigits, stored.size()), '0') + stored;
    bool isNumber = false;
    const double value = QByteArray::fromStdString(stored).toDouble(&isNumber);
    if (!isNumber)
        return stored;
    constexpr double lastSerial = 2'958'465; // 31 December 9999
    const bool inRange = value >= 0 && value <= (kind == Kind::Date ? lastSerial : 1);
    if (kind == Kind::Number || !inRange) {
        // Spreadsheets store 17 digits and show 15, so that 0.1 looks like 0.1.
        const bool isWhole = value == std::floor(value) && std::abs(value) < 1e21;
        return QByteArray::number(value, isWhole ? 'f' : 'g', isWhole ? 0 : 15).toStdString();
    }
    constexpr int day = 86'400;
    const std::int64_t seconds = std::llround(value * day);
    std::string time = QTime(0, 0).addSecs(int(seconds % day)).toString(Qt::ISODate).toStdString();
    if (kind == Kind::Time)
        return time;
    const QDate date =
        QDate(1970, 1, 1)
            .addDays(excelDay(int(seconds / day) + (from1904 ? 1462 : 0)).time_since_epoch().count());
    return date.toString(Qt::ISODate).toStdString() + (seconds % day > 0 ? ' ' + time : "");
}

} // namespace leaven
