#include "core/expansion/blend.h"

#include "core/expansion/corpus_vectors.h"
#include "core/expansion/document_space.h"
#include "core/io/word_vectors.h"

#include <algorithm>

namespace leaven {
namespace {

Embedding blendVectors(const SpaceInput& input, const WordVectors& vectors)
{
    const Job& job = input.job;
    const Cooccurrence counts = countCooccurrence(input.documents, input.vocabularySize, job);
    Matrix learnt = learnVectors(counts, 100, job);
    centerVectors(learnt, counts.documentCounts);
    if (!suitsCorpus(vectors))
        return {std::move(learnt), 0};

    Matrix external = vectors.values;
    centerVectors(external, counts.documentCounts);
    Matrix joined(learnt.rows(), learnt.columns() + external.columns());
    for (std::size_t word = 0; word < joined.rows(); ++word) {
        std::ranges::copy(external[word], std::ranges::copy(learnt[word], joined[word].begin()).out);
        kernels::normalize(joined[word]);
    }
    return {std::move(joined), 0.5};
}

} // namespace

bool suitsCorpus(const WordVectors& vectors)
{
    return vectors.coverage >= 0.7;
}

ExpansionMethod blendMethod()
{
    return {
        .key = "blend",
        .name = "Blend",
        .goodFor = "Adds a whole text's neighbours in vectors learnt from your texts, joined to general ones. Works in any language.",
        .citation = "Leaven's own; the learnt vectors follow Levy, Goldberg and Dagan (2015)",
        .vectors = VectorUse::Optional,
        .defaultScale = publishedScale,
        .embed = blendVectors,
        .makeSpace = [](const SpaceInput&, const Embedding& embedding) -> std::unique_ptr<MetricSpace> {
            return std::make_unique<DocumentSpace>(embedding.vectors, true);
        },
    };
}

} // namespace leaven
