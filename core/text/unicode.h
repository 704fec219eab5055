#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace leaven {

/// NFKC with case folding, and one form of the apostrophe. Emoji are left as they are.
std::string foldCase(std::string_view text);

/// Takes the accents off Latin and Greek letters. In other scripts such marks make different words.
std::string foldAccents(std::string_view word);

enum class WordKind { Letters, Number, Emoji, Other };

/// Letters if the word has any; otherwise what it is made of.
WordKind kindOf(std::string_view word);

enum class Script { Latin, Cyrillic, Han, Hiragana, Katakana, Hangul, Other };

/// The script of the first character.
Script scriptOf(std::string_view word);

std::size_t characterCount(std::string_view text);

/// ICU's word boundaries, with its dictionaries for Chinese, Japanese and Thai. For one thread at a time.
class WordSplitter {
public:
    WordSplitter();
    ~WordSplitter();

    /// All the pieces, punctuation too, until the next call.
    const std::vector<std::string_view>& split(std::string_view text);

private:
    struct State;

    std::unique_ptr<State> m_state;
};

/// ICU's sentence boundaries, but not after "Mr." and the like, nor where a line is merely wrapped.
class SentenceSplitter {
public:
    SentenceSplitter();
    ~SentenceSplitter();

    /// The sentences without their outer spaces; none for a blank text.
    std::vector<std::string_view> split(std::string_view text);

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace leaven
