#pragma once

#include "core/base/job.h"
#include "core/evaluation/word_lists.h"
#include "core/text/vocabulary.h"

#include <limits>

namespace leaven {

/// Counts how often the words of some topics occur, alone and with the other words of their topic.
/// Its memory depends on the topics and not on the text, which is added a batch at a time.
class PairCounts {
public:
    /// A window slides over a document one token at a time. A shorter document is a single window.
    static constexpr std::size_t windowLength = 10;
    /// Stands for a token that is in no topic: it only takes up room in a window.
    static constexpr WordId otherWord = std::numeric_limits<WordId>::max();

    struct Count {
        std::uint64_t windows = 0;
        std::uint64_t documents = 0;
    };

    explicit PairCounts(std::span<const WordList> topics);

    /// The distinct words of the topics. The documents and the queries use their ids.
    const Vocabulary& words() const { return m_words; }

    void add(const Documents& documents, const Job& job);

    Count total() const { return m_counts.back(); }
    /// The words must be in one topic. The count of a word with itself is that of the word.
    Count together(WordId first, WordId second) const;

private:
    class Tally;

    Vocabulary m_words;
    Documents m_partners;        ///< For each word, itself and the later words that share a topic with it
    std::vector<Count> m_counts; ///< One for each of m_partners.values, then the total
};

} // namespace leaven
