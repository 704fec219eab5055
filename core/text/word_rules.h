#pragma once

#include "core/text/cleaning_settings.h"
#include "core/text/token_stream.h"

#include <memory>

struct sb_stemmer;

namespace leaven {

/// Decides what becomes of each distinct token, by the rules that depend on the language. For one thread at a
/// time.
class WordRules {
public:
    /// The settings have their language and minimum length filled in.
    WordRules(const CleaningSettings& settings, const std::vector<std::string>& stopWords);

    /// The token as users will see it; empty if it is stopped or too short.
    std::string wordOf(std::string_view token);

    /// What the forms of a word have in common: its stem, or without stemming the word itself.
    std::string keyOf(std::string_view word);

    bool isStopped(std::string_view word) const { return m_stopWords.find(word).has_value(); }
    bool canStem() const { return m_stemmer != nullptr; }

private:
    bool isLongEnough(std::string_view word) const;

    CleaningSettings m_settings;
    WordIndex m_stopWords;
    std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> m_stemmer;
    WordIndex m_stoppedKeys; ///< With stemming, a user's stop word takes its other forms with it
};

} // namespace leaven
