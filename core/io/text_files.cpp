#include "core/io/text_files.h"

#include "core/base/error.h"
#include "core/io/encoding.h"
#include "core/io/file_kind.h"
#include "core/io/input_limits.h"
#include "core/text/ascii.h"
#include "core/text/wording.h"

#include <QDirIterator>

namespace leaven {

namespace {

class TextFiles {
public:
    TextFiles(TableFile& file, const Job& job) : m_file(file), m_job(job) {}

    /// `name` is the path from the top folder.
    void add(const std::string& name, ByteReader* reader)
    {
        limits::cellBytes.check(reader ? reader->memberSize() : 0, name);
        DecodedText decoded =
            decodeText(reader ? reader->readAll(m_job.quiet()) : "", m_file.input.encoding, name, m_job);
        limits::cellBytes.check(decoded.text.size(), name);
        limits::textBytes.check(m_bytes += decoded.text.size(), m_file.name);
        limits::rows.check(m_texts.size() + 1, m_file.name);
        if (looksBinary(decoded.text))
            throw Error(name, 0, "It does not read as text.", "Take it out of the folder.");
        if (!decoded.note.empty() && m_file.notes.empty())
            m_file.notes.push_back(decoded.note);
        m_texts[name] = std::move(decoded.text);
        m_job.report(Stage::Reading, m_texts.size(), 0);
    }

    void finish()
    {
        if (m_texts.empty())
            throw Error(m_file.name, 0, "The folder holds no .txt files.",
                        "Choose another folder, or open one file in it.");
        Column names{"file", {}};
        Column folders{"folder", {}};
        Column texts{"text", {}};
        for (const auto& [name, text] : m_texts) {
            m_job.check();
            const std::filesystem::path path(name);
            names.cells.append(path.filename().string());
            folders.cells.append(path.parent_path().generic_string());
            texts.cells.append(text);
        }
        m_file.format = TableFormat::Folder;
        m_file.table.columns.push_back(std::move(names));
        if (!folders.cells.bytes.values.empty())
            m_file.table.columns.push_back(std::move(folders));
        m_file.table.columns.push_back(std::move(texts));
    }

private:
    TableFile& m_file;
    const Job& m_job;
    std::map<std::string, std::string> m_texts;
    std::size_t m_bytes = 0;
};

} // namespace

bool isTextFileName(const std::filesystem::path& name)
{
    return ascii::isOneOf(ascii::lowered(name.extension().string()), ".txt .text .md");
}

void readFolderOfTexts(TableFile& file, const std::filesystem::path& folder, const Job& job)
{
    const QDir top(QDir(folder).absolutePath());
    file.name = top.dirName().toStdString();
    TextFiles texts(file, job);
    std::size_t others = 0;
    for (QDirIterator entries(top.path(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        job.check();
        const QFileInfo entry = entries.nextFileInfo();
        if (!isTextFileName(entry.filesystemFilePath())) {
            ++others;
            continue;
        }
        ByteReader reader({entry.filesystemFilePath()});
        texts.add(top.relativeFilePath(entry.absoluteFilePath()).toStdString(),
                  reader.nextMember() ? &reader : nullptr);
    }
    texts.finish();
    if (others > 0)
        file.notes.push_back("Left out " + counted(others, "file") +
                             " whose names do not end in .txt, .text or .md.");
}

void readZippedTexts(TableFile& file, const Source& source, const Job& job)
{
    TextFiles texts(file, job);
    for (ByteReader reader(source); reader.nextMember();)
        texts.add(reader.memberName(), &reader);
    texts.finish();
}

} // namespace leaven
