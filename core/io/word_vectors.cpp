#include "core/io/word_vectors.h"

#include "core/base/stopwatch.h"
#include "core/io/vector_matching.h"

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
    static const std::filesystem::path path = programFolder() / "../share/leaven/glove-en-100d.vectors";
    if (!QFileInfo(path).exists())
        return {};
    WordVectors vectors = readWordVectors(path, corpus, job);
    vectors.name = "GloVe (English, bundled)";
    return vectors;
}

} // namespace leaven
