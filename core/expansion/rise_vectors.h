#pragma once

#include "core/expansion/expansion_methods.h"

namespace leaven {

/// The word vectors of the default method: learnt from the corpus, joined to the external ones as far as the
/// corpus bears them out, and drawn towards the texts that each word is used in.
Embedding riseVectors(const Documents& documents, std::size_t vocabularySize, const WordVectors& external,
                      const Job& job);

ExpansionMethod riseExpansionMethod();

} // namespace leaven
