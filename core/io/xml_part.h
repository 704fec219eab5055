#pragma once

#include "core/io/byte_reader.h"

#include <QIODevice>
#include <QXmlStreamReader>

namespace leaven {

/// Streams an XML member of a zip archive, a tag at a time.
class XmlPart : private QIODevice {
public:
    XmlPart(const Source& source, const std::string& member, Job job);

    /// Moves to the next start or end tag.
    bool nextTag();
    bool starts(QStringView name) const { return m_xml.isStartElement() && m_xml.name() == name; }
    bool ends(QStringView name) const { return m_xml.isEndElement() && m_xml.name() == name; }

    /// By its name without a prefix; empty if the tag has none.
    QString attribute(QStringView name) const;
    /// The text up to the element's end.
    QString text();
    void skipElement() { m_xml.skipCurrentElement(); }

    [[noreturn]] void refuseAsDamaged() const;

private:
    bool isSequential() const override { return true; }
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

    std::filesystem::path m_file;
    std::string m_member;
    ByteReader m_reader;
    Job m_job;
    QXmlStreamReader m_xml;
    std::size_t m_bytes = 0;
    std::size_t m_bytesAtTag = 0;
    std::exception_ptr m_failure; ///< Kept until Qt's parser has returned
};

} // namespace leaven
