#pragma once

#include "core/base/documents.h"
#include "core/base/job.h"
#include "core/base/matrix.h"

namespace leaven {

struct HiddenWord {
    RowIndex row = 0;
    WordId word = 0;
};

/// A corpus with some words taken out, to be predicted by a model that never saw them.
struct HeldOut {
    std::size_t vocabularySize = 0;
    Documents documents; ///< What is left, a document for each row
    /// The first row of each group with the same words: copies are scored and counted once.
    std::vector<RowIndex> distinctRows;
    std::vector<HiddenWord> words;
};

/// The same for documents with the same words, in any order and any number of times.
std::uint64_t fingerprint(Document document);

/// The first row with each fingerprint, without empty rows.
std::vector<RowIndex> distinctRows(const Documents& documents);

/// Each round of one seed hides words in other documents.
constexpr int hidingRounds = 3;

/// Hides one word in 30% of the documents that have another. The word goes wherever it occurs in the
/// document and in its copies, since any that stayed would give it away.
HeldOut hideWords(const Documents& documents, std::size_t vocabularySize, std::uint64_t seed, int round = 0);

/// How much better than the corpus's word frequencies the topics predict each hidden word, in nats.
/// `weights` come from a fit to heldOut.documents. The topics' words are counted anew from those documents,
/// so added words cannot raise the score.
std::vector<double> predictionGains(const HeldOut& heldOut, const Matrix& weights, const Job& job = {});

} // namespace leaven
