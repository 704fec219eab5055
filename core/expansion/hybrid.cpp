#include "core/expansion/hybrid.h"

#include "core/expansion/cofe.h"
#include "core/expansion/drex.h"

namespace leaven {
namespace {

/// lambda × DREx's cosine + (1 − lambda) × the mean Jaccard index of the pair's words.
class HybridSpace final : public MetricSpace {
public:
    HybridSpace(const SpaceInput& input, const Embedding& embedding)
        : m_drex(embedding.vectors, false), m_jaccard(jaccardSimilarities(input)),
          m_lambda(float(input.settings.hybridLambda))
    {
    }

    void appendComponents(Document document, Documents& components) const override
    {
        m_drex.appendComponents(document, components);
    }

    void compare(const Documents& components, const Visit& visit, const Job& job) const override
    {
        const auto addJaccard = [&](std::size_t component, std::span<float> scores, float factor) {
            kernels::addScaled(scores, scores, m_lambda * factor - 1);
            const float share = (1 - m_lambda) / float(components.length(component));
            for (const WordId word : components[component]) {
                for (const ScoredWord& other : m_jaccard[word])
                    scores[other.word] += share * other.score;
            }
            visit(component, scores, 1);
        };
        m_drex.compare(components, addJaccard, job);
    }

private:
    DrexSpace m_drex;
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
