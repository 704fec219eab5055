#include "core/evaluation/topic_matching.h"

#include "core/kernels/dense.h"

#include <algorithm>

namespace leaven {

namespace {

/// A row a topic, of length 1.
Matrix unitTopics(const Matrix& wordTopic)
{
    Matrix topics(wordTopic.columns(), wordTopic.rows());
    for (std::size_t word = 0; word < wordTopic.rows(); ++word) {
        for (std::size_t topic = 0; topic < topics.rows(); ++topic)
            topics[topic][word] = wordTopic[word][topic];
    }
    for (std::size_t topic = 0; topic < topics.rows(); ++topic)
        kernels::normalize(topics[topic]);
    return topics;
}

WordList wordsOnlyIn(const WordList& words, const WordList& others)
{
    WordList only = words;
    std::erase_if(only, [&](const std::string& word) { return std::ranges::count(others, word) > 0; });
    return only;
}

bool isShown(const Topics& topics, TopicId topic)
{
    return topic != noTopic && topics.list[std::size_t(topic)].mergedInto == noTopic;
}

void compareRows(const Topics& left, const Topics& right, RunComparison& comparison)
{
    std::vector<TopicComparison*> ofLeft(left.list.size());
    std::vector<TopicComparison*> ofRight(right.list.size());
    for (TopicComparison& pair : comparison.pairs) {
        if (pair.left != noTopic)
            ofLeft[std::size_t(pair.left)] = &pair;
        if (pair.right != noTopic)
            ofRight[std::size_t(pair.right)] = &pair;
    }
    for (RowIndex row = 0; row < left.mainTopics.size(); ++row) {
        if (!isShown(left, left.mainTopics[row]) || !isShown(right, right.mainTopics[row]))
            continue;
        TopicComparison* from = ofLeft[std::size_t(left.mainTopics[row])];
        TopicComparison* to = ofRight[std::size_t(right.mainTopics[row])];
        ++comparison.rowsCompared;
        if (from == to) {
            ++from->rowsStayed;
            continue;
        }
        ++comparison.rowsMoved;
        from->rowsMoved.push_back(row);
        to->rowsMoved.push_back(row);
    }
}

} // namespace

std::vector<TopicMatch> matchGreedily(const Matrix& similarities)
{
    std::vector<TopicMatch> candidates;
    for (std::size_t row = 0; row < similarities.rows(); ++row) {
        for (std::size_t column = 0; column < similarities.columns(); ++column) {
            if (similarities[row][column] > 0)
                candidates.push_back({TopicId(row), TopicId(column), similarities[row][column]});
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &TopicMatch::similarity);
    std::vector<bool> leftTaken(similarities.rows());
    std::vector<bool> rightTaken(similarities.columns());
    std::vector<TopicMatch> matches;
    for (const TopicMatch& match : candidates) {
        if (leftTaken[std::size_t(match.left)] || rightTaken[std::size_t(match.right)])
            continue;
        leftTaken[std::size_t(match.left)] = true;
        rightTaken[std::size_t(match.right)] = true;
        matches.push_back(match);
    }
    for (std::size_t row = 0; row < leftTaken.size(); ++row) {
        if (!leftTaken[row])
            matches.push_back({TopicId(row), noTopic});
    }
    for (std::size_t column = 0; column < rightTaken.size(); ++column) {
        if (!rightTaken[column])
            matches.push_back({noTopic, TopicId(column)});
    }
    return matches;
}

Matrix topicCosines(const Matrix& left, const Vocabulary& leftWords, const Matrix& right,
                    const Vocabulary& rightWords, const Job& job)
{
    const Matrix rightTopics = unitTopics(right);
    Matrix aligned(left.rows(), right.columns());
    for (WordId word = 0; word < leftWords.size(); ++word) {
        if (const auto same = rightWords.find(leftWords[word])) {
            for (std::size_t topic = 0; topic < aligned.columns(); ++topic)
                aligned[word][topic] = rightTopics[topic][*same];
        }
    }
    return kernels::multiply(unitTopics(left), {aligned, kernels::PackedMatrix::From::Itself}, job);
}

RunComparison compareRuns(const Run& left, const Topics& leftTopics, const Run& right,
                          const Topics& rightTopics, const Job& job)
{
    const Vocabulary& leftVocabulary = left.corpus->vocabulary();
    const Vocabulary& rightVocabulary = right.corpus->vocabulary();
    const std::vector<WordList> leftLists = leadingWords(leftTopics, leftVocabulary, coherenceWords);
    const std::vector<WordList> rightLists = leadingWords(rightTopics, rightVocabulary, coherenceWords);

    RunComparison comparison;
    for (const TopicMatch& match : matchGreedily(topicCosines(leftTopics.wordTopic, leftVocabulary,
                                                              rightTopics.wordTopic, rightVocabulary, job))) {
        if (!isShown(leftTopics, match.left) && !isShown(rightTopics, match.right))
            continue;
        TopicComparison pair{match};
        if (match.left != noTopic)
            pair.leftWords = leftLists[std::size_t(match.left)];
        if (match.right != noTopic)
            pair.rightWords = rightLists[std::size_t(match.right)];
        pair.lost = wordsOnlyIn(pair.leftWords, pair.rightWords);
        pair.gained = wordsOnlyIn(pair.rightWords, pair.leftWords);
        comparison.pairs.push_back(std::move(pair));
    }

    const std::vector<WordList> leftLonger = leadingWords(leftTopics, leftVocabulary, longDocumentWords);
    const std::vector<WordList> rightLonger = leadingWords(rightTopics, rightVocabulary, longDocumentWords);
    comparison.leftPurity = purity(leftLonger, rightLonger);
    comparison.rightPurity = purity(rightLonger, leftLonger);
    comparison.sameTexts = left.dataset == right.dataset || left.dataset->texts == right.dataset->texts;
    if (comparison.sameTexts)
        compareRows(leftTopics, rightTopics, comparison);
    return comparison;
}

} // namespace leaven
