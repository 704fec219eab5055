#include "core/io/json_table.h"

#include "core/base/error.h"
#include "core/io/columns.h"
#include "core/io/input_limits.h"
#include "core/text/ascii.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace leaven {

namespace {

struct ParsedJson {
    QJsonValue value{QJsonValue::Undefined};
    QJsonParseError error;
};

ParsedJson parseJsonValue(std::string_view text)
{
    // Qt takes only an array or an object as a document.
    ParsedJson parsed;
    const QByteArray list = '[' + QByteArray::fromRawData(text.data(), qsizetype(text.size())) + ']';
    if (const QJsonArray values = QJsonDocument::fromJson(list, &parsed.error).array(); values.size() == 1)
        parsed.value = values.first();
    return parsed;
}

[[noreturn]] void refuseJson(const std::filesystem::path& file, std::size_t line, const ParsedJson& parsed)
{
    const std::string reason =
        parsed.error.error ? parsed.error.errorString().toStdString() : "not one value";
    throw Error(file, line, "This is not valid JSON (" + reason + ").",
                "Put one whole JSON object on each line.");
}

std::string jsonCell(const QJsonValue& value)
{
    if (value.isArray())
        return QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact).toStdString();
    // Through QVariant, a 64-bit id keeps all its digits.
    return (value.isString() ? value.toString() : value.toVariant().toString()).toStdString();
}

class RecordTable {
public:
    explicit RecordTable(std::filesystem::path file) : m_file(std::move(file)) {}

    /// `written` is where the record's keys can be seen in their order, which Qt forgets.
    void add(const QJsonValue& record, std::string_view written, std::size_t line)
    {
        m_written = written;
        m_line = line;
        if (record.isObject())
            addFields(record.toObject(), "", 0);
        else if (record.isString())
            addCell("text", record, 0);
        else if (!record.isNull())
            throw Error(m_file, line, "A record is neither an object nor a text.",
                        "Write each as {\"text\": \"…\"}.");
        limits::rows.check(++m_rows, m_file);
        limits::cells.check(m_rows * m_fields.size(), m_file);
    }

    Table finish()
    {
        std::vector<std::pair<Place, Column>> placed;
        for (auto& [name, field] : m_fields) {
            pad(field.cells);
            placed.emplace_back(field.place, Column{name, std::move(field.cells)});
        }
        std::ranges::sort(placed, {},
                          [](const auto& entry) { return std::tie(entry.first, entry.second.name); });
        Table table;
        for (auto& entry : placed)
            table.columns.push_back(std::move(entry.second));
        return table;
    }

private:
    using Place = std::pair<std::size_t, std::size_t>; ///< The row and the offset where a key is first seen

    struct Field {
        Place place;
        Strings cells;
    };

    void addFields(const QJsonObject& object, const std::string& prefix, std::size_t offset)
    {
        for (auto field = object.begin(); field != object.end(); ++field) {
            const std::string key = field.key().toStdString();
            const std::string name = prefix + key;
            limits::cellBytes.check(name.size() * 100, m_file, m_line);
            const std::size_t place =
                m_fields.contains(name) ? offset : m_written.find('"' + key + '"', offset);
            if (field->isObject())
                addFields(field->toObject(), name + '.', place);
            else
                addCell(name, *field, place);
        }
    }

    void addCell(const std::string& name, const QJsonValue& value, std::size_t offset)
    {
        Strings& cells = m_fields.try_emplace(name, Field{{m_rows, offset}, {}}).first->second.cells;
        limits::columns.check(m_fields.size(), m_file, m_line);
        limits::cells.check(m_rows * m_fields.size(), m_file);
        const std::string cell = jsonCell(value);
        limits::cellBytes.check(cell.size(), m_file, m_line);
        pad(cells);
        if (cells.size() == m_rows)
            cells.append(cell);
    }

    void pad(Strings& cells) const
    {
        while (cells.size() < m_rows)
            cells.append("");
    }

    std::filesystem::path m_file;
    std::map<std::string, Field> m_fields;
    std::size_t m_rows = 0;
    std::string_view m_written;
    std::size_t m_line = 0;
};

/// The array itself, or the longest in a wrapper such as {"data": […]}, or else the one record.
QJsonArray recordsIn(const QJsonValue& document)
{
    QJsonArray records = document.toArray();
    const QJsonObject wrapper = document.toObject();
    for (auto member = wrapper.begin(); member != wrapper.end(); ++member) {
        if (member->isString() && sameColumnName(member.key().toStdString(), "text"))
            return {document};
    }
    for (const auto& member : wrapper) {
        if (const QJsonArray list = member.toArray(); list.size() > records.size() && list.first().isObject())
            records = list;
    }
    return records.isEmpty() && !document.isArray() ? QJsonArray{document} : records;
}

} // namespace

bool startsAsJsonLines(std::string_view text)
{
    text = ascii::trimmed(text);
    const std::string_view line = ascii::takeLine(text);
    return line.starts_with('{') && line.size() <= limits::jsonBytes.most &&
           !parseJsonValue(line).value.toObject().isEmpty();
}

Table parseJsonTable(std::string_view text, const std::filesystem::path& file, const Job& job)
{
    RecordTable table(file);
    std::string_view rest = ascii::trimmed(text);
    const std::string_view first = ascii::trimmed(ascii::takeLine(rest));
    if (first.starts_with('[') || rest.empty() || first == "{" || first.ends_with('[')) {
        limits::jsonBytes.check(text.size(), file);
        const ParsedJson parsed = parseJsonValue(text);
        if (parsed.value.isUndefined()) {
            const std::string_view before = text.substr(0, std::size_t(std::max(0, parsed.error.offset - 1)));
            refuseJson(file, std::size_t(std::ranges::count(before, '\n')) + 1, parsed);
        }
        const QJsonArray records = recordsIn(parsed.value);
        for (const auto& record : records) {
            job.check();
            table.add(record, text.substr(0, 1 << 14), 0);
        }
        return table.finish();
    }
    rest = text;
    for (std::size_t line = 1; !rest.empty(); ++line) {
        job.report(Stage::Reading, text.size() - rest.size(), text.size());
        const std::string_view written = ascii::trimmed(ascii::takeLine(rest));
        if (written.empty() || written.starts_with('#') || written.starts_with("//"))
            continue;
        limits::jsonBytes.check(written.size(), file, line);
        const ParsedJson parsed = parseJsonValue(written);
        if (parsed.value.isUndefined())
            refuseJson(file, line, parsed);
        table.add(parsed.value, written, line);
    }
    return table.finish();
}

} // namespace leaven
