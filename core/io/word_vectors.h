#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"
#include "core/text/corpus.h"

#include <filesystem>

namespace leaven {

/// External vectors for the words of one vocabulary.
struct WordVectors {
    std::string name; ///< The file's name without its folder, or the bundled vectors' name; empty for none
    Matrix values; ///< A row a word, as in the file; all zeros for a word without a vector. Empty for none.
    std::size_t knownWords = 0;
    double coverage = 0; ///< The share of the corpus's tokens that have a vector
    std::size_t wordsInFile = 0;
    std::size_t unusableWords = 0; ///< Corpus words whose vector is zero or not finite
    double seconds = 0;
};

/// Reads GloVe, word2vec (text or binary) or fastText .vec, also inside .gz or .zip.
WordVectors readWordVectors(const std::filesystem::path& path, const Corpus& corpus, const Job& job = {});

/// The English GloVe vectors that come with Leaven; none if this build lacks them.
WordVectors bundledWordVectors(const Corpus& corpus, const Job& job = {});

} // namespace leaven
