#include "core/io/workbook.h"

#include "core/base/error.h"
#include "core/io/columns.h"
#include "core/io/input_limits.h"
#include "core/io/number_format.h"
#include "core/io/xml_part.h"
#include "core/text/wording.h"

#include <algorithm>

namespace leaven {

namespace {

constexpr const char* workbookPart = "xl/workbook.xml";

/// Control characters, which XML cannot hold, are written as _x000D_.
std::string withoutEscapes(QString text)
{
    constexpr qsizetype escapeLength = 7;
    QString plain;
    qsizetype done = 0;
    for (qsizetype at = text.indexOf(u"_x"); at >= 0 && at + escapeLength <= text.size();
         at = text.indexOf(u"_x", std::max(done, at + 1))) {
        bool isHex = false;
        const ushort code = QStringView(text).sliced(at + 2, 4).toUShort(&isHex, 16);
        if (isHex && text[at + escapeLength - 1] == u'_') {
            plain.append(QStringView(text).sliced(done, at - done)).append(QChar(code));
            done = at + escapeLength;
        }
    }
    return (done == 0 ? text : plain.append(QStringView(text).sliced(done))).toStdString();
}

/// Joins the runs of a shared or inline string, leaving out Japanese reading aids.
std::string readRichText(XmlPart& xml, QStringView element, const std::filesystem::path& file)
{
    QString text;
    while (xml.nextTag() && !xml.ends(element)) {
        if (xml.starts(u"rPh"))
            xml.skipElement();
        else if (xml.starts(u"t"))
            text += xml.text();
        limits::cellBytes.check(std::size_t(text.size()), file);
    }
    return withoutEscapes(std::move(text));
}

Strings readSharedStrings(const Source& source, const std::string& part, const Job& job)
{
    Strings strings;
    for (XmlPart xml(source, part, job); xml.nextTag();) {
        if (xml.starts(u"si"))
            strings.append(readRichText(xml, u"si", source.path));
        limits::textBytes.check(strings.bytes.values.size(), source.path);
        limits::cells.check(strings.size(), source.path);
    }
    return strings;
}

/// The number format of each cell style.
std::vector<NumberFormat> readStyles(const Source& source, const std::string& part, const Job& job)
{
    std::map<int, NumberFormat> custom;
    std::vector<NumberFormat> styles;
    bool inCellStyles = false;
    for (XmlPart xml(source, part, job); xml.nextTag() && !xml.ends(u"cellXfs");) {
        inCellStyles = inCellStyles || xml.starts(u"cellXfs");
        const int id = xml.attribute(u"numFmtId").toInt();
        if (xml.starts(u"numFmt"))
            custom[id] = NumberFormat::parse(xml.attribute(u"formatCode").toStdString());
        else if (inCellStyles && xml.starts(u"xf"))
            styles.push_back(custom.contains(id) ? custom[id] : NumberFormat::builtIn(id));
        limits::rows.check(styles.size() + custom.size(), source.path);
    }
    return styles;
}

/// From 1 for "A7"; 0 without letters.
std::size_t columnNumber(QStringView reference)
{
    std::size_t number = 0;
    for (const QChar letter : reference.left(4)) {
        if (letter < u'A' || letter > u'Z')
            break;
        number = number * 26 + std::size_t(letter.unicode() - u'A' + 1);
    }
    return number;
}

struct CellReader {
    std::filesystem::path file;
    Strings shared;
    std::vector<NumberFormat> styles;
    bool from1904 = false;

