#include "core/expansion/word_graph_space.h"

#include "core/base/parallel.h"

namespace leaven {

void WordGraphSpace::appendComponents(Document document, Documents& components) const
{
    for (const WordId word : distinctWords(document))
        components.append({&word, 1});
}

void WordGraphSpace::compare(const Documents& components, std::span<const std::size_t> /*wanted*/,
                             const Visit& visit, const Job& job) const
{
    forEachBlock(components.size(), 32, job, [&](const Block& block) {
        std::vector<WordId> words;
        std::vector<float> scores;
        for (std::size_t component = block.begin; component < block.end; ++component) {
            words.clear();
            scores.clear();
            for (const ScoredWord& other : m_similarities[components[component].front()]) {
                words.push_back(other.word);
                scores.push_back(other.score);
            }
            visit(component, words, scores);
        }
    });
}

} // namespace leaven
