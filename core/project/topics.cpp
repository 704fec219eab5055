#include "core/project/topics.h"

#include "core/base/parallel.h"
#include "core/expansion/cooccurrence.h"
#include "core/project/merges.h"
#include "core/project/restored_topics.h"
#include "core/project/topic_names.h"

#include <Eigen/Core>
#include <hwy/cache_control.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace leaven {
namespace {

constexpr std::size_t wordsOfTopic = 30;
constexpr std::size_t typicalRowsOfTopic = 10;
constexpr std::size_t rowsOfBlock = 4096;

/// A topic's rows lie far apart, so each is fetched some turns ahead.
template <typename T, typename Visit>
void visitScatteredRows(const Ragged<T>& all, std::span<const RowIndex> rows, const Visit& visit)
{
    constexpr std::size_t ahead = 8;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (index + 2 * ahead < rows.size()) {
            hwy::Prefetch(&all.offsets[rows[index + 2 * ahead]]);
            const std::span<const T> coming = all[rows[index + ahead]];
            for (const std::size_t place : {std::size_t{0}, coming.size() / 2, coming.size()})
                hwy::Prefetch(coming.data() + place);
        }
        visit(all[rows[index]]);
    }
}

/// The texts nearest to the topic's own word counts, less those that repeat a chosen one in other words'
/// order.
std::vector<RowIndex> typicalRows(const Corpus& corpus, const TopicTexts& texts,
                                  std::span<const float> mainWeights)
{
    struct Worth {
        float value = 0;
        RowIndex lastRow = ~RowIndex{0};
    };
    std::vector<Worth> worth(texts.counts.size());
    for (std::size_t word = 0; word < worth.size(); ++word)
        worth[word].value = texts.counts[word] / std::sqrt(std::max(texts.wordTotals[word], 1.0F));
    std::vector<std::pair<float, RowIndex>> ranked;
    for (std::size_t index = 0; index < texts.rows.size(); ++index) {
        const RowIndex row = texts.rows[index];
        float sum = 0;
        for (const WordId word : texts.documents[index])
            sum += std::exchange(worth[word].lastRow, row) == row ? 0 : worth[word].value;
        if (corpus.firstCopy[row] == row || ranked.empty())
            ranked.emplace_back(-mainWeights[row] * sum / std::sqrt(float(texts.documents.length(index)) + 3),
                                row);
    }
    const auto considered = std::min<std::size_t>(ranked.size(), 30 * typicalRowsOfTopic);
    std::ranges::partial_sort(ranked, ranked.begin() + std::ptrdiff_t(considered));

    std::vector<RowIndex> chosen;
    std::vector<std::vector<WordId>> chosenWords;
    for (std::size_t i = 0; i < considered && chosen.size() < typicalRowsOfTopic; ++i) {
        std::vector<WordId> words = distinctWords(corpus.documents[ranked[i].second]);
        const auto overlaps = [&](const std::vector<WordId>& other) {
            const auto shared = std::size_t(std::ranges::count_if(
                words, [&](WordId word) { return std::ranges::binary_search(other, word); }));
            return 3 * shared >= 2 * (words.size() + other.size() - shared);
        };
        if (std::ranges::none_of(chosenWords, overlaps)) {
            chosen.push_back(ranked[i].second);
            chosenWords.push_back(std::move(words));
        }
    }
    return chosen;
}

Ragged<RowIndex> rowsByTopic(std::span<const TopicId> mainTopics, std::size_t count)
{
    std::vector<std::vector<RowIndex>> lists(count);
    for (RowIndex row = 0; row < mainTopics.size(); ++row) {
        if (mainTopics[row] != noTopic)
            lists[std::size_t(mainTopics[row])].push_back(row);
    }
    Ragged<RowIndex> rowsOfTopic;
    rowsOfTopic.values.reserve(mainTopics.size());
    for (const auto& rows : lists)
        rowsOfTopic.append(rows);
    return rowsOfTopic;
}

