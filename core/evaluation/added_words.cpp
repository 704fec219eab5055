#include "core/evaluation/added_words.h"

#include <algorithm>
#include <unordered_map>

namespace leaven {

namespace {

using AddedTally = std::unordered_map<WordId, std::size_t>;

std::vector<WordCount> mostFrequent(const AddedTally& tally, std::size_t count)
{
    std::vector<WordCount> words;
    words.reserve(tally.size());
    for (const auto& [word, times] : tally)
        words.push_back({word, times});
    std::vector<WordCount> leading(std::min(count, words.size()));
    std::ranges::partial_sort_copy(words, leading, [](const WordCount& a, const WordCount& b) {
        return a.count != b.count ? a.count > b.count : a.word < b.word;
    });
    return leading;
}

} // namespace

MostAdded mostAddedWords(const AddedWords& added, const Categories& labels, std::size_t count)
{
    AddedTally overall;
    std::vector<AddedTally> byLabel(labels.names.size());
    for (std::size_t row = 0; row < added.size(); ++row) {
        const std::int32_t label = labels.empty() ? -1 : labels.ofRow[row];
        for (const ScoredWord& word : added[row]) {
            ++overall[word.word];
            if (label >= 0)
                ++byLabel[std::size_t(label)][word.word];
        }
    }
    MostAdded most{mostFrequent(overall, count)};
    for (const AddedTally& tally : byLabel)
        most.byLabel.push_back(mostFrequent(tally, count));
    return most;
}

} // namespace leaven
