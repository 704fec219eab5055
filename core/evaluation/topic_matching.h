#pragma once

#include "core/evaluation/word_lists.h"
#include "core/project/run.h"

namespace leaven {

struct TopicMatch {
    TopicId left = noTopic; ///< Either side is noTopic where the other topic is left over
    TopicId right = noTopic;
    double similarity = 0;

    bool operator==(const TopicMatch&) const = default;
};

/// Pairs rows with columns one to one, the most similar first (Bicalho 2017, section 4.3). Those that are
/// left over, or have nothing in common, come last.
std::vector<TopicMatch> matchGreedily(const Matrix& similarities);

/// The cosine of each left topic with each right one, from matrices with a row a word.
/// The vocabularies may differ: words are matched by their spelling.
Matrix topicCosines(const Matrix& left, const Vocabulary& leftWords, const Matrix& right,
                    const Vocabulary& rightWords, const Job& job = {});

struct TopicComparison : TopicMatch {
    WordList leftWords; ///< The ten leading words
    WordList rightWords;
    WordList lost;   ///< Among the left's leading words and not the right's
    WordList gained; ///< The reverse
    std::size_t rowsStayed = 0;
    std::vector<RowIndex> rowsMoved; ///< In only one of the two topics
};

struct RunComparison {
    std::vector<TopicComparison> pairs; ///< Without topics that were merged away
    double leftPurity = 0;              ///< Of the left run's 20 leading words, with the right as standard
    double rightPurity = 0;
    /// Whether the runs have the same texts. Without that, no rows are compared.
    bool sameTexts = false;
    std::size_t rowsCompared = 0; ///< Those that have a topic in both runs
    std::size_t rowsMoved = 0;
};

/// Sets two runs side by side. Each comes with its topics as users see them, edits included.
RunComparison compareRuns(const Run& left, const Topics& leftTopics, const Run& right,
                          const Topics& rightTopics, const Job& job = {});

} // namespace leaven
