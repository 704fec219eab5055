#include "core/text/unicode.h"

#include "core/base/error.h"
#include "core/text/ascii.h"

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uniset.h>
#include <unicode/uscript.h>

namespace leaven {

namespace {

void requireIcu(UErrorCode status)
{
    if (U_FAILURE(status))
        throw Error(std::string("The ICU library failed (") + u_errorName(status) + ").", "Reinstall ICU.");
}

/// Negative for bytes that are not UTF-8.
UChar32 nextCharacter(std::string_view text, std::size_t& at)
{
    UChar32 character = 0;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    U8_NEXT(bytes, at, text.size(), character); // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro
    return character;
}

const icu::Normalizer2& caseFolder()
{
    // Folding would spell out ™, and delete the joiners inside emoji and the zero-width space between words.
    static UErrorCode status = U_ZERO_ERROR;
    static const icu::UnicodeSet folded = [] {
        icu::UnicodeSet set(u"[^[:Extended_Pictographic:]\\u200B\\u200D\\uFE0F]", status);
        set.freeze();
        return set;
    }();
    static const icu::Normalizer2* const plain = icu::Normalizer2::getNFKCCasefoldInstance(status);
    requireIcu(status);
    static const icu::FilteredNormalizer2 folder(*plain, folded);
    return folder;
}

/// Calls `visit(begin, end)` for each piece, in bytes.
template <typename Visit>
void forEachPiece(icu::BreakIterator& breaks, std::string_view text, const Visit& visit)
{
    UErrorCode status = U_ZERO_ERROR;
    UText view = UTEXT_INITIALIZER;
    const icu::LocalUTextPointer closer(
        utext_openUTF8(&view, text.data(), std::int64_t(text.size()), &status));
    breaks.setText(&view, status);
    requireIcu(status);
    for (int begin = breaks.first(), end = breaks.next(); end != icu::BreakIterator::DONE;
         begin = end, end = breaks.next())
        visit(std::size_t(begin), std::size_t(end));
}

} // namespace

std::string foldCase(std::string_view text)
{
    if (ascii::isAscii(text))
        return ascii::lowered(text);
    auto wide = icu::UnicodeString::fromUTF8(text);
    for (int at = 0; at < wide.length(); ++at) {
        if (wide[at] == u'’' || wide[at] == u'ʼ' || wide[at] == u'´')
            wide.setCharAt(at, u'\'');
        else if (wide[at] == u'İ') // Turkish; it would fold to an i with a second dot
            wide.setCharAt(at, u'i');
    }
    UErrorCode status = U_ZERO_ERROR;
    std::string result;
    caseFolder().normalize(wide, status).toUTF8String(result);
    requireIcu(status);
    return result;
}

std::string foldAccents(std::string_view word)
{
    if (ascii::isAscii(word))
        return std::string(word);
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* decompose = icu::Normalizer2::getNFDInstance(status);
    const icu::Normalizer2* compose = icu::Normalizer2::getNFCInstance(status);
    requireIcu(status);
    const icu::UnicodeString parts = decompose->normalize(icu::UnicodeString::fromUTF8(word), status);
    icu::UnicodeString kept;
    UScriptCode script = USCRIPT_COMMON;
    for (int at = 0; at < parts.length(); at = parts.moveIndex32(at, 1)) {
        const UChar32 character = parts.char32At(at);
        const bool isMark = u_charType(character) == U_NON_SPACING_MARK;
        if (!isMark)
            script = uscript_getScript(character, &status);
        if (!isMark || (script != USCRIPT_LATIN && script != USCRIPT_GREEK))
            kept.append(character);
    }
    std::string result;
    compose->normalize(kept, status).toUTF8String(result);
    requireIcu(status);
    return result;
}

WordKind kindOf(std::string_view word)
{
    WordKind kind = WordKind::Other;
    for (std::size_t at = 0; at < word.size();) {
        if (ascii::isLetter(word[at]))
            return WordKind::Letters;
        const UChar32 character = nextCharacter(word, at);
        if (u_hasBinaryProperty(character, UCHAR_EXTENDED_PICTOGRAPHIC) ||
            u_hasBinaryProperty(character, UCHAR_REGIONAL_INDICATOR))
            return WordKind::Emoji;
        if (u_isalpha(character))
            return WordKind::Letters;
        if (u_isdigit(character))
            kind = WordKind::Number;
    }
    return kind;
}

Script scriptOf(std::string_view word)
{
    if (word.empty())
        return Script::Other;
    std::size_t at = 0;
    UErrorCode status = U_ZERO_ERROR;
    switch (uscript_getScript(nextCharacter(word, at), &status)) {
    case USCRIPT_LATIN:
        return Script::Latin;
    case USCRIPT_CYRILLIC:
        return Script::Cyrillic;
    case USCRIPT_HAN:
        return Script::Han;
    case USCRIPT_HIRAGANA:
        return Script::Hiragana;
    case USCRIPT_KATAKANA:
        return Script::Katakana;
    case USCRIPT_HANGUL:
        return Script::Hangul;
    default:
        return Script::Other;
    }
}

std::size_t characterCount(std::string_view text)
{
    return std::size_t(std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); }));
}

struct WordSplitter::State {
    std::unique_ptr<icu::BreakIterator> breaks;
    std::vector<std::string_view> pieces;
};

WordSplitter::WordSplitter() : m_state(std::make_unique<State>())
{
    UErrorCode status = U_ZERO_ERROR;
    m_state->breaks.reset(icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
    requireIcu(status);
}

WordSplitter::~WordSplitter() = default;

const std::vector<std::string_view>& WordSplitter::split(std::string_view text)
{
    m_state->pieces.clear();
    forEachPiece(*m_state->breaks, text, [&](std::size_t begin, std::size_t end) {
        m_state->pieces.push_back(text.substr(begin, end - begin));
    });
    return m_state->pieces;
}

struct SentenceSplitter::State {
    std::unique_ptr<icu::BreakIterator> breaks;
};

SentenceSplitter::SentenceSplitter() : m_state(std::make_unique<State>())
{
    UErrorCode status = U_ZERO_ERROR;
    m_state->breaks.reset(icu::BreakIterator::createSentenceInstance(icu::Locale("en@ss=standard"), status));
    requireIcu(status);
}

SentenceSplitter::~SentenceSplitter() = default;

std::vector<std::string_view> SentenceSplitter::split(std::string_view text)
{
    // ICU ends a sentence at every line break. One that a small letter follows is only a wrap.
    std::string unwrapped(text);
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        const std::size_t next = at + (text.substr(at, 2) == "\r\n" ? 2 : 1);
        if (ascii::isLineEnd(text[at]) && !ascii::isLineEnd(text[at - 1]) && next < text.size()) {
            if (std::size_t after = next; u_islower(nextCharacter(text, after)))
                unwrapped.replace(at, next - at, next - at, ' ');
        }
    }
    std::vector<std::string_view> sentences;
    forEachPiece(*m_state->breaks, unwrapped, [&](std::size_t begin, std::size_t end) {
        if (const std::string_view sentence = ascii::trimmed(text.substr(begin, end - begin));
            !sentence.empty())
            sentences.push_back(sentence);
    });
    return sentences;
}

} // namespace leaven
