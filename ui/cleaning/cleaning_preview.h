#pragma once

#include "core/io/dataset.h"
#include "core/text/corpus.h"

#include <map>

namespace leaven {

/// A dataset as one choice of rules cleans it, with everything counted that the dialog shows.
struct CleaningPreview {
    std::shared_ptr<const Dataset> dataset;
    Corpus corpus;
    std::vector<std::uint32_t> wordCounts;
    std::vector<bool> nonAnswers;
    std::map<Exclusion, std::size_t> rowsByExclusion;
    std::size_t duplicateRows = 0;
    std::size_t nonAnswerRows = 0;
};

CleaningPreview previewCleaning(std::shared_ptr<const Dataset> dataset, const CleaningSettings& settings,
                                const Job& job);

/// The order is that of the dialog's list.
enum class RowKind { All, Excluded, Duplicates, NonAnswers };

struct CleaningFilter {
    RowKind kind = RowKind::All;
    std::string word;       ///< Only rows with this word, if it is in the vocabulary
    std::string wordSearch; ///< Only words that contain this
};

struct FilteredCleaning {
    std::vector<RowIndex> rows;
    std::vector<WordId> words;
};

FilteredCleaning filterCleaning(const CleaningPreview& preview, const CleaningFilter& filter, const Job& job);

} // namespace leaven
