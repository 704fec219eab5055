#include "core/text/word_rules.h"

#include "core/text/ascii.h"
#include "core/text/unicode.h"

#include <libstemmer.h>

namespace leaven {

namespace {

/// French and Italian attach articles and pronouns with an apostrophe: l'hôtel, dell'anno.
std::string_view withoutElision(std::string_view token)
{
    constexpr std::string_view elided =
        "c d j l m n s t v qu jusqu lorsqu puisqu un all dall dell nell sull quest quell anch com dov cos";
    const std::size_t mark = token.find('\'');
    return mark != std::string_view::npos && ascii::isOneOf(token.substr(0, mark), elided)
               ? token.substr(mark + 1)
               : token;
}

} // namespace

WordRules::WordRules(const CleaningSettings& settings, const std::vector<std::string>& stopWords)
    : m_settings(settings),
      m_stemmer(settings.stemming ? sb_stemmer_new(settings.language.c_str(), "UTF_8") : nullptr,
                sb_stemmer_delete)
{
    for (const std::string& word : stopWords)
        m_stopWords.add(settings.foldAccents ? foldAccents(word) : word);
    if (!m_stemmer)
        return;
    for (const std::string& typed : settings.stopWords) {
        const std::string word = foldCase(ascii::trimmed(typed));
        m_stoppedKeys.add(keyOf(word));
    }
}

std::string WordRules::wordOf(std::string_view token)
{
    if (m_settings.pretokenized)
        return std::string(token);
    const auto spelled = [&](std::string_view text) {
        return m_settings.foldAccents ? foldAccents(text) : std::string(text);
    };
    std::string word = spelled(token);
    if (!isStopped(word) && ascii::isOneOf(m_settings.language, "fr it ca"))
        word = spelled(withoutElision(token));
    if (isStopped(word) || !isLongEnough(word) ||
        (m_stoppedKeys.size() > 0 && m_stoppedKeys.find(keyOf(word))))
        return {};
    return word;
}

std::string WordRules::keyOf(std::string_view word)
{
    std::string key = m_settings.foldAccents ? foldAccents(word) : std::string(word);
    if (!m_stemmer || key.find_first_of("@#/._") != std::string::npos)
        return key;
    const sb_symbol* stem =
        sb_stemmer_stem(m_stemmer.get(), reinterpret_cast<const sb_symbol*>(key.data()), int(key.size()));
    if (!stem)
        throw std::bad_alloc();
    const auto length = std::size_t(sb_stemmer_length(m_stemmer.get()));
    return length > 0 ? std::string(reinterpret_cast<const char*>(stem), length) : key;
}

bool WordRules::isLongEnough(std::string_view word) const
{
    const auto least = std::size_t(m_settings.minLength.value_or(1));
    const std::size_t length = characterCount(word);
    if (ascii::isAscii(word))
        return length >= least;
    // Most Chinese words have two characters, and lone ones are mostly pieces of names. In Japanese a lone
    // kanji is a word, while two hiragana are an ending.
    switch (scriptOf(word)) {
    case Script::Han:
        return m_settings.language == "ja" || length >= std::min<std::size_t>(least, 2);
    case Script::Hangul:
    case Script::Katakana:
        return length >= std::min<std::size_t>(least, 2);
    case Script::Hiragana:
        return least < 2 || length > 2;
    default:
        return length >= least || kindOf(word) == WordKind::Emoji;
    }
}

} // namespace leaven
