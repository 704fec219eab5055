#pragma once

#include "core/base/job.h"
#include "core/io/table.h"
#include "core/text/cleaning_settings.h"
#include "core/text/vocabulary.h"

namespace leaven {

/// Why a row has no tokens. Project files store these numbers.
enum class Exclusion : std::uint8_t {
    None,
    Blank,
    NoWords,
    OnlyStopWords,
    OnlyRareWords,
    UnknownWords,
    NonAnswer
};

/// The reason in users' words; empty for None.
const char* exclusionReason(Exclusion exclusion);

/// Texts as tokens, a document for each input row.
struct CleanedTexts {
    Documents documents; ///< Empty exactly where a row is excluded
    std::vector<Exclusion> exclusions;
};

/// What cleaning learnt from a corpus: all that it takes to clean a new text the same way.
struct Cleaning {
    CleaningSettings settings; ///< With everything that was worked out filled in
    Vocabulary vocabulary;
    std::vector<std::string> stopWords; ///< The whole list in force
    std::vector<std::string> phrases;   ///< Every phrase that is joined
    std::vector<std::string> stems;     ///< With stemming, the stem of each vocabulary word
};

struct Corpus : CleanedTexts {
    Cleaning cleaning;
    /// For each row, the first row with the same text: itself, unless it is a copy.
    std::vector<RowIndex> firstCopy;
    std::vector<std::string> notes; ///< What the user should know: many duplicates, non-answers
    double seconds = 0;

    const Vocabulary& vocabulary() const { return cleaning.vocabulary; }

    /// Whether models and expansions learn from the row.
    bool isLearnt(std::size_t row) const
    {
        return documents.length(row) > 0 && (!cleaning.settings.countDuplicatesOnce || firstCopy[row] == row);
    }
};

/// Learns the vocabulary and cleans the texts. Throws Error if no text has a word left.
Corpus buildCorpus(const Strings& texts, const CleaningSettings& settings, const Job& job = {});

/// Cleans new texts. For the corpus's own texts, it gives the corpus's documents.
CleanedTexts cleanTexts(const Strings& texts, const Cleaning& cleaning, const Job& job = {});

/// A typed word as the vocabulary would hold it (case, accents, stem), if it does.
std::optional<WordId> findWord(std::string_view typed, const Cleaning& cleaning);

/// A text's hashtags, case-folded, without the sign.
std::vector<std::string> hashtagsOf(std::string_view text);

} // namespace leaven
