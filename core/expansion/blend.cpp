#include "core/expansion/blend.h"

#include "core/expansion/corpus_vectors.h"
#include "core/expansion/document_space.h"

namespace leaven {

ExpansionMethod blendMethod()
{
    return {
        .key = "blend",
        .name = "Blend",
        .goodFor = "Adds a whole text's neighbours in vectors learnt from your texts, joined to general "
                   "ones. Works in any language.",
        .citation = "Leaven's own; the learnt vectors follow Levy, Goldberg and Dagan (2015)",
        .vectors = VectorUse::Optional,
        .defaultScale = publishedScale,
        .embed =
            [](const SpaceInput& input, const WordVectors& vectors) {
                const auto half = [](const Matrix&, const Matrix&) { return 0.5; };
                return blendVectors(input.documents, input.vocabularySize, vectors, half, input.job);
            },
        .makeSpace = [](const SpaceInput&, const Embedding& embedding) -> std::unique_ptr<MetricSpace> {
            return std::make_unique<DocumentSpace>(embedding.vectors, DocumentSpace::OwnWords::Repeat,
                                                   embedding.vectors.rows());
        },
    };
}

} // namespace leaven
