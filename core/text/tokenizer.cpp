#include "core/text/tokenizer.h"

#include "core/text/ascii.h"
#include "core/text/markup.h"

namespace leaven {

namespace {

constexpr std::string_view siteEndings = "com org gov edu info biz";
constexpr std::string_view pictureHost = "pic.twitter.com"; ///< Tweets attach it without a space
constexpr std::string_view anonymousMention = "@user";      ///< What anonymised data leave of a name
constexpr std::size_t notFound = std::string_view::npos;

template <typename Test>
std::size_t prefixLength(std::string_view text, const Test& test)
{
    return std::size_t(std::ranges::find_if_not(text, test) - text.begin());
}

bool isHostByte(char c)
{
    return ascii::isAlphanumeric(c) || c == '.' || c == '-';
}

/// The bytes that ICU can keep inside a word. Other ASCII never reaches it, which also hides that its
/// versions disagree on '@' and ':'.
bool isRunByte(char c)
{
    return ascii::isAlphanumeric(c) || !ascii::isAscii(c) || c == '_' || c == '\'' || c == '.' || c == ',';
}

bool isAsciiSign(char c)
{
    return ascii::isAscii(c) && !ascii::isAlphanumeric(c);
}

std::string_view withoutEnding(std::string_view text, std::string_view bytes)
{
    return text.substr(0, text.find_last_not_of(bytes) + 1);
}

/// Whether a word is what a length limit left of a link: "htt…", "http:".
bool isCutLink(std::string_view word, std::string_view after)
{
    if (word.size() < 2 || word.front() != 'h' || !std::string_view("https").starts_with(word))
        return false;
    const std::string_view next = after.substr(after.starts_with(' ') ? 1 : 0);
    return next.starts_with("...") || next.starts_with("…") || (word.size() > 3 && after.starts_with(':'));
}

struct Address {
    std::size_t length = 0; ///< 0 for none
    std::string_view host;
};

/// The URL or e-mail address that starts the text.
Address leadingAddress(std::string_view text)
{
    constexpr std::size_t longestHost = 255;
    const auto hostAt = [&](std::size_t at) {
        const std::string_view rest = text.substr(at, longestHost);
        return withoutEnding(rest.substr(0, prefixLength(rest, isHostByte)), ".-");
    };
    const auto wholeLength = [&] {
        return prefixLength(text, [](char c) { return ascii::isAscii(c) && c != '"' && c != ' '; });
    };
    const std::string_view word = text.substr(0, prefixLength(text, ascii::isLetter));
    const std::string_view afterWord = text.substr(word.size());
    if (!word.empty() && afterWord.starts_with("://") && word.find("http", 1) == notFound)
        return {wholeLength(), hostAt(word.size() + 3)};
    if (isCutLink(word, afterWord))
        return {wholeLength(), {}};

    const std::string_view host = hostAt(0);
    if (const std::size_t dot = host.rfind('.'); dot != notFound && host.find("..") == notFound) {
        const std::string_view ending = host.substr(dot + 1);
        const bool isDomain = ascii::isOneOf(ending, siteEndings) ||
                              ascii::isOneOf(ending, "co ly gl io tv be uk br de fr es nl ru cn jp");
        if (host.find(pictureHost, 1) != notFound)
            return {};
        if (host.starts_with("www.") || (isDomain && text.substr(host.size()).starts_with('/')))
            return {wholeLength(), host};
    }
    const std::size_t name =
        prefixLength(text.substr(0, 64), [](char c) { return isHostByte(c) || c == '_' || c == '+'; });
    if (name > 0 && text.substr(name).starts_with('@')) {
        if (const std::string_view domain = hostAt(name + 1);
            domain.find('.') != notFound && domain.find("..") == notFound)
            return {name + 1 + domain.size(), domain};
    }
    return {};
}

/// "bbc" for "news.bbc.co.uk".
std::string_view siteName(std::string_view host)
{
    for (int removed = 0; removed < 2 && host.find('.') != notFound; ++removed) {
        const std::size_t dot = host.rfind('.');
        if (removed > 0 && !ascii::isOneOf(host.substr(dot + 1), "co com org gov ac edu net"))
            break;
        host = host.substr(0, dot);
    }
    return host.substr(host.rfind('.') + 1);
}

} // namespace

Tokenizer::Tokenizer(const CleaningSettings& settings, Breaks breaks) : m_settings(settings), m_breaks(breaks)
{
}

const Strings& Tokenizer::split(std::string_view text)
{
    m_tokens.bytes.values.clear();
    m_tokens.bytes.offsets.resize(1);
    if (m_settings.pretokenized) {
        ascii::forEachField(text, [&](std::string_view field) { m_tokens.append(field); });
        return m_tokens;
    }
    std::string plain;
    if (text.find('&') != notFound || text.find('<') != notFound || text.find('\x1B') != notFound)
        text = plain = withoutMarkup(text);
    ascii::forEachField(text, [&](std::string_view chunk) {
        if (isCutLink(chunk, {chunk.end(), text.end()}))
            return;
        if (m_breaks == Breaks::FastForAscii && std::ranges::all_of(chunk, ascii::isLetter)) {
            m_tokens.append(chunk);
            for (char& c : m_tokens.bytes[m_tokens.size() - 1])
                c = ascii::toLower(c);
        } else if (m_breaks != Breaks::FastForAscii || !std::ranges::all_of(chunk, isAsciiSign)) {
            m_folded = foldCase(chunk);
            addChunk(m_folded);
        }
    });
    return m_tokens;
}

/// ICU would break addresses and tags into pieces, so they are lifted out first.
void Tokenizer::addChunk(std::string_view chunk)
{
    for (std::size_t at = 0; at < chunk.size();) {
        const std::string_view rest = chunk.substr(at);
        const bool followsWord = at > 0 && ascii::isAlphanumeric(chunk[at - 1]);
        std::size_t length = 0;
        if (ascii::isAlphanumeric(rest.front()))
            length = addAddress(rest);
        else if (rest.front() == '@' || rest.front() == '#')
            length = addTag(rest);
        else if (!followsWord && rest.starts_with(".net") &&
                 prefixLength(rest.substr(1), ascii::isLetter) == 3 && (at == 0 || chunk[at - 1] != '.'))
            m_tokens.append(rest.substr(0, length = 4));
        if (length == 0 && isRunByte(rest.front()))
            length = addRun(rest);
        at += std::max<std::size_t>(length, 1);
    }
}

std::size_t Tokenizer::addAddress(std::string_view text)
{
    const Address address = leadingAddress(text);
    if (!address.host.empty() && m_settings.urls == TokenRule::Keep)
        m_tokens.append(withoutEnding(text.substr(0, address.length), ".,;:!?)]>'"));
    else if (!address.host.empty() && m_settings.urls == TokenRule::AsWord)
        addWord(siteName(address.host));
    return address.length;
}

std::size_t Tokenizer::addTag(std::string_view text)
{
    const auto isNameByte = [](char c) { return ascii::isAlphanumeric(c) || c == '_'; };
    const std::string_view rest = text.substr(1);
    std::size_t length = prefixLength(rest, isNameByte);
    if (length < rest.size() && !ascii::isAscii(rest[length])) {
        length = 0;
        const std::size_t run =
            prefixLength(rest, [&](char c) { return isNameByte(c) || !ascii::isAscii(c); });
        for (const std::string_view piece : m_words.split(rest.substr(0, run))) {
            if (const WordKind kind = kindOf(piece); kind != WordKind::Letters && kind != WordKind::Number)
                break;
            length += piece.size();
        }
    }
    const std::string_view name = rest.substr(0, length);
    if (kindOf(name) != WordKind::Letters)
        return 0;
    const TokenRule rule = text.front() == '@' ? m_settings.mentions : m_settings.hashtags;
    if (rule == TokenRule::Keep) {
        m_tokens.append(text.substr(0, length + 1));
    } else if (rule == TokenRule::AsWord && text.substr(0, length + 1) != anonymousMention) {
        for (const std::string_view piece : ascii::isAscii(name) ? std::vector{name} : m_words.split(name))
            addWord(piece);
    }
    return length + 1;
}

std::size_t Tokenizer::addRun(std::string_view text)
{
    std::string_view run = text.substr(0, prefixLength(text, isRunByte));
    const std::string_view after = text.substr(run.size());
    // A link may follow a word with no space between.
    if (const std::size_t link = run.rfind("http"); after.starts_with(':') && link != notFound && link > 0)
        run = run.substr(0, link);
    else if (const std::size_t picture = run.find(pictureHost); picture != notFound && picture > 0)
        run = run.substr(0, picture);

    const std::size_t before = m_tokens.size();
    if (m_breaks == Breaks::FastForAscii && ascii::isAscii(run)) {
        addAsciiWords(run);
    } else {
        for (const std::string_view piece : m_words.split(run))
            addWord(piece);
    }

    // c++, g++, c# and f# keep their signs.
    const std::string_view rest = text.substr(run.size());
    const std::size_t signs = rest.starts_with("++") ? 2 : rest.starts_with('#') ? 1 : 0;
    if (signs == 0 || m_tokens.size() == before || !ascii::isLetter(run.back()))
        return run.size();
    const std::string_view last = m_tokens[m_tokens.size() - 1];
    const bool startsTag =
        signs == 1 && (last.size() > 1 || prefixLength(rest.substr(1), ascii::isLetter) > 0);
    if (startsTag || !run.ends_with(last) || rest.substr(signs).starts_with('+'))
        return run.size();
    m_tokens.bytes.values.insert(m_tokens.bytes.values.end(), rest.begin(), rest.begin() + signs);
    m_tokens.bytes.offsets.back() += signs;
    return run.size() + signs;
}

/// Unicode's word boundaries (UAX #29, WB5 to WB13b), as far as they concern the bytes of a run.
void Tokenizer::addAsciiWords(std::string_view run)
{
    std::size_t begin = 0;
    for (std::size_t at = 0; at < run.size(); ++at) {
        if (ascii::isAlphanumeric(run[at]) || run[at] == '_')
            continue;
        if (at > begin && at + 1 < run.size()) {
            const bool inWord =
                run[at] != ',' && ascii::isLetter(run[at - 1]) && ascii::isLetter(run[at + 1]);
            if (inWord || (ascii::isDigit(run[at - 1]) && ascii::isDigit(run[at + 1])))
                continue;
        }
        addWord(run.substr(begin, at - begin));
        begin = at + 1;
    }
    addWord(run.substr(begin));
}

void Tokenizer::addWord(std::string_view word)
{
    word = withoutEnding(word.substr(prefixLength(word, [](char c) { return c == '_'; })), "_");
    switch (kindOf(word)) {
    case WordKind::Letters:
        if (word.find('.') != notFound)
            addDottedWord(word);
        else
            m_tokens.append(word.ends_with("'s") ? word.substr(0, word.size() - 2) : word);
        break;
    case WordKind::Number:
        if (m_settings.keepNumbers)
            m_tokens.append(word);
        break;
    case WordKind::Emoji:
        // The selector at the end only asks for colour.
        if (m_settings.keepEmoji)
            m_tokens.append(word.ends_with("\uFE0F") ? word.substr(0, word.size() - 3) : word);
        break;
    case WordKind::Other:
        break;
    }
}

/// "u.s", "v2.0" and "node.js" are words, "amazon.com" is a name, and "late.again" lacks a space.
void Tokenizer::addDottedWord(std::string_view word)
{
    if (word.ends_with("'s"))
        word.remove_suffix(2);
    const std::size_t dot = word.rfind('.');
    const std::string_view ending = word.substr(dot + 1);
    const bool isSite =
        ascii::isOneOf(ending, siteEndings) || word.find(".com.") != notFound || word.ends_with(".co.uk");
    const bool isAbbreviation = ending.size() == 1 && word.find('.') <= 2;
    if (isSite && m_settings.urls != TokenRule::Keep) {
        addWord(siteName(word));
    } else if (isSite || isAbbreviation || prefixLength(ending, ascii::isDigit) > 0 ||
               ascii::isOneOf(ending, "js net")) {
        m_tokens.append(word);
    } else {
        for (std::size_t begin = 0; begin < word.size();) {
            const std::size_t end = std::min(word.find('.', begin), word.size());
            addWord(word.substr(begin, end - begin));
            begin = end + 1;
        }
    }
}

} // namespace leaven
