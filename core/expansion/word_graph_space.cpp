#include "core/expansion/word_graph_space.h"

#include "core/base/parallel.h"

namespace leaven {

void WordGraphSpace::appendComponents(Document document, Documents& components) const
{
    for (const WordId word : distinctWords(document))
        components.append({&word, 1});
}

void WordGraphSpace::compare(const Documents& components, const Visit& visit, const Job& job) const
{
    forEachBlock(components.size(), 32, job, [&](const Block& block) {
        AlignedVector<float> scores;
        for (std::size_t component = block.begin; component < block.end; ++component) {
            scores.assign(m_similarities.size(), 0);
            for (const ScoredWord& other : m_similarities[components[component].front()])
                scores[other.word] = other.score;
            visit(component, scores, 1);
        }
    });
}

} // namespace leaven
