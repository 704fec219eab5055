#include "core/evaluation/check_sample.h"

#include "core/base/random.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace leaven {
namespace {

/// In the file's order (selection sampling: Knuth, algorithm S).
std::vector<RowIndex> drawUsedRows(const Run& run, std::size_t count)
{
    Random random(run.settings.model.seed, count);
    std::vector<RowIndex> rows;
    std::size_t left = run.topics->usedRows;
    for (RowIndex row = 0; rows.size() < count; ++row) {
        if (run.topics->mainTopics[row] != noTopic && random.below(left--) < count - rows.size())
            rows.push_back(row);
    }
    return rows;
}

/// An empty list stands for a column that was not chosen, and stays empty.
template <typename T>
std::vector<T> takeRows(const std::vector<T>& all, std::span<const RowIndex> rows)
{
    std::vector<T> taken;
    for (const RowIndex row : rows.first(all.empty() ? 0 : rows.size()))
        taken.push_back(all[row]);
    return taken;
}

template <typename T>
Ragged<T> takeRows(const Ragged<T>& all, std::span<const RowIndex> rows)
{
    Ragged<T> taken;
    for (const RowIndex row : rows)
        taken.append(all[row]);
    return taken;
}

Dataset takeRows(const Dataset& all, std::span<const RowIndex> rows)
{
    Dataset taken{.name = all.name,
                  .input = all.input,
                  .texts = {takeRows(all.texts.bytes, rows)},
                  .labels = {all.labels.names, takeRows(all.labels.ofRow, rows)},
                  .groups = {all.groups.names, takeRows(all.groups.ofRow, rows)},
                  .dates = takeRows(all.dates, rows)};
    for (const Column& column : all.table.columns)
        taken.table.columns.push_back({column.name, {takeRows(column.cells.bytes, rows)}});
    return taken;
}

Corpus takeRows(const Corpus& all, std::span<const RowIndex> rows)
{
    Corpus taken{{takeRows(all.documents, rows), takeRows(all.exclusions, rows)}, all.cleaning};
    std::unordered_map<RowIndex, RowIndex> firstTaken;
    for (RowIndex index = 0; index < rows.size(); ++index)
        taken.firstCopy.push_back(firstTaken.try_emplace(all.firstCopy[rows[index]], index).first->second);
    return taken;
}

/// Keeps as many of the most frequent words as cleaning the sample alone would: a fit's cost grows with the
/// vocabulary too.
void dropRareWords(Corpus& corpus)
{
    Cleaning& cleaning = corpus.cleaning;
    const auto isFrequent = [&](std::uint32_t count) {
        return std::cmp_greater_equal(count, cleaning.settings.minCount.value_or(1));
    };
    const auto kept = std::size_t(
        std::ranges::count_if(countWords(corpus.documents, cleaning.vocabulary.size()), isFrequent));
    // With few words there is nothing to gain, and most of them could be lost.
    if (constexpr std::size_t few = 2000; kept < few)
        return;
    std::vector<std::string> words = cleaning.vocabulary.words();
    words.resize(kept);
    cleaning.vocabulary = Vocabulary(std::move(words));
    cleaning.stems.resize(std::min(cleaning.stems.size(), kept));
    Documents documents;
    for (std::size_t row = 0; row < corpus.documents.size(); ++row) {
        std::ranges::copy_if(corpus.documents[row], std::back_inserter(documents.values),
                             [=](WordId word) { return word < kept; });
        documents.endRow();
        if (documents.length(row) == 0)
            corpus.exclusions[row] = Exclusion::OnlyRareWords;
    }
    corpus.documents = std::move(documents);
}

Matrix firstRows(const Matrix& all, std::size_t count)
{
    Matrix first(std::min(count, all.rows()), all.columns());
    std::copy_n(all.data(), first.values().size(), first.data());
    return first;
}

} // namespace

CheckSample::CheckSample(const Run& run, std::size_t mostRows) : m_whole(run)
{
    if (run.topics->usedRows <= mostRows)
        return;
    const std::vector<RowIndex> rows = drawUsedRows(run, mostRows);
    const auto corpus = std::make_shared<Corpus>(takeRows(*run.corpus, rows));
    dropRareWords(*corpus);
    const auto vectors = std::make_shared<WordVectors>(*run.vectors);
    vectors->values = firstRows(vectors->values, corpus->vocabulary().size());
    const auto topics = std::make_shared<Topics>();
    topics->mainTopics = takeRows(run.topics->mainTopics, rows);
    topics->list = run.topics->list;
    topics->usedRows = rows.size();
    topics->wordTopic = firstRows(run.topics->wordTopic, corpus->vocabulary().size());
    m_sample = Run{.settings = run.settings,
                   .dataset = std::make_shared<const Dataset>(takeRows(*run.dataset, rows)),
                   .corpus = corpus,
                   .vectors = vectors,
                   .sweeps = run.sweeps,
                   .stoppedEarly = run.stoppedEarly,
                   .topics = topics};
}

} // namespace leaven
