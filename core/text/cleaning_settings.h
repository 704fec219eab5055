#pragma once

#include <optional>
#include <string>
#include <vector>

namespace leaven {

/// For a mention or hashtag, AsWord takes off the sign. For a URL, it keeps the site's name.
enum class TokenRule { Drop, Keep, AsWord };

/// How texts become tokens. Empty values are worked out from the texts.
struct CleaningSettings {
    bool pretokenized = false; ///< Split on spaces and filter nothing
    std::string language;      ///< An ISO 639-1 code
    bool builtInStopWords = true;
    std::vector<std::string> stopWords; ///< The user's own, beside or instead of the built-in list
    std::optional<int> minCount;
    std::optional<int> minLength;
    double maxDocumentShare = 1; ///< Words in a larger share of the texts are dropped
    TokenRule urls = TokenRule::Drop;
    TokenRule mentions = TokenRule::AsWord;
    TokenRule hashtags = TokenRule::AsWord;
    bool keepEmoji = false;
    bool keepNumbers = false;
    bool phrases = false;
    bool stemming = false;
    bool foldAccents = false;
    bool countDuplicatesOnce = false; ///< Copies still get a topic, but only the first is learnt from
    bool dropNonAnswers = false;

    bool operator==(const CleaningSettings&) const = default;
};

} // namespace leaven
