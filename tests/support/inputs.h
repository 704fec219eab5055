#pragma once

#include "core/base/error.h"
#include "core/io/table_file.h"

#include <QStringList>

namespace leaven::test {

inline Source sourceOf(const std::string& name, std::string bytes)
{
    return {name, std::make_shared<const std::string>(std::move(bytes))};
}

/// Reads bytes as if they were a file of that name.
inline Dataset readBytes(const std::string& name, std::string bytes, const InputSettings& input = {})
{
    return datasetOf(readTable(sourceOf(name, std::move(bytes)), input));
}

inline Strings stringsOf(const std::vector<std::string>& texts)
{
    Strings strings;
    for (const std::string& text : texts)
        strings.append(text);
    return strings;
}

/// In a form that QCOMPARE prints well.
inline QString listed(const Strings& strings, QStringView separator = u"|")
{
    QStringList parts;
    for (std::size_t index = 0; index < strings.size(); ++index)
        parts << QString::fromStdString(std::string(strings[index]));
    return parts.join(separator);
}

/// "id=1|2; text=a|b"
inline QString listed(const Table& table)
{
    QStringList parts;
    for (const Column& column : table.columns)
        parts << QString::fromStdString(column.name) + u'=' + listed(column.cells);
    return parts.join(u"; ");
}

/// The message of the Error that `step` throws; empty if it throws none.
template <typename Step>
QString refusalOf(const Step& step)
{
    try {
        step();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace leaven::test

#define LEAVEN_VERIFY_REFUSED(expression, words)                                                             \
    do {                                                                                                     \
        const QString refusal = leaven::test::refusalOf([&] { expression; });                                \
        QVERIFY2(refusal.contains(words), qPrintable("The message was: " + refusal));                        \
    } while (false)
