#pragma once

#include "core/base/job.h"

#include <QJsonObject>

#include <filesystem>
#include <memory>
#include <span>
#include <stdexcept>

namespace leaven {

/// A part's number in its file, from 1; 0 for none.
using PartId = std::int64_t;

/// The database cannot be used, or holds something that Leaven would not have written.
struct StoreFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The SQLite side of a project file: numbered parts, each a JSON description and named arrays of bytes.
/// All carry checksums, because SQLite has none. It stays on one thread, and throws StoreFault.
class PartStore {
public:
    enum class Mode { Create, Read };

    PartStore(const std::filesystem::path& path, Mode mode, Job job);
    /// Another way into the file that `first` is reading, for the calling thread.
    PartStore(const PartStore& first, Job job);
    ~PartStore();

    PartId newPart() { return ++m_lastPart; }
    void writeDescription(PartId part, const char* kind, const QJsonObject& description);
    void writeArray(PartId part, const std::string& name, std::span<const std::byte> bytes);
    void commit(int format);

    /// 0 for a database of some other program.
    int format();
    /// Once the format is known to be ours, and before the functions below.
    void beginReading();
    QJsonObject readDescription(PartId part, const char* kind);
    /// To be called before memory is set aside for an array: all arrays together must fit in the file.
    void reserve(std::size_t count, std::size_t itemSize);
    void readArray(PartId part, const std::string& name, std::span<std::byte> bytes);

private:
    struct Connection;
    struct Reading;

    /// Checks the tables, and tells this file from another that may have taken its name since.
    qint64 identify();

    std::unique_ptr<Connection> m_connection;
    Job m_job;
    PartId m_lastPart = 0;
    std::shared_ptr<Reading> m_reading;
};

} // namespace leaven
