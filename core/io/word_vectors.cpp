#include "core/io/word_vectors.h"

#include "core/base/stopwatch.h"
#include "core/io/bundled_files.h"
#include "core/io/vector_matching.h"

namespace leaven {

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
    const auto path = bundledFile(Bundled::Vectors);
    if (!path)
        return {};
    WordVectors vectors = readWordVectors(*path, corpus, job);
    vectors.name = "GloVe (English, bundled)";
    return vectors;
}

} // namespace leaven
