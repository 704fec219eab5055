#include "core/project/part_store.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QVariant>

#include <libdeflate.h>

#include <atomic>
#include <bit>
#include <cstring>

namespace leaven {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(std::size_t) == 8,
              "Arrays are stored as they lie in memory.");

constexpr int applicationId = 0x4C45564E; // "LEVN"
constexpr std::size_t pieceSize = std::size_t{1} << 20;
constexpr const char* storeTables[] = {
    "CREATE TABLE parts (id INTEGER PRIMARY KEY, kind TEXT, checksum INTEGER, description TEXT)",
    "CREATE TABLE arrays (part INTEGER, name TEXT, start INTEGER, checksum INTEGER, bytes BLOB, "
    "PRIMARY KEY (part, name, start))"};

qint64 checksumOf(const QByteArray& bytes)
{
    return libdeflate_crc32(0, bytes.constData(), std::size_t(bytes.size()));
}

/// The bytes of a query's row of checksum and bytes.
QByteArray checkedBytes(QSqlQuery& query)
{
    if (!query.next())
        throw StoreFault("a part is missing");
    QByteArray bytes = query.value(1).toByteArray();
    if (checksumOf(bytes) != query.value(0).toLongLong())
        throw StoreFault("a checksum is wrong");
    return bytes;
}

} // namespace

struct PartStore::Connection {
    static inline std::atomic<int> count = 0;
    QString name = "leaven-project-" + QString::number(++count);
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", name);

    ~Connection()
    {
        database = {};
        QSqlDatabase::removeDatabase(name);
    }

    QSqlQuery run(const QString& statement, std::initializer_list<QVariant> values = {}) const
    {
        QSqlQuery query(database);
        query.setForwardOnly(true);
        const bool prepared = query.prepare(statement);
        for (const QVariant& value : values)
            query.addBindValue(value);
        if (!prepared || !query.exec())
            throw StoreFault(query.lastError().databaseText().toStdString());
        return query;
    }

    QVariant value(const QString& statement, std::initializer_list<QVariant> values = {}) const
    {
        QSqlQuery query = run(statement, values);
        return query.next() ? query.value(0) : QVariant();
    }
};

/// What the threads that read one file share.
struct PartStore::Reading {
    std::filesystem::path path;
    std::size_t fileSize = 0;
    std::atomic<std::size_t> reserved = 0;
    std::atomic<std::size_t> done = 0;
    qint64 identity = 0;
};

PartStore::PartStore(const std::filesystem::path& path, Mode mode, Job job)
    : m_connection(std::make_unique<Connection>()), m_job(std::move(job))
{
    const QFileInfo file(path);
    QSqlDatabase& database = m_connection->database;
    database.setDatabaseName(file.absoluteFilePath());
    if (mode == Mode::Read)
        database.setConnectOptions("QSQLITE_OPEN_READONLY");
    if (!database.open())
        throw StoreFault(database.lastError().text().toStdString());
    if (mode == Mode::Read) {
        m_reading = std::make_shared<Reading>();
        m_reading->path = path;
        m_reading->fileSize = std::size_t(file.size());
        return;
    }
    // No journal and no sync: this is a scratch file, which OutputFile then puts in place.
    for (const char* statement :
         {"PRAGMA page_size = 16384", "PRAGMA journal_mode = OFF", "PRAGMA synchronous = OFF", "BEGIN"})
        m_connection->run(statement);
    for (const char* table : storeTables)
        m_connection->run(table);
}

PartStore::PartStore(const PartStore& first, Job job)
    : PartStore(first.m_reading->path, Mode::Read, std::move(job))
{
    m_reading = first.m_reading;
    if (identify() != m_reading->identity)
        throw StoreFault("it was replaced while it was being read");
}

PartStore::~PartStore() = default;

qint64 PartStore::identify()
{
    // A view in a table's place could run for ever.
    for (const char* table : storeTables) {
        if (m_connection->value("SELECT count(*) FROM sqlite_master WHERE sql = ?", {table}).toInt() != 1)
            throw StoreFault("a table is missing");
    }
    return m_connection->value("SELECT total(checksum) FROM parts").toLongLong();
}

void PartStore::writeDescription(PartId part, const char* kind, const QJsonObject& description)
{
    const QByteArray json = QJsonDocument(description).toJson(QJsonDocument::Compact);
    m_connection->run("INSERT INTO parts VALUES (?, ?, ?, CAST(? AS TEXT))",
                      {qint64(part), kind, checksumOf(json), json});
}

void PartStore::writeArray(PartId part, const std::string& name, std::span<const std::byte> bytes)
{
    for (std::size_t start = 0; start < bytes.size(); start += pieceSize) {
        m_job.report(Stage::Writing, 0, 0);
        const auto piece = QByteArray::fromRawData(reinterpret_cast<const char*>(&bytes[start]),
                                                   qsizetype(std::min(pieceSize, bytes.size() - start)));
        m_connection->run(
            "INSERT INTO arrays VALUES (?, ?, ?, ?, ?)",
            {qint64(part), QString::fromStdString(name), qint64(start), checksumOf(piece), piece});
    }
}

void PartStore::commit(int format)
{
    m_connection->run("PRAGMA application_id = " + QString::number(applicationId));
    m_connection->run("PRAGMA user_version = " + QString::number(format));
    m_connection->run("COMMIT");
}

int PartStore::format()
{
    const bool ours = m_connection->value("PRAGMA application_id").toInt() == applicationId;
    return ours ? m_connection->value("PRAGMA user_version").toInt() : 0;
}

void PartStore::beginReading()
{
    m_reading->identity = identify();
}

QJsonObject PartStore::readDescription(PartId part, const char* kind)
{
    QSqlQuery query =
        m_connection->run("SELECT checksum, CAST(description AS BLOB) FROM parts WHERE id = ? AND kind = ?",
                          {qint64(part), kind});
    return QJsonDocument::fromJson(checkedBytes(query)).object();
}

void PartStore::reserve(std::size_t count, std::size_t itemSize)
{
    const std::size_t most = m_reading->fileSize;
    if (count > most / itemSize || m_reading->reserved.fetch_add(count * itemSize) > most - count * itemSize)
        throw StoreFault("an array is larger than the file");
}

void PartStore::readArray(PartId part, const std::string& name, std::span<std::byte> bytes)
{
    QSqlQuery query =
        m_connection->run("SELECT checksum, bytes FROM arrays WHERE part = ? AND name = ? ORDER BY start",
                          {qint64(part), QString::fromStdString(name)});
    while (!bytes.empty()) {
        const QByteArray piece = checkedBytes(query);
        if (std::size_t(piece.size()) > bytes.size())
            throw StoreFault("an array has the wrong size");
        std::memcpy(bytes.data(), piece.constData(), std::size_t(piece.size()));
        bytes = bytes.subspan(std::size_t(piece.size()));
        m_job.report(Stage::Reading, m_reading->done += std::size_t(piece.size()), m_reading->fileSize);
    }
}

} // namespace leaven
