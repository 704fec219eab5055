#pragma once

#include "core/base/documents.h"
#include "core/base/matrix.h"
#include "core/base/random.h"

#include <functional>

namespace leaven::kernels {

/// A mixture of unigrams, but for its counts.
struct Mixture {
    const Documents& documents;
    std::size_t topicCount = 0;
    float alpha = 0;
    float beta = 0;
    std::vector<float> repeats;  ///< For each token, how often its word came earlier in the document
    std::vector<TopicId> topics; ///< For each document
    float power = 1;             ///< The odds are raised to it
};

/// Rows over topics have padded(topicCount) values.
struct MixtureCounts {
    Matrix words;
    AlignedVector<std::int32_t> tokens;
    AlignedVector<std::int32_t> documents;

    /// Adds a document to a topic, or with a change of −1 takes it out.
    void add(Document document, TopicId topic, int change)
    {
        for (const WordId word : document)
            words[word][std::size_t(topic)] += float(change);
        tokens[std::size_t(topic)] += change * std::int32_t(document.size());
        documents[std::size_t(topic)] += change;
    }
};

struct DocumentMove {
    std::size_t document = 0;
    TopicId from = 0;
    TopicId to = 0;
};

/// Draws a topic for each document from `begin` to `end` in turn (Yin and Wang 2014, equation 4), and reports
/// those that move. The draws are exact if each move is counted at once.
void sampleDocuments(const Mixture& mixture, const MixtureCounts& counts, std::size_t begin, std::size_t end,
                     Random& random, const std::function<void(const DocumentMove&)>& onMove);

} // namespace leaven::kernels