    std::string read(XmlPart& xml) const
    {
        const QString type = xml.attribute(u"t");
        const std::size_t style = xml.attribute(u"s").toUInt();
        QString value;
        std::string inlineText;
        while (xml.nextTag() && !xml.ends(u"c")) {
            if (xml.starts(u"v"))
                value = xml.text();
            else if (xml.starts(u"is"))
                inlineText = readRichText(xml, u"is", file);
        }
        if (value.isEmpty())
            return inlineText;
        if (type == u"s") {
            bool isIndex = false;
            const std::size_t index = value.toUInt(&isIndex);
            if (!isIndex || index >= shared.size())
                xml.refuseAsDamaged();
            return std::string(shared[index]);
        }
        if (type == u"b")
            return value == u"1" ? "TRUE" : "FALSE";
        if (!type.isEmpty() && type != u"n")
            return withoutEscapes(value);
        return (style < styles.size() ? styles[style] : NumberFormat()).show(value.toStdString(), from1904);
    }
};

} // namespace

bool Workbook::isOne(const Members& members)
{
    return members.contains(workbookPart);
}

Workbook::Workbook(Source source, const Members& members, Job job)
    : m_source(std::move(source)), m_job(std::move(job))
{
    std::map<QString, std::string> sheetParts;
    for (XmlPart xml(m_source, "xl/_rels/workbook.xml.rels", m_job.quiet()); xml.nextTag();) {
        const QString type = xml.attribute(u"Type");
        const std::string target = xml.attribute(u"Target").toStdString();
        const std::string part = target.starts_with('/') ? target.substr(1) : "xl/" + target;
        if (!members.contains(part))
            continue;
        if (type.endsWith(u"/worksheet") && sheetParts.size() < members.size())
            sheetParts[xml.attribute(u"Id")] = part;
        else if (type.endsWith(u"/sharedStrings"))
            m_stringsPart = part;
        else if (type.endsWith(u"/styles"))
            m_stylesPart = part;
    }
    XmlPart xml(m_source, workbookPart, m_job.quiet());
    while (xml.nextTag()) {
        if (xml.starts(u"workbookPr")) {
            const QString flag = xml.attribute(u"date1904");
            m_from1904 = m_from1904 || flag == u"1" || flag == u"true";
        } else if (xml.starts(u"sheet")) {
            const bool isHidden = xml.attribute(u"state").contains(u"hidden", Qt::CaseInsensitive);
            if (const auto part = sheetParts.extract(xml.attribute(u"id")))
                m_sheets.push_back({xml.attribute(u"name").toStdString(), part.mapped(),
                                    isHidden ? 0 : members.at(part.mapped())});
        }
    }
    if (m_sheets.empty())
        xml.refuseAsDamaged();
}

std::vector<std::string> Workbook::sheetNames() const
{
    std::vector<std::string> names(m_sheets.size());
    std::ranges::transform(m_sheets, names.begin(), &Sheet::name);
    return names;
}

const std::string& Workbook::mainSheet() const
{
    const std::size_t largest = std::ranges::max(m_sheets, {}, &Sheet::size).size;
    // The size of a small sheet is mostly boilerplate, so there its cells are counted.
    constexpr std::size_t small = 100'000;
    std::vector<std::size_t> weights;
    for (const Sheet& sheet : m_sheets) {
        std::size_t weight = sheet.size;
        if (largest < small && m_sheets.size() > 1 && sheet.size > 0) {
            weight = 0;
            for (XmlPart xml(m_source, sheet.part, m_job.quiet()); xml.nextTag();)
                weight += xml.starts(u"v") || xml.starts(u"is") ? 1 : 0;
        }
        weights.push_back(weight);
    }
    const std::size_t most = std::ranges::max(weights);
    const auto main =
        std::ranges::find_if(weights, [&](std::size_t weight) { return weight >= most - most / 2; });
    return m_sheets[std::size_t(main - weights.begin())].name;
}

const Workbook::Sheet& Workbook::findSheet(const std::string& name) const
{
    const auto index = findName(sheetNames(), name);
    if (!index)
        throw Error(m_source.path, 0, "There is no sheet " + cited(name) + ".",
                    "Choose one of " + citedList(sheetNames()) + ".");
    return m_sheets[*index];
}

Grid Workbook::read(const std::string& sheet) const
{
    XmlPart xml(m_source, findSheet(sheet).part, m_job);
    CellReader cells{.file = m_source.path, .from1904 = m_from1904};
    if (!m_stringsPart.empty())
        cells.shared = readSharedStrings(m_source, m_stringsPart, m_job);
    if (!m_stylesPart.empty())
        cells.styles = readStyles(m_source, m_stylesPart, m_job.quiet());

    Grid grid(m_source.path);
    std::size_t line = 0;
    std::size_t column = 0;
    while (xml.nextTag()) {
        if (xml.starts(u"row")) {
            line = std::max<std::size_t>(line + 1, xml.attribute(u"r").toUInt());
            column = 0;
        } else if (xml.ends(u"row")) {
            grid.endRow(line);
        } else if (xml.starts(u"c")) {
            column = std::max(column + 1, columnNumber(xml.attribute(u"r")));
            // Empty cells are left out of the file, or are there only for their style, far to the right.
            if (const std::string cell = cells.read(xml); !cell.empty()) {
                while (grid.openWidth() + 1 < column)
                    grid.addCell("", line);
                grid.addCell(cell, line);
            }
        }
    }
    return grid;
}

} // namespace leaven
