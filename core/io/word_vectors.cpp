#include "core/io/word_vectors.h"

#include "core/base/stopwatch.h"
#include "core/io/vector_matching.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace leaven {

namespace {

std::filesystem::path programFolder()
{
    if (QCoreApplication::instance())
        return QFileInfo(QCoreApplication::applicationDirPath()).filesystemAbsoluteFilePath();
    // Qt knows the program's path only once there is an application object; a benchmark has none.
    std::error_code unavailable;
    return std::filesystem::read_symlink("/proc/self/exe", unavailable).parent_path();
}

} // namespace

WordVectors readWordVectors(const std::filesystem::path& path, const Corpus& corpus, const Job& job)
{
    const Stopwatch stopwatch;
    VectorFile file({path}, job);
    WordVectors vectors = matchVectors(file, corpus);
    vectors.seconds = stopwatch.seconds();
    return vectors;
}

WordVectors bundledWordVectors(const Corpus& corpus, const Job& job)
{
    const std::filesystem::path path = programFolder() / "../share/leaven/glove-en-100d.vectors";
    if (!QFileInfo(path).exists())
        return {};
    WordVectors vectors = readWordVectors(path, corpus, job);
    vectors.name = "GloVe (English, bundled)";
    return vectors;
}

} // namespace leaven
