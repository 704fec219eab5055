#include "ui/explore/word_graph.h"

#include "ui/widgets/text.h"

#include <algorithm>
#include <map>

namespace leaven {
namespace {

constexpr std::size_t maxGraphComponents = 30;
constexpr std::size_t maxGraphWords = 100;
constexpr std::size_t runnersUp = 3;

std::vector<ScoredWord> strongestLeftOut(const ExpansionGraph& graph)
{
    std::map<WordId, float> sums;
    for (const ScoredWord& edge : graph.edges.values)
        sums[edge.word] += edge.score;
    for (const ScoredWord& word : graph.added)
        sums.erase(word.word);
    std::vector<ScoredWord> words;
    words.reserve(sums.size());
    for (const auto& [word, sum] : sums)
        words.push_back({word, sum});
    std::ranges::sort(words, stronger);
    words.resize(std::min(words.size(), runnersUp));
    return words;
}

} // namespace

WordGraph makeWordGraph(const ExpansionGraph& graph, const Vocabulary& vocabulary)
{
    WordGraph shown;
    std::map<WordId, int> places;
    const auto addCandidates = [&](std::span<const ScoredWord> words, bool added) {
        for (const ScoredWord& word : words.first(std::min(words.size(), maxGraphWords))) {
            places[word.word] = int(shown.candidates.size());
            shown.candidates.push_back({fromUtf8(vocabulary[word.word]), word.score, added});
        }
    };
    addCandidates(graph.added, true);
    if (graph.added.size() <= maxGraphWords)
        addCandidates(strongestLeftOut(graph), false);

    for (std::size_t component = 0; component < graph.components.size(); ++component) {
        QStringList words;
        for (const WordId word : graph.components[component])
            words.append(fromUtf8(vocabulary[word]));
        const QString label = words.join(" + ");
        if (shown.components.contains(label) || std::size_t(shown.components.size()) == maxGraphComponents)
            continue;
        for (const ScoredWord& edge : graph.edges[component])
            if (const auto place = places.find(edge.word); place != places.end())
                shown.edges.push_back({int(shown.components.size()), place->second, edge.score});
        shown.components.append(label);
    }
    return shown;
}

} // namespace leaven
