#include "core/io/bundled_files.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace leaven {
namespace {

std::filesystem::path programFolder()
{
    // Qt tells the program's path only while there is an application object, and a benchmark may have none.
    int argumentCount = 0;
    std::optional<QCoreApplication> application;
    if (!QCoreApplication::instance())
        application.emplace(argumentCount, nullptr);
    return QFileInfo(QCoreApplication::applicationDirPath()).filesystemAbsoluteFilePath();
}

} // namespace

std::optional<std::filesystem::path> bundledFile(Bundled file)
{
    static const std::filesystem::path folder = programFolder() / "../share/leaven";
    const std::filesystem::path path =
        folder / (file == Bundled::Vectors ? "glove-en-100d.vectors" : "state-of-the-union.jsonl");
    return QFileInfo(path).exists() ? std::optional(path) : std::nullopt;
}

} // namespace leaven
