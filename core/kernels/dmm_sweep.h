#pragma once

#include "core/base/documents.h"
#include "core/base/matrix.h"
#include "core/base/random.h"

namespace leaven::kernels {

/// The state of a mixture of unigrams. Rows over topics have padded(topicCount) values.
struct Mixture {
    const Documents& documents;
    std::size_t topicCount = 0;
    float alpha = 0;
    float beta = 0;
    std::vector<float> repeats;  ///< For each token, how often its word came earlier in the document
    std::vector<TopicId> topics; ///< For each document
    Matrix wordCounts;
    AlignedVector<std::int32_t> tokenCounts;
    AlignedVector<std::int32_t> documentCounts;
    float power = 1; ///< The odds are raised to it

    /// Adds a document to the counts of its topic, or with a change of −1 takes it out.
    void count(std::size_t document, int change)
    {
        const auto topic = std::size_t(topics[document]);
        for (const WordId word : documents[document])
            wordCounts[word][topic] += float(change);
        tokenCounts[topic] += change * std::int32_t(documents.length(document));
        documentCounts[topic] += change;
    }
};

/// Redraws the topics of the documents from `begin` to `end`, in turn (Yin and Wang 2014, equation 4).
void sampleDocuments(Mixture& mixture, std::size_t begin, std::size_t end, Random& random);

} // namespace leaven::kernels
