#pragma once

#include "core/kernels/sparse.h"

namespace leaven {

/// Which words share documents. A repeated word counts once in a document.
struct Cooccurrence {
    kernels::SparseRows pairs; ///< For each word, the other words in rising order, with the documents shared
    std::vector<float> documentCounts; ///< For each word, the documents that hold it
    std::size_t documents = 0;         ///< Those with a word
};

Cooccurrence countCooccurrence(const Documents& documents, std::size_t vocabularySize, const Job& job);

/// A document's distinct words in rising order.
std::vector<WordId> distinctWords(Document document);

} // namespace leaven
