#pragma once

#include "core/expansion/expander.h"
#include "core/io/dataset.h"
#include "core/text/corpus.h"

#include <QStringList>

namespace leaven {

/// The texts that a lesson shows: all of a small corpus, or an even spread of a large one. They are in the
/// order of their themes, which are the values of the label column.
struct Excerpt {
    static constexpr std::size_t maxTexts = 400;
    static constexpr std::size_t maxOwnWords = 20;

    std::shared_ptr<const Corpus> corpus;
    std::vector<RowIndex> rows;
    QStringList texts;
    QStringList themes;
    std::vector<std::int32_t> themeOf; ///< For each text, an index into themes, or -1
    Documents own;
    Documents expanded; ///< Own words, then added ones
    std::size_t learntRows = 0;
    bool hasCutTexts = false;

    std::size_t size() const { return rows.size(); }
    std::size_t vocabularySize() const { return corpus->vocabulary().size(); }
    bool addsWords() const { return expanded.values.size() > own.values.size(); }
    QString word(WordId id) const;
    /// What was left out, in a sentence or two; empty if nothing was.
    QString limits() const;
};

/// With no expander, nothing is added.
Excerpt makeExcerpt(const Dataset& dataset, std::shared_ptr<const Corpus> corpus, const Expander* expander,
                    double scale, const Job& job = {});

/// The rows that are learnt from.
std::vector<RowIndex> learntRowsOf(const Corpus& corpus);

/// At most `most` of the values, evenly spaced.
template <typename Value>
std::vector<Value> evenSpread(const std::vector<Value>& values, std::size_t most)
{
    std::vector<Value> spread(std::min(values.size(), most));
    for (std::size_t index = 0; index < spread.size(); ++index)
        spread[index] = values[index * values.size() / spread.size()];
    return spread;
}

} // namespace leaven
