#pragma once

#include "core/base/documents.h"
#include "core/base/job.h"

namespace leaven {

struct WordLink {
    WordId word = 0;
    std::uint32_t count = 0;

    bool operator==(const WordLink&) const = default;
};

/// A row a word: the words that it occurs near, and how often.
using WordNetwork = Ragged<WordLink>;

/// BTM's biterms: each pair of tokens less than `window` apart, once, in the row of its rarer word.
WordNetwork countBiterms(const Documents& documents, std::size_t vocabularySize, std::size_t window,
                         const Job& job = {});

/// WNTM's network: each pair of different words, in the rows of both, once for every position of a sliding
/// window that covers them. A document shorter than the window is one position.
WordNetwork countWindowPairs(const Documents& documents, std::size_t vocabularySize, std::size_t window,
                             const Job& job = {});

} // namespace leaven
