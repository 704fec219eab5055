#include "core/evaluation/word_lists.h"

#include "core/project/topics.h"
#include "core/text/vocabulary.h"

#include <algorithm>
#include <unordered_set>

namespace leaven {

std::vector<WordList> leadingWords(const Topics& topics, const Vocabulary& vocabulary, std::size_t count)
{
    std::vector<WordList> lists;
    for (const Topic& topic : topics.list) {
        WordList& list = lists.emplace_back();
        for (const TopicWord& word : std::span(topic.words).first(std::min(count, topic.words.size())))
            list.push_back(vocabulary[word.word]);
    }
    return lists;
}

double diversity(std::span<const WordList> topics)
{
    std::unordered_set<std::string_view> distinct;
    std::size_t total = 0;
    for (const WordList& topic : topics) {
        distinct.insert(topic.begin(), topic.end());
        total += topic.size();
    }
    return total > 0 ? double(distinct.size()) / double(total) : 0;
}

double purity(std::span<const WordList> topics, std::span<const WordList> standard)
{
    std::unordered_map<std::string_view, std::vector<std::size_t>> holders;
    for (std::size_t index = 0; index < standard.size(); ++index) {
        for (const std::string& word : standard[index])
            holders[word].push_back(index);
    }
    std::size_t shared = 0;
    std::size_t total = 0;
    for (const WordList& topic : topics) {
        std::vector<std::size_t> overlaps(standard.size());
        std::size_t best = 0;
        for (const std::string& word : topic) {
            for (const std::size_t holder : holders[word])
                best = std::max(best, ++overlaps[holder]);
        }
        shared += best;
        total += topic.size();
    }
    return total > 0 ? double(shared) / double(total) : 0;
}

} // namespace leaven
