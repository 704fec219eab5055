#pragma once

#include "core/text/corpus.h"

// What cleaning tells the user.
namespace leaven {

/// Copies and non-answers bend topics towards themselves once they are more than a few rows in a hundred.
void noteRepeats(Corpus& corpus, const Strings& texts, const std::vector<bool>& nonAnswers);

/// Throws the Error that says why no word is left.
[[noreturn]] void refuseEmptyCorpus(const Corpus& corpus);

} // namespace leaven
