#pragma once

#include "core/io/vector_file.h"
#include "core/io/word_vectors.h"

namespace leaven {

/// Gives each word of the corpus its vector. Failing its own spelling, a word takes that of the first word
/// that folds to it ("Paris" serves "paris"), a tag that of its name, and a phrase the mean of its two
/// words'.
WordVectors matchVectors(VectorFile& file, const Corpus& corpus);

} // namespace leaven
