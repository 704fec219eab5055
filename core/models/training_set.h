#pragma once

#include "core/base/documents.h"

namespace leaven {

/// What a model is given, to learn from or to place. A document's own tokens come first, then its added ones.
struct TrainingSet {
    std::size_t vocabularySize = 0;
    Documents documents;
    std::vector<std::uint32_t> ownLengths; ///< For each document
    /// For each token: 1 if it is the document's own, else its mean similarity to the document's
    /// components, up to 1. Samplers run as published ignore it; NMF and Leaven's own model weigh by it.
    std::vector<float> weights;
    /// For each input row, a document that holds it, or -1.
    std::vector<std::int32_t> documentOfRow;

    Document own(std::size_t document) const { return documents[document].first(ownLengths[document]); }
    std::span<const float> weightsOf(std::size_t document) const
    {
        return {weights.data() + documents.offsets[document], documents.length(document)};
    }

    /// Documents with no added words, one a row.
    static TrainingSet unexpanded(Documents documents, std::size_t vocabularySize)
    {
        TrainingSet set{vocabularySize, std::move(documents)};
        set.weights.assign(set.documents.values.size(), 1);
        for (std::size_t index = 0; index < set.documents.size(); ++index) {
            set.ownLengths.push_back(std::uint32_t(set.documents.length(index)));
            set.documentOfRow.push_back(std::int32_t(index));
        }
        return set;
    }
};

} // namespace leaven
