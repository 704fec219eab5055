#pragma once

#include "core/io/table.h"
#include "core/text/cleaning_settings.h"
#include "core/text/unicode.h"

namespace leaven {

/// Splits texts into case-folded tokens, by the rules for URLs, mentions, hashtags, emoji and numbers.
/// Nothing here depends on the language or on the rest of the corpus. For one thread at a time.
class Tokenizer {
public:
    /// Both give the same tokens; the second exists to test that.
    enum class Breaks { FastForAscii, AlwaysIcu };

    explicit Tokenizer(const CleaningSettings& settings, Breaks breaks = Breaks::FastForAscii);

    /// The tokens, until the next call.
    const Strings& split(std::string_view text);

private:
    void addChunk(std::string_view chunk);
    std::size_t addAddress(std::string_view text);
    std::size_t addTag(std::string_view text);
    std::size_t addRun(std::string_view text);
    void addAsciiWords(std::string_view run);
    void addWord(std::string_view word);
    void addDottedWord(std::string_view word);

    CleaningSettings m_settings;
    Breaks m_breaks;
    WordSplitter m_words;
    std::string m_folded;
    Strings m_tokens;
};

} // namespace leaven
