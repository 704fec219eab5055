#include "core/expansion/hybrid.h"

#include "core/expansion/cofe.h"
#include "core/expansion/drex.h"
#include "core/kernels/strongest.h"

#include <algorithm>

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
            thread_local Candidates candidates;
            gather(components[pair], cosines, wanted[pair], candidates);
            const std::span words = keepContenders(cosines, wanted[pair], candidates);
            cosines.writeExact(words, candidates.scores);
            for (std::size_t i = 0; i < words.size(); ++i)
                candidates.scores[i] = mix(candidates.scores[i], candidates.jaccard[words[i]]);
            visit(pair, words, candidates.scores);
        };
        search().forEach(components, score, job);
    }

private:
    struct Candidates {
        std::vector<WordId> words;
        std::vector<float> jaccard; ///< For every word of the vocabulary; zero but for `words`
        std::vector<WordId> contenders;
        std::vector<float> scores;
        std::vector<ScoredWord> best;
    };

    float mix(float cosine, float jaccard) const { return m_lambda * cosine + (1 - m_lambda) * jaccard; }

    /// No other word can be among the nearest than those that lead by cosine, or share a text with the pair.
    void gather(Document pair, const PairCosines& cosines, std::size_t wanted, Candidates& candidates) const
    {
        for (const WordId word : candidates.words)
            candidates.jaccard[word] = 0;
        candidates.words.clear();
        candidates.jaccard.resize(m_jaccard.size());
        candidates.words.resize(m_jaccard.length(pair.front()) + m_jaccard.length(pair.back()));
        std::size_t count = 0;
        for (const WordId word : pair) {
            for (const ScoredWord& other : m_jaccard[word]) {
                candidates.words[count] = other.word;
                count += candidates.jaccard[other.word] == 0 ? 1 : 0;
                candidates.jaccard[other.word] += other.score / float(pair.size());
            }
        }
        candidates.words.resize(count);
        cosines.findLeading(wanted, candidates.contenders);
        std::ranges::copy_if(candidates.contenders, std::back_inserter(candidates.words),
                             [&](WordId word) { return candidates.jaccard[word] == 0; });
    }

    /// Those whose rough score is close enough to the wanted-th best.
    std::span<const WordId> keepContenders(const PairCosines& cosines, std::size_t wanted, Candidates& candidates) const
    {
        const std::span words = candidates.words;
        candidates.scores.resize(words.size());
        std::ranges::transform(words, candidates.scores.begin(),
                               [&](WordId word) { return mix(cosines.rough(word), candidates.jaccard[word]); });
        candidates.best.resize(wanted);
        const bool enough = wanted > 0 && kernels::selectStrongest(candidates.scores, words, candidates.best) == wanted;
        const float floor = (enough ? candidates.best.back().score : 0) - 2 * m_lambda * cosines.tolerance();
        candidates.contenders.clear();
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (candidates.scores[i] >= floor)
                candidates.contenders.push_back(words[i]);
        }
        return candidates.contenders;
    }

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
