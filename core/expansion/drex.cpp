#include "core/expansion/drex.h"

#include "core/io/word_vectors.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace leaven {

void DrexSpace::appendComponents(Document document, Documents& components) const
{
    std::size_t known = 0;
    WordId previous = 0;
    for (const WordId word : document) {
        if (!m_search.hasVector(word))
            continue;
        if (known++ > 0)
            components.append(std::array{previous, word});
        previous = word;
    }
    if (known == 1)
        components.append({&previous, 1});
}

void DrexSpace::compare(const Documents& components, std::span<const std::size_t> wanted, const Visit& visit,
                        const Job& job) const
{
    const auto score = [&](std::size_t pair, const PairCosines& cosines) {
        thread_local std::vector<WordId> words;
        thread_local std::vector<float> scores;
        cosines.findLeading(wanted[pair], words);
        cosines.writeExact(words, scores);
        visit(pair, words, scores);
    };
    m_search.forEach(components, score, job);
}

void DrexSpace::weighEdges(std::span<ScoredWord> edges) const
{
    if (!m_angular)
        return;
    for (ScoredWord& edge : edges)
        edge.score = 1 - std::acos(std::min(edge.score, 1.0F)) / std::numbers::pi_v<float>;
}

Embedding unitVectors(const SpaceInput& /*input*/, const WordVectors& vectors)
{
    Embedding embedding{vectors.values, 1};
    for (std::size_t word = 0; word < embedding.vectors.rows(); ++word)
        kernels::normalize(embedding.vectors[word]);
    return embedding;
}

ExpansionMethod drexMethod()
{
    return {
        .key = "drex",
        .name = "DREx",
        .goodFor = "Adds each word pair's neighbours in the word vectors. Good for everyday language, bad "
                   "for jargon.",
        .citation =
            "Bicalho (2017), A general framework to expand short text for topic modeling, section 3.3",
        .vectors = VectorUse::Required,
        .defaultScale = publishedScale,
        .embed = unitVectors,
        .makeSpace = [](const SpaceInput& input, const Embedding& embedding) -> std::unique_ptr<MetricSpace> {
            return std::make_unique<DrexSpace>(PairSearch(embedding.vectors), input.settings.angular);
        },
    };
}

} // namespace leaven
