#include "core/project/project_checks.h"

#include "core/project/part_store.h"

#include <algorithm>
#include <cmath>

namespace leaven {
namespace {

void requireFit(bool condition, const std::string& what)
{
    if (!condition)
        throw StoreFault(what + " do not fit the rest");
}

bool isFiniteMatrix(const Matrix& matrix)
{
    return std::ranges::all_of(matrix.values(), [](float value) { return std::isfinite(value); });
}

bool holdsWeights(const Matrix& matrix, std::size_t rows, std::size_t columns)
{
    return matrix.rows() == rows && matrix.columns() == columns &&
           std::ranges::all_of(matrix.values(), [](float value) { return value >= 0 && value <= 1.001F; });
}

bool holdsWordVectors(const Matrix& matrix, std::size_t words)
{
    return matrix.empty() || (matrix.rows() == words && isFiniteMatrix(matrix));
}

void checkLoadedCorpus(const Corpus& corpus, std::size_t rows)
{
    const std::size_t words = corpus.vocabulary().size();
    requireFit(corpus.documents.size() == rows && corpus.exclusions.size() == rows &&
                   corpus.firstCopy.size() == rows,
               "the documents");
    requireFit(words > 0 &&
                   std::ranges::all_of(corpus.documents.values, [=](WordId id) { return id < words; }),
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
    requireFit(
        run.added->size() == rows &&
            std::ranges::all_of(run.added->values, [=](ScoredWord added) { return added.word < words; }),
        "the added words");
    requireFit(holdsWeights(run.model.wordTopic, words, topics) && holdsWeights(run.weights, rows, topics),
               "the weights");
    requireFit(run.model.prior.size() == topics, "the priors");
    requireFit(expansion.documentsAreWords ? holdsWeights(run.wordWeights, words, topics)
                                           : run.wordWeights.empty(),
               "the words' weights");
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
