#include "core/project/topics.h"

#include "core/base/parallel.h"
#include "core/expansion/cooccurrence.h"
#include "core/project/run.h"
#include "core/project/topic_names.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace leaven {
namespace {

constexpr std::size_t wordsOfTopic = 30;
constexpr std::size_t typicalRowsOfTopic = 10;

/// The topic that each one ends up in. A chain that loops or leaves the range merges nothing.
std::vector<std::size_t> mergeTargets(std::size_t count, const TopicEdits& edits)
{
    std::vector<std::size_t> targets(count);
    for (std::size_t topic = 0; topic < count; ++topic) {
        targets[topic] = topic;
        auto current = TopicId(topic);
        for (std::size_t step = 0; step < count && std::size_t(current) < count; ++step) {
            const auto edit = edits.find(current);
            if (edit == edits.end() || edit->second.mergedInto == noTopic) {
                targets[topic] = std::size_t(current);
                break;
            }
            current = edit->second.mergedInto;
        }
    }
    return targets;
}

/// A merged topic's words are its parts', in proportion to their weight in the texts.
Matrix mergedWordTopic(const Run& run, std::span<const std::size_t> targets)
{
    Matrix wordTopic = run.model.wordTopic;
    if (std::ranges::all_of(
            targets, [topic = std::size_t{0}](std::size_t target) mutable { return target == topic++; }))
        return wordTopic;
    std::vector<double> masses(targets.size(), 1e-9);
    for (std::size_t row = 0; row < run.weights.rows(); ++row) {
        for (std::size_t topic = 0; topic < targets.size(); ++topic)
            masses[topic] += run.weights[row][topic];
    }
    std::vector<double> merged(targets.size());
    for (std::size_t topic = 0; topic < targets.size(); ++topic)
        merged[targets[topic]] += masses[topic];
    for (std::size_t word = 0; word < wordTopic.rows(); ++word) {
        std::ranges::fill(wordTopic[word], 0);
        for (std::size_t topic = 0; topic < targets.size(); ++topic)
            wordTopic[word][targets[topic]] +=
                float(run.model.wordTopic[word][topic] * (masses[topic] / merged[targets[topic]]));
    }
    return wordTopic;
}

/// The texts nearest to the topic's own word counts, less those that repeat a chosen one in other words'
/// order.
std::vector<RowIndex> typicalRows(const Corpus& corpus, const Topics& topics, std::size_t topic,
                                  std::span<const RowIndex> rows)
{
    std::vector<float> worth(topics.ownCounts.rows());
    for (std::size_t word = 0; word < worth.size(); ++word) {
        const auto counts = topics.ownCounts[word];
        if (counts[topic] > 0)
            worth[word] = counts[topic] / std::sqrt(std::accumulate(counts.begin(), counts.end(), 0.0F));
    }
    std::vector<std::pair<float, RowIndex>> ranked;
    std::vector<RowIndex> lastRow(worth.size(), ~RowIndex{0});
    for (const RowIndex row : rows) {
        float sum = 0;
        for (const WordId word : corpus.documents[row])
            sum += std::exchange(lastRow[word], row) == row ? 0 : worth[word];
        if (corpus.firstCopy[row] == row || ranked.empty())
            ranked.emplace_back(
                -topics.weights[row][topic] * sum / std::sqrt(float(corpus.documents.length(row)) + 3), row);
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

void countTopicWords(const Run& run, const Ragged<RowIndex>& rowsOfTopic, Topics& topics, const Job& job)
{
    const std::size_t words = topics.wordTopic.rows();
    topics.ownCounts = topics.addedCounts = Matrix(words, rowsOfTopic.size());
    forEachBlock(rowsOfTopic.size(), 1, job, [&](const Block& block) {
        std::vector<std::uint32_t> own(words);
        std::vector<std::uint32_t> added(words);
        for (const RowIndex row : rowsOfTopic[block.index]) {
            for (const WordId word : run.corpus->documents[row])
                ++own[word];
            for (const ScoredWord& word : (*run.added)[row])
                ++added[word.word];
        }
        for (std::size_t word = 0; word < words; ++word) {
            topics.ownCounts[word][block.index] = float(own[word]);
            topics.addedCounts[word][block.index] = float(added[word]);
        }
    });
}

} // namespace

Placement makePlacement(Matrix weights, const TopicEdits& edits)
{
    const std::vector<std::size_t> targets = mergeTargets(weights.columns(), edits);
    Placement placement{std::move(weights), {}};
    for (std::size_t row = 0; row < placement.weights.rows(); ++row) {
        const std::span ofRow = placement.weights[row];
        for (std::size_t topic = 0; topic < targets.size(); ++topic) {
            if (targets[topic] != topic)
                ofRow[targets[topic]] += std::exchange(ofRow[topic], 0);
        }
        const auto largest = std::ranges::max_element(ofRow);
        placement.mainTopics.push_back(*largest > 0 ? TopicId(largest - ofRow.begin()) : noTopic);
    }
    return placement;
}

Topics describeTopics(const Run& run, const TopicEdits& edits, const Job& job)
{
    const std::size_t count = run.model.topicCount();
    const std::vector<std::size_t> targets = mergeTargets(count, edits);
    Topics topics{makePlacement(run.weights, edits)};
    topics.wordTopic = mergedWordTopic(run, targets);

    std::vector<std::vector<RowIndex>> lists(count);
    for (RowIndex row = 0; row < topics.mainTopics.size(); ++row) {
        if (topics.mainTopics[row] != noTopic)
            lists[std::size_t(topics.mainTopics[row])].push_back(row);
    }
    Ragged<RowIndex> rowsOfTopic;
    for (const auto& rows : lists)
        rowsOfTopic.append(rows);
    topics.usedRows = rowsOfTopic.values.size();
    countTopicWords(run, rowsOfTopic, topics, job);

    topics.list.resize(count);
    forEachBlock(count, 1, job, [&](const Block& block) {
        const auto id = TopicId(block.index);
        const std::span<const RowIndex> rows = rowsOfTopic[block.index];
        const TopicEdit edit = edits.contains(id) ? edits.at(id) : TopicEdit();
        Topic& topic = topics.list[block.index];
        topic = {.id = id, .name = edit.name, .rows = rows.size(), .note = edit.note, .junk = edit.junk};
        topic.share = double(rows.size()) / double(std::max<std::size_t>(topics.usedRows, 1));
        if (targets[block.index] != block.index) {
            topic.mergedInto = TopicId(targets[block.index]);
            if (topic.name.empty() && run.topics)
                topic.name = run.topics->list[block.index].name;
            return;
        }
        if (topic.name.empty())
            topic.name = nameTopic(*run.corpus, topics, id, rows);
        topic.words = relevantWords(run, topics, id, 1, wordsOfTopic);
        topic.typicalRows = typicalRows(*run.corpus, topics, block.index, rows);
    });
    return topics;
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
