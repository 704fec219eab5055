#include "core/io/xml_part.h"

#include "core/base/error.h"
#include "core/io/input_limits.h"

namespace leaven {

XmlPart::XmlPart(const Source& source, const std::string& member, Job job)
    : m_file(source.path), m_member(member), m_reader(source), m_job(std::move(job))
{
    if (!m_reader.findMember(member))
        refuseAsDamaged();
    limits::sheetBytes.check(m_reader.memberSize(), m_file);
    QIODevice::open(ReadOnly | Unbuffered);
    m_xml.setDevice(this);
}

bool XmlPart::nextTag()
{
    m_bytesAtTag = m_bytes;
    // Workbooks have no DTD, and one could define entities that unfold without end.
    while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::DTD) {
        if (m_xml.isStartElement() || m_xml.isEndElement())
            return true;
    }
    if (m_failure)
        std::rethrow_exception(m_failure);
    if (m_xml.hasError() || m_xml.isDTD())
        refuseAsDamaged();
    return false;
}

QString XmlPart::attribute(QStringView name) const
{
    const QXmlStreamAttributes attributes = m_xml.attributes();
    for (const QXmlStreamAttribute& each : attributes) {
        if (each.name() == name)
            return each.value().toString();
    }
    return {};
}

QString XmlPart::text()
{
    return m_xml.readElementText(QXmlStreamReader::SkipChildElements);
}

void XmlPart::refuseAsDamaged() const
{
    throw Error(m_file, 0, "The workbook is damaged in its part " + m_member + ".",
                "Open it in a spreadsheet program and save it again.");
}

qint64 XmlPart::readData(char* data, qint64 size)
{
    if (m_failure)
        return -1;
    try {
        // Escapes take up to ten bytes for one.
        limits::cellBytes.check((m_bytes - m_bytesAtTag) / 10, m_file);
        const std::size_t count = m_reader.read({data, std::size_t(size)});
        limits::sheetBytes.check(m_bytes += count, m_file);
        m_job.report(Stage::Reading, m_bytes, std::max(m_bytes, m_reader.memberSize()));
        return qint64(count);
    } catch (...) {
        m_failure = std::current_exception();
        return -1;
    }
}

} // namespace leaven
