#pragma once

#include <string>
#include <string_view>

namespace leaven {

/// What a file that Leaven cannot use seems to be.
struct FileKind {
    std::string name;   ///< Such as "a PDF"; empty when nothing is recognised
    std::string remedy; ///< How to get texts out of it
};

/// Goes by the signature at the start of the bytes.
FileKind foreignKind(std::string_view bytes);

/// Whether the first lines are each a word and a long row of fractions, or a binary word2vec file's.
bool looksLikeVectors(std::string_view bytes);

/// Whether the bytes start with control characters that text does not hold.
bool looksBinary(std::string_view bytes);

} // namespace leaven
