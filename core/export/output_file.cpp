#include "core/export/output_file.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

namespace leaven {

OutputFile::OutputFile(std::filesystem::path path) : m_path(std::move(path))
{
    std::error_code problem;
    if (m_path.has_parent_path())
        std::filesystem::create_directories(m_path.parent_path(), problem);
    if (problem)
        fail("its folder cannot be made: " + problem.message());
    // A pipe or a device is written to, never replaced.
    auto plain = std::make_unique<QFile>(m_path);
    if (std::filesystem::is_other(m_path, problem))
        m_file = std::move(plain);
    else
        m_file = std::make_unique<QSaveFile>(plain->fileName());
    // Unbuffered, because QSaveFile::commit() overlooks a failure to flush its buffer.
    if (!m_file->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fail(m_file->errorString().toStdString());
}

OutputFile::~OutputFile() = default;

void OutputFile::write(std::string_view bytes)
{
    // A short write reports no cause, so the rest is tried again until one is known.
    while (!bytes.empty()) {
        const qint64 written = m_file->write(bytes.data(), qint64(bytes.size()));
        if (written <= 0)
            fail(m_file->errorString().toStdString());
        bytes.remove_prefix(std::size_t(written));
    }
}

void OutputFile::writeRows(std::size_t count, const Job& job,
                           const std::function<void(std::string&, std::size_t)>& append)
{
    constexpr std::size_t blockSize = 256;
    std::vector<std::string> blocks(8 * threadCount());
    for (std::size_t first = 0; first < count; first += blocks.size() * blockSize) {
        job.report(Stage::Writing, first, count);
        const std::size_t rows = std::min(count - first, blocks.size() * blockSize);
        forEachBlock(rows, blockSize, job, [&](const Block& block) {
            std::string text = std::move(blocks[block.index]);
            text.clear();
            for (std::size_t row = block.begin; row < block.end; ++row)
                append(text, first + row);
            blocks[block.index] = std::move(text);
        });
        for (std::size_t index = 0; index < blockCount(rows, blockSize); ++index)
            write(blocks[index]);
    }
}

void OutputFile::writeThrough(const Job& job,
                              const std::function<void(const std::filesystem::path&)>& produce)
{
    const QTemporaryDir folder(QDir::tempPath() + "/leaven-XXXXXX");
    if (!folder.isValid())
        fail("the temporary folder cannot be used: " + folder.errorString().toStdString());
    QFile scratch(folder.filePath("scratch"));
    produce(scratch.filesystemFileName());
    if (!scratch.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        fail(scratch.errorString().toStdString());
    std::string chunk(std::size_t{1} << 18, '\0');
    while (!scratch.atEnd()) {
        job.check();
        const qint64 length = scratch.read(chunk.data(), qint64(chunk.size()));
        if (length <= 0)
            fail(scratch.errorString().toStdString());
        write({chunk.data(), std::size_t(length)});
    }
}

void OutputFile::commit()
{
    auto* replacement = qobject_cast<QSaveFile*>(m_file.get());
    if (replacement != nullptr && !replacement->commit())
        fail(replacement->errorString().toStdString());
}

void OutputFile::fail(const std::string& cause) const
{
    throw Error(m_path, 0, "It cannot be written (" + cause + ").",
                "Any earlier file of that name is unchanged. Free some space, or choose another place.");
}

void saveFile(const std::filesystem::path& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace leaven
