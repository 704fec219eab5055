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

    Document own(std::size_t document) const { return documents[document].first(ownLengths[document]); }
    std::span<const float> weightsOf(std::size_t document) const
    {
        return {weights.data() + documents.offsets[document], documents.length(document)};
    }

    /// The listed documents.
    TrainingSet subset(std::span<const std::size_t> chosen) const
    {
        TrainingSet set{vocabularySize};
        for (const std::size_t document : chosen) {
            set.documents.append(documents[document]);
            set.ownLengths.push_back(ownLengths[document]);
            set.weights.insert(set.weights.end(), weightsOf(document).begin(), weightsOf(document).end());
        }
        return set;
    }

    /// Documents with no added words, one a row.
    static TrainingSet unexpanded(Documents documents, std::size_t vocabularySize)
    {
        TrainingSet set{vocabularySize, std::move(documents)};
        set.weights.assign(set.documents.values.size(), 1);
        for (std::size_t index = 0; index < set.documents.size(); ++index)
            set.ownLengths.push_back(std::uint32_t(set.documents.length(index)));
        return set;
    }
};

} // namespace leaven
