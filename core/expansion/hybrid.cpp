#include "core/expansion/hybrid.h"

#include "core/expansion/cofe.h"
#include "core/expansion/drex.h"
#include "core/kernels/strongest.h"

namespace leaven {
namespace {

/// lambda × DREx's cosine + (1 − lambda) × the mean Jaccard index of the pair's words.
class HybridSpace final : public DrexSpace {
public:
    HybridSpace(const SpaceInput& input, const Embedding& embedding)
        : DrexSpace(PairSearch(embedding.vectors), false), m_jaccard(jaccardSimilarities(input)),
          m_lambda(float(input.settings.hybridLambda))
    {
    }

    void compare(const Documents& components, std::span<const std::size_t> wanted, const Visit& visit,
                 const Job& job) const override
    {
        const auto score = [&](std::size_t pair, const PairCosines& cosines) {
            thread_local std::vector<float> rough;
            thread_local std::vector<WordId> words;
            thread_local std::vector<float> scores;
            cosines.writeRough(m_lambda, rough);
            const float share = (1 - m_lambda) / float(components.length(pair));
            for (const WordId word : components[pair]) {
                for (const ScoredWord& other : m_jaccard[word])
                    rough[other.word] += share * other.score;
            }
            const auto contenders =
                kernels::findContenders(rough, wanted[pair], 2 * m_lambda * cosines.tolerance());
            words.assign(contenders.begin(), contenders.end());
            cosines.writeExact(words, scores);
            for (std::size_t i = 0; i < words.size(); ++i)
                scores[i] = rough[words[i]] - cosines.rough(m_lambda, words[i]) + m_lambda * scores[i];
            visit(pair, words, scores);
        };
        search().forEach(components, score, job);
    }

private:
    kernels::SparseRows m_jaccard;
    float m_lambda;
};

} // namespace

ExpansionMethod hybridMethod()
{
    return {
        .key = "hybrid",
        .name = "Hybrid",
        .goodFor = "Mixes DREx's general neighbours with CoFE's specific ones.",
        .citation = "Bicalho (2017), A general framework to expand short text for topic modeling, chapter 5",
        .vectors = VectorUse::Required,
        .defaultScale = publishedScale,
        .embed = unitVectors,
        .makeSpace = [](const SpaceInput& input, const Embedding& embedding) -> std::unique_ptr<MetricSpace> {
            return std::make_unique<HybridSpace>(input, embedding);
        },
    };
}

} // namespace leaven
