#pragma once

#include "core/text/token_stream.h"

#include <filesystem>

namespace leaven {

struct Language {
    const char* code;
    const char* name;
};

/// The languages that have a stop list.
std::span<const Language> languages();

/// The code of texts in none of them.
constexpr std::string_view otherLanguage = "und";

/// Goes by script, then by whose function words are commonest.
std::string detectLanguage(const TokenStream& stream);

/// Function words only. Languages in other scripts, and those without a list, get the English ones too.
std::vector<std::string> builtInStopWords(const std::string& language);

/// A user's list: words between line ends, spaces or commas, in any encoding. A line that starts with "# " is
/// a comment.
std::vector<std::string> readStopWords(const std::filesystem::path& file);

/// The same, from text.
std::vector<std::string> parseWordList(std::string_view text);

/// Which rows say nothing, such as "no comment" or "n/a", in any of the languages.
std::vector<bool> findNonAnswers(const TokenStream& stream, const CleaningSettings& settings);

} // namespace leaven