void storeCounts(std::span<const float> counts, std::size_t topic, Matrix& ofAllTopics)
{
    for (std::size_t word = 0; word < counts.size(); ++word) {
        if (counts[word] > 0)
            ofAllTopics[word][topic] = counts[word];
    }
}

/// Fills in one topic's column of the counts, its name and its typical texts.
void describeTopic(const Run& run, std::span<const RowIndex> rows, std::span<const float> wordTotals,
                   std::span<const float> mainWeights, Topic& topic, Topics& topics)
{
    TopicTexts texts{.rows = rows, .wordTotals = wordTotals};
    visitScatteredRows(run.corpus->documents, rows, [&](Document words) { texts.documents.append(words); });
    const std::vector<std::uint32_t> own = countWords(texts.documents, wordTotals.size());
    std::vector<std::uint32_t> added(own.size());
    visitScatteredRows(*run.added, rows, [&](std::span<const ScoredWord> words) {
        for (const ScoredWord& word : words)
            ++added[word.word];
    });
    const std::vector<float> counts(own.begin(), own.end());
    texts.counts = counts;
    storeCounts(counts, std::size_t(topic.id), topics.ownCounts);
    storeCounts(std::vector<float>(added.begin(), added.end()), std::size_t(topic.id), topics.addedCounts);
    topic.automaticName = nameTopic(run.corpus->vocabulary(), texts);
    topic.typicalRows = typicalRows(*run.corpus, texts, mainWeights);
}

/// What follows from the counts and the main topics.
void summariseTopics(const Run& run, Topics& topics, const Job& job)
{
    for (const TopicId topic : topics.mainTopics) {
        if (topic != noTopic) {
            ++topics.list[std::size_t(topic)].rows;
            ++topics.usedRows;
        }
    }
    forEachBlock(topics.list.size(), 1, job, [&](const Block& block) {
        Topic& topic = topics.list[block.index];
        topic.id = TopicId(block.index);
        topic.share = double(topic.rows) / double(std::max<std::size_t>(topics.usedRows, 1));
        if (topic.mergedInto == noTopic)
            topic.words = relevantWords(run, topics, topic.id, 1, wordsOfTopic);
    });
}

/// The edits that are not merges.
void labelTopics(std::vector<Topic>& list, const TopicEdits& edits)
{
    for (Topic& topic : list) {
        const TopicEdit edit = edits.contains(topic.id) ? edits.at(topic.id) : TopicEdit();
        topic.name = edit.name.empty() ? topic.automaticName : edit.name;
        topic.note = edit.note;
        topic.junk = edit.junk;
    }
}

/// Also gives each row's largest weight, which would be costly to fetch again.
Placement placeRows(const SharedMatrix& weights, const TopicEdits& edits, std::vector<float>& mainWeights,
                    const Job& job)
{
    const std::vector<std::size_t> targets = mergeTargets(weights.columns(), edits);
    Placement placement{mergesNothing(targets) ? weights : SharedMatrix(mergedWeights(weights, targets, job)),
                        std::vector<TopicId>(weights.rows())};
    mainWeights.resize(weights.rows());
    forEachBlock(weights.rows(), rowsOfBlock, job, [&](const Block& block) {
        for (std::size_t row = block.begin; row < block.end; ++row) {
            const std::span ofRow = placement.weights[row];
            const float largest = mainWeights[row] =
                Eigen::Map<const Eigen::ArrayXf>(ofRow.data(), std::ssize(ofRow)).maxCoeff();
            placement.mainTopics[row] =
                largest > 0 ? TopicId(std::find(ofRow.begin(), ofRow.end(), largest) - ofRow.begin())
                            : noTopic;
        }
    });
    return placement;
}

} // namespace

Placement makePlacement(const SharedMatrix& weights, const TopicEdits& edits, const Job& job)
{
    std::vector<float> mainWeights;
    return placeRows(weights, edits, mainWeights, job);
}

