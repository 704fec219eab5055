#pragma once

#include "core/base/documents.h"
#include "core/base/job.h"
#include "core/io/table.h"
#include "core/text/cleaning_settings.h"

namespace leaven {

/// Numbers strings in the order that they are first seen.
class WordIndex {
public:
    WordId add(std::string_view word);
    std::optional<WordId> find(std::string_view word) const;

    std::size_t size() const { return m_words.size(); }
    std::string_view operator[](WordId id) const { return m_words[id]; }

private:
    static constexpr WordId vacant = ~WordId{0};

    struct Slot {
        /// With the length, it tells a word of up to eight bytes without a look at its text.
        std::uint64_t print = 0;
        std::uint32_t length = 0;
        WordId id = vacant;
    };

    static Slot slotFor(std::string_view word);
    std::size_t home(const Slot& slot) const;
    std::size_t placeOf(const Slot& wanted, std::string_view word) const;

    // Open addressing over flat arrays: a million words are freed at once when a job is stopped.
    Strings m_words;
    std::vector<Slot> m_slots = std::vector<Slot>(64);
};

/// Every token of every text, before any is filtered. The numbering depends on how threads shared the work,
/// so nothing may be ordered by it.
struct TokenStream {
    WordIndex types;
    Documents rows;
};

TokenStream tokenize(const Strings& texts, const CleaningSettings& settings, const Job& job = {});

/// For each row, the first with the same tokens. A row without tokens is its own.
std::vector<RowIndex> firstCopies(const TokenStream& stream, const Job& job = {});

} // namespace leaven
