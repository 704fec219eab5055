#include "core/io/byte_reader.h"

#include "core/base/error.h"
#include "core/io/input_limits.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

namespace leaven {

namespace {

constexpr std::size_t readBlockSize = 1 << 18;

std::unique_ptr<QIODevice> openDevice(const Source& source)
{
    if (source.bytes) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(QByteArray::fromRawData(source.bytes->data(), qsizetype(source.bytes->size())));
        buffer->open(QIODevice::ReadOnly);
        return buffer;
    }
    auto file = std::make_unique<QFile>(source.path);
    const QFileInfo info(*file);
    if (!info.exists())
        throw Error(source.path, 0, "There is no such file.", "Check its name and folder.");
    // Readers go over a file more than once, which a pipe does not allow.
    if (!info.isFile())
        throw Error(source.path, 0, "It is not an ordinary file.", "Choose a file that is saved on disk.");
    if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw Error(source.path, 0, "It cannot be opened (" + file->errorString().toStdString() + ").",
                    "Check that you may read it.");
    }
    return file;
}

bool isHiddenMember(std::string_view name)
{
    return name.starts_with("__MACOSX/") || name.substr(name.rfind('/') + 1).starts_with('.');
}

} // namespace

struct ByteReader::State {
    std::filesystem::path path;
    std::shared_ptr<const std::string> bytes; ///< What the device reads, if not a file
    std::unique_ptr<QIODevice> device;
    std::vector<char> block = std::vector<char>(readBlockSize);
    std::unique_ptr<archive, decltype(&archive_read_free)> reader{archive_read_new(), archive_read_free};
    std::string member;
    std::size_t memberSize = 0; ///< 0 when unknown

    [[noreturn]] void fail() const
    {
        const char* reason = archive_error_string(reader.get());
        throw Error(path, 0,
                    "It is damaged, cut off or locked with a password" +
                        (reason ? " (" + std::string(reason) + ")." : "."),
                    "Save or download it again, without a password.");
    }

    static la_ssize_t readBlock(archive* /*reader*/, void* self, const void** bytes)
    {
        State& state = *static_cast<State*>(self);
        *bytes = state.block.data();
        return state.device->read(state.block.data(), qint64(state.block.size()));
    }

    static la_int64_t seek(archive* /*reader*/, void* self, la_int64_t offset, int whence)
    {
        QIODevice& device = *static_cast<State*>(self)->device;
        const qint64 base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? device.pos() : device.size();
        const bool inside = offset >= -base && offset <= device.size() - base;
        return inside && device.seek(base + offset) ? device.pos() : ARCHIVE_FATAL;
    }
};

ByteReader::ByteReader(const Source& source) : m_state(std::make_unique<State>())
{
    m_state->path = source.path;
    m_state->bytes = source.bytes;
    m_state->device = openDevice(source);
    archive* reader = m_state->reader.get();
    archive_read_support_filter_gzip(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_filter_xz(reader);
    archive_read_support_format_zip(reader);
    archive_read_support_format_empty(reader);
    archive_read_support_format_raw(reader);
    archive_read_set_read_callback(reader, State::readBlock);
    archive_read_set_seek_callback(reader, State::seek);
    archive_read_set_callback_data(reader, m_state.get());
    if (archive_read_open1(reader) != ARCHIVE_OK)
        m_state->fail();
}

ByteReader::~ByteReader() = default;

bool ByteReader::nextMember()
{
    archive* reader = m_state->reader.get();
    for (archive_entry* entry = nullptr;;) {
        const int status = archive_read_next_header(reader, &entry);
        if (status == ARCHIVE_EOF)
            return false;
        if (status < ARCHIVE_WARN)
            m_state->fail();
        if (archive_format(reader) == ARCHIVE_FORMAT_RAW) {
            const bool isPlain = archive_filter_code(reader, 0) == ARCHIVE_FILTER_NONE;
            m_state->memberSize = isPlain ? std::size_t(m_state->device->size()) : 0;
            return true;
        }
        const char* name = archive_entry_pathname(entry);
        m_state->member = name && *name ? name : "unnamed";
        m_state->memberSize = std::size_t(archive_entry_size(entry));
        if (archive_entry_filetype(entry) == AE_IFREG && !isHiddenMember(m_state->member))
            return true;
    }
}

bool ByteReader::findMember(std::string_view name)
{
    while (nextMember()) {
        if (m_state->member == name)
            return true;
    }
    return false;
}

const std::string& ByteReader::memberName() const
{
    return m_state->member;
}

std::size_t ByteReader::memberSize() const
{
    return m_state->memberSize;
}

std::size_t ByteReader::read(std::span<char> buffer)
{
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        const la_ssize_t count =
            archive_read_data(m_state->reader.get(), buffer.data() + filled, buffer.size() - filled);
        if (count < 0)
            m_state->fail();
        if (count == 0)
            break;
        filled += std::size_t(count);
    }
    return filled;
}

std::string ByteReader::readAll(const Job& job)
{
    limits::textBytes.check(m_state->memberSize, m_state->path);
    std::string bytes;
    bytes.reserve(m_state->memberSize);
    std::vector<char> block(readBlockSize);
    while (const std::size_t count = read(block)) {
        limits::textBytes.check(bytes.size() + count, m_state->path);
        bytes.append(block.data(), count);
        report(job, Stage::Reading);
    }
    return bytes;
}

void ByteReader::report(const Job& job, Stage stage) const
{
    job.report(stage, std::size_t(m_state->device->pos()), std::size_t(m_state->device->size()));
}

Members listMembers(const Source& source, const Job& job)
{
    Members members;
    for (ByteReader reader(source); reader.nextMember();) {
        job.check();
        members[reader.memberName()] = reader.memberSize();
        limits::rows.check(members.size(), source.path);
        // Looking past a nameless member would unpack all of it.
        if (reader.memberName().empty())
            break;
    }
    return members;
}

std::string resourceText(const std::string& name)
{
    QFile file(QString::fromStdString(":/leaven/" + name));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace leaven
