#include "core/expansion/rise_vectors.h"

#include "core/base/parallel.h"
#include "core/expansion/corpus_vectors.h"
#include "core/expansion/document_space.h"
#include "core/io/word_vectors.h"
#include "core/kernels/sparse.h"
#include "core/kernels/strongest.h"

#include <algorithm>
#include <cmath>

namespace leaven {
namespace {

/// How near a frequent word's ten external neighbours are to it in the learnt vectors, as a share of how near
/// its ten learnt neighbours are. It is about 0 for vectors that have nothing to do with the corpus.
double neighbourAgreement(const Matrix& learnt, const Matrix& external, const Job& job)
{
    const auto cosinesIn = [&](const Matrix& vectors) {
        const Matrix frequent = rowsOf(vectors, 0, std::min<std::size_t>(vectors.rows(), 1000));
        return kernels::multiply(frequent, {frequent, kernels::PackedMatrix::From::Transpose}, job);
    };
    Matrix inCorpus = cosinesIn(learnt);
    Matrix outside = cosinesIn(external);
    double reached = 0;
    double possible = 1e-9;
    std::array<ScoredWord, 10> nearest;
    for (std::size_t word = 0; word < inCorpus.rows(); ++word) {
        inCorpus[word][word] = outside[word][word] = 0;
        const std::span found =
            std::span(nearest).first(kernels::selectStrongest(outside[word], {}, nearest));
        for (const ScoredWord& other : found)
            reached += inCorpus[word][other.word];
        for (const ScoredWord& other : found.first(kernels::selectStrongest(inCorpus[word], {}, found)))
            possible += other.score;
    }
    return reached / possible;
}

/// Up to a half. A small corpus says little against the external vectors, and needs them most.
double trustedShare(double agreement, std::size_t tokens)
{
    constexpr double fullAgreement = 0.1;
    constexpr double priorTokens = 2000;
    const double believed =
        (agreement * double(tokens) + fullAgreement * priorTokens) / (double(tokens) + priorTokens);
    return believed < fullAgreement / 4 ? 0 : 0.5 * std::min(believed / fullAgreement, 1.0);
}

/// Adds to each vector the mean direction of the texts that hold its word. That settles which sense a word
/// has here, and for a word that is used everywhere the mean is near zero.
void addContexts(Matrix& vectors, const Documents& documents, const Job& job)
{
    constexpr double meanContextLength = 0.5;
    constexpr double priorTexts = 3;
    constexpr std::size_t sampleLimit = 100'000;
    const std::size_t stride = blockCount(documents.size(), sampleLimit);
    kernels::SparseRows wordsOf;
    for (std::size_t document = 0; document < documents.size(); document += stride) {
        for (const WordId word : documents[document])
            wordsOf.values.push_back({word, 1});
        wordsOf.endRow();
    }
    Matrix texts = kernels::multiply(wordsOf, vectors, job);
    centerVectors(texts, std::vector<float>(texts.rows(), 1));
    const kernels::SparseRows textsOf = kernels::transpose(wordsOf, vectors.rows());
    Matrix contexts = kernels::multiply(textsOf, texts, job);

    std::vector<double> factors(vectors.rows());
    double lengths = 1e-9;
    for (std::size_t word = 0; word < vectors.rows(); ++word) {
        factors[word] = 1 / (double(textsOf.length(word)) + priorTexts);
        lengths += factors[word] * std::sqrt(kernels::dot(contexts[word], contexts[word]));
    }
    for (std::size_t word = 0; word < vectors.rows(); ++word)
        kernels::addScaled(vectors[word], contexts[word],
                           float(meanContextLength * factors[word] * double(vectors.rows()) / lengths));
}

} // namespace

Embedding riseVectors(const Documents& documents, std::size_t vocabularySize, const WordVectors& external,
                      const Job& job)
{
    const auto trust = [&](const Matrix& learnt, const Matrix& outside) {
        return trustedShare(neighbourAgreement(learnt, outside, job), documents.values.size());
    };
    Embedding embedding = blendVectors(documents, vocabularySize, external, trust, job);
    addContexts(embedding.vectors, documents, job);
    return embedding;
}

ExpansionMethod riseExpansionMethod()
{
    return {
        .key = "auto",
        .name = "Rise",
        .goodFor = "Recommended. Adds words by what they mean in your texts, and trusts general vectors only "
                   "where your texts agree.",
        .citation = "Leaven's own; the learnt vectors follow Levy, Goldberg and Dagan (2015)",
        .vectors = VectorUse::Optional,
        .defaultScale = 3,
        .embed =
            [](const SpaceInput& input, const WordVectors& vectors) {
                return riseVectors(input.documents, input.vocabularySize, vectors, input.job);
            },
        .makeSpace = [](const SpaceInput&, const Embedding& embedding) -> std::unique_ptr<MetricSpace> {
            // Rare words bring no texts together, and leaving them out keeps the cost linear in the corpus.
            return std::make_unique<DocumentSpace>(embedding.vectors, DocumentSpace::OwnWords::Skip, 3072);
        },
    };
}

} // namespace leaven
