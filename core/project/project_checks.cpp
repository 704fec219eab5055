#include "core/project/project_checks.h"

#include "core/base/parallel.h"
#include "core/project/part_store.h"

#include <algorithm>
#include <atomic>
#include <cmath>

namespace leaven {
namespace {

void requireFit(bool condition, const std::string& what)
{
    if (!condition)
        throw StoreFault(what + " do not fit the rest");
}

/// On all threads, and without branches in runs of a fixed length, which compilers turn into SIMD.
template <typename T, typename Test>
bool holdsForAll(std::span<const T> values, const Test& test)
{
    constexpr std::size_t run = 256;
    std::atomic<bool> holds = true;
    forEachBlock(values.size() / run, 1024, {}, [&](const Block& block) {
        unsigned faults = 0;
        for (std::size_t index = block.begin; index < block.end; ++index) {
            for (const T& value : values.subspan(index * run).template first<run>())
                faults |= test(value) ? 0U : 1U;
        }
        if (faults != 0)
            holds = false;
    });
    return holds && std::ranges::all_of(values.last(values.size() % run), test);
}

bool holdsWeights(const Matrix& matrix, std::size_t rows, std::size_t columns)
{
    return matrix.rows() == rows && matrix.columns() == columns &&
           holdsForAll(matrix.values(),
                       [](float value) { return (int(value >= 0) & int(value <= 1.001F)) != 0; });
}

bool holdsWordVectors(const Matrix& matrix, std::size_t words)
{
    return matrix.empty() || (matrix.rows() == words &&
                              holdsForAll(matrix.values(), [](float value) { return std::isfinite(value); }));
}

void checkLoadedCorpus(const Corpus& corpus, std::size_t rows)
{
    const std::size_t words = corpus.vocabulary().size();
    requireFit(corpus.documents.size() == rows && corpus.exclusions.size() == rows &&
                   corpus.firstCopy.size() == rows,
               "the documents");
    requireFit(words > 0 && holdsForAll(Document(corpus.documents.values),
                                        [end = WordId(words)](WordId id) { return id < end; }),
               "the tokens");
    const std::size_t stems = corpus.cleaning.stems.size();
    requireFit(stems == words || stems == 0, "the stems");
    for (std::size_t row = 0; row < rows; ++row) {
        const Exclusion exclusion = corpus.exclusions[row];
        if (corpus.firstCopy[row] > row || exclusion > Exclusion::NonAnswer ||
            (exclusion == Exclusion::None) != (corpus.documents.length(row) > 0))
            requireFit(false, "the exclusions");
    }
}

} // namespace

void checkLoaded(const Table& table)
{
    requireFit(!table.columns.empty(), "the columns");
    for (const Column& column : table.columns)
        requireFit(column.cells.size() == table.rowCount(), "the columns");
}

void checkLoaded(const Run& run)
{
    requireFit(run.dataset && run.corpus && run.vectors && run.embedding && run.added, "the stages");
    const std::size_t rows = run.dataset->rowCount();
    const std::size_t words = run.corpus->vocabulary().size();
    const std::size_t topics = run.model.topicCount();
    checkLoadedCorpus(*run.corpus, rows);

    validate(run.settings);
    const ExpansionMethod& expansion = expansionMethod(run.settings.expansion.method);
    requireFit(topics > 0 && run.settings.model.topics == int(topics), "the topics");
    requireFit(holdsWordVectors(run.vectors->values, words) &&
                   holdsWordVectors(run.embedding->vectors, words),
               "the word vectors");
    requireFit(expansion.embed == nullptr || run.embedding->vectors.rows() == words,
               "the expansion's vectors");
    requireFit(run.added->size() == rows &&
                   holdsForAll(std::span(run.added->values),
                               [end = WordId(words)](const ScoredWord& added) { return added.word < end; }),
               "the added words");
    requireFit(holdsWeights(run.model.wordTopic, words, topics) && holdsWeights(run.weights, rows, topics),
               "the weights");
    requireFit(run.model.prior.size() == topics, "the priors");
    requireFit(expansion.documentsAreWords ? holdsWeights(run.wordWeights, words, topics)
                                           : run.wordWeights.empty(),
               "the words' weights");
}

void checkLoaded(const Topics& topics, const Run& run)
{
    const std::size_t rows = run.weights.rows();
    const auto count = TopicId(run.model.topicCount());
    requireFit(topics.list.size() == run.model.topicCount() && topics.mainTopics.size() == rows &&
                   std::ranges::all_of(topics.mainTopics,
                                       [=](TopicId topic) { return topic >= noTopic && topic < count; }),
               "the main topics");
    for (const Matrix* counts : {&topics.ownCounts, &topics.addedCounts})
        requireFit(counts->columns() == topics.list.size() && !counts->empty() &&
                       holdsWordVectors(*counts, run.model.wordTopic.rows()),
                   "the topics' counts");
    for (const Topic& topic : topics.list)
        requireFit(std::ranges::all_of(topic.typicalRows, [=](RowIndex row) { return row < rows; }),
                   "the typical texts");
}

void checkLoaded(const TopicEdits& edits, const Assessment& assessment, std::size_t topicCount)
{
    for (const auto& [first, edit] : edits) {
        // Following merges must end, at a topic that exists.
        TopicId topic = first;
        std::size_t steps = 0;
        do {
            requireFit(std::size_t(topic) < topicCount && steps++ <= topicCount, "the merges");
            topic = edits.contains(topic) ? edits.at(topic).mergedInto : noTopic;
        } while (topic != noTopic);
    }
    requireFit(!assessment.metrics || assessment.metrics->topics.size() == topicCount, "the measures");
    requireFit(!assessment.stability || assessment.stability->found.size() == topicCount,
               "the stability counts");
    requireFit(!assessment.verdict ||
                   unsigned(assessment.verdict->outcome) <= unsigned(Verdict::Outcome::NoClearChange),
               "the verdict's figures");
}

} // namespace leaven