Topics describeTopics(const Run& run, const TopicEdits& edits, const Job& job)
{
    const std::size_t count = run.model.topicCount();
    const std::size_t words = run.model.wordTopic.rows();
    const std::vector<std::size_t> targets = mergeTargets(count, edits);
    std::vector<float> mainWeights;
    Topics topics{placeRows(run.weights, edits, mainWeights, job)};
    Ragged<RowIndex> rowsOfTopic;
    std::vector<float> wordTotals;
    const std::function<void()> preparations[] = {
        [&] { topics.wordTopic = mergedWordTopic(run, targets); },
        [&] { rowsOfTopic = rowsByTopic(topics.mainTopics, count); },
        [&] { topics.ownCounts = Matrix(words, count); }, [&] { topics.addedCounts = Matrix(words, count); },
        [&] { std::ranges::copy(countWords(run.corpus->documents, words), std::back_inserter(wordTotals)); }};
    forEachBlock(std::size(preparations), 1, job, [&](const Block& block) { preparations[block.index](); });

    topics.list.resize(count);
    forEachBlock(count, 1, job, [&](const Block& block) {
        Topic& topic = topics.list[block.index];
        topic.id = TopicId(block.index);
        if (targets[block.index] == block.index) {
            describeTopic(run, rowsOfTopic[block.index], wordTotals, mainWeights, topic, topics);
        } else {
            topic.mergedInto = TopicId(targets[block.index]);
            topic.automaticName = run.topics ? run.topics->list[block.index].name : "";
        }
    });
    summariseTopics(run, topics, job);
    labelTopics(topics.list, edits);
    return topics;
}

void restoreTopics(Topics& stored, const Run& run, const Job& job)
{
    stored.weights = run.weights;
    stored.wordTopic = run.model.wordTopic;
    summariseTopics(run, stored, job);
    labelTopics(stored.list, {});
}

std::shared_ptr<const Topics> editedTopics(const Run& run, const TopicEdits& edits, const Topics* known,
                                           const Job& job)
{
    if (edits.empty())
        return run.topics;
    const auto targetOf = [](const Topic& topic) {
        return std::size_t(topic.mergedInto == noTopic ? topic.id : topic.mergedInto);
    };
    const std::vector<std::size_t> targets = mergeTargets(run.model.topicCount(), edits);
    for (const Topics* alike : {run.topics.get(), known}) {
        if (alike != nullptr && std::ranges::equal(alike->list, targets, {}, targetOf)) {
            const auto topics = std::make_shared<Topics>(*alike);
            labelTopics(topics->list, edits);
            return topics;
        }
    }
    return std::make_shared<const Topics>(describeTopics(run, edits, job));
}

std::vector<TopicWord> relevantWords(const Run& run, const Topics& topics, TopicId topic, double lambda,
                                     std::size_t count)
{
    const auto column = std::size_t(topic);
    std::vector<ScoredWord> ranked(topics.wordTopic.rows());
    for (WordId word = 0; word < ranked.size(); ++word) {
        ranked[word] = {word, topics.wordTopic[word][column]};
        if (lambda < 1) {
            // lambda log p + (1 − lambda) log(p / overall) ranks as p / overall^(1 − lambda) does.
            double overall = 1e-12;
            for (const Topic& other : topics.list)
                overall += other.share * topics.wordTopic[word][std::size_t(other.id)];
            const bool occurs = topics.ownCounts[word][column] + topics.addedCounts[word][column] > 0;
            ranked[word].score = occurs ? float(ranked[word].score / std::pow(overall, 1 - lambda)) : 0;
        }
    }
    count = std::min(count, ranked.size());
    std::ranges::partial_sort(ranked, ranked.begin() + std::ptrdiff_t(count), stronger);

    const double scale = effectiveScale(run.settings.expansion);
    std::vector<TopicWord> words;
    for (const ScoredWord& entry : std::span(ranked).first(count)) {
        TopicWord word{entry.word, topics.wordTopic[entry.word][column], topics.ownCounts[entry.word][column],
                       topics.addedCounts[entry.word][column]};
        // An ordinary word is added about S − 1 times for each occurrence.
        word.mostlyAdded = word.addedCount > 5 * scale * word.ownCount &&
                           word.ownCount < 0.01F * float(topics.list[column].rows) + 1;
        words.push_back(word);
    }
    return words;
}

} // namespace leaven
