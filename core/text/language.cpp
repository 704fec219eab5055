#include "core/text/language.h"

#include "core/io/byte_reader.h"
#include "core/io/encoding.h"
#include "core/text/ascii.h"
#include "core/text/tokenizer.h"

#include <array>
#include <map>
#include <set>

namespace leaven {

namespace {

std::vector<std::string> embeddedStopWords(const std::string& name)
{
    return parseWordList(resourceText("stop_words/" + name + ".txt"));
}

} // namespace

std::span<const Language> languages()
{
    static constexpr std::array all{Language{"en", "English"}, Language{"pt", "Portuguese"},
                                    Language{"es", "Spanish"}, Language{"fr", "French"},
                                    Language{"de", "German"},  Language{"it", "Italian"},
                                    Language{"nl", "Dutch"},   Language{"ru", "Russian"},
                                    Language{"zh", "Chinese"}, Language{"ja", "Japanese"}};
    return all;
}

std::string detectLanguage(const TokenStream& stream)
{
    constexpr std::size_t sampleSize = 50'000;
    const std::vector<WordId>& tokens = stream.rows.values;
    const std::size_t sampled = std::min(tokens.size(), sampleSize);
    std::vector<std::uint32_t> counts(stream.types.size());
    for (std::size_t index = 0; index < sampled; ++index)
        ++counts[tokens[index * tokens.size() / sampled]];
    std::map<Script, std::size_t> ofScript;
    std::size_t inAscii = 0;
    for (WordId type = 0; type < counts.size(); ++type) {
        if (counts[type] > 0) {
            ofScript[scriptOf(stream.types[type])] += counts[type];
            inAscii += ascii::isAscii(stream.types[type]) ? counts[type] : 0;
        }
    }
    const std::size_t kana = ofScript[Script::Hiragana] + ofScript[Script::Katakana];
    if ((kana + ofScript[Script::Han]) * 3 > sampled)
        return kana * 10 > ofScript[Script::Han] ? "ja" : "zh";

    std::string best;
    std::size_t bestHits = 0;
    for (const Language& language : languages()) {
        std::size_t hits = 0;
        for (const std::string& word : embeddedStopWords(language.code)) {
            // Single letters are function words in too many languages to tell them apart.
            if (const auto type = stream.types.find(word); type && characterCount(word) > 1)
                hits += counts[*type];
        }
        if (hits > bestHits) {
            best = language.code;
            bestHits = hits;
        }
    }
    // Even headlines are a tenth function words. Keywords have none, and are taken as English if they can be.
    if (bestHits * 10 > sampled)
        return best;
    return std::string(inAscii * 100 >= sampled * 97 ? "en" : otherLanguage);
}

std::vector<std::string> builtInStopWords(const std::string& language)
{
    std::vector<std::string> words = embeddedStopWords(language);
    if (words.empty() || ascii::isOneOf(language, "ru zh ja"))
        std::ranges::move(embeddedStopWords("en"), std::back_inserter(words));
    words.emplace_back("rt"); // Marks a retweet in any language
    return words;
}

std::vector<std::string> readStopWords(const std::filesystem::path& file)
{
    ByteReader reader({file});
    return parseWordList(decodeText(reader.nextMember() ? reader.readAll({}) : "", "", file).text);
}

std::vector<std::string> parseWordList(std::string_view text)
{
    std::vector<std::string> words;
    while (!text.empty()) {
        std::string line = foldCase(ascii::takeLine(text));
        if (line.starts_with("# "))
            continue;
        std::ranges::replace_if(line, [](char c) { return c == ',' || c == ';' || c == '"'; }, ' ');
        ascii::forEachField(line, [&](std::string_view word) { words.emplace_back(word); });
    }
    return words;
}

std::vector<bool> findNonAnswers(const TokenStream& stream, const CleaningSettings& settings)
{
    std::set<std::vector<WordId>> nonAnswers;
    std::vector<bool> startsOne(stream.types.size());
    Tokenizer tokenizer(settings);
    const std::string list = resourceText("non_answers.txt");
    for (std::string_view rest = list; !rest.empty();) {
        const std::string_view line = ascii::takeLine(rest);
        const Strings& tokens = tokenizer.split(line.starts_with("# ") ? "" : line);
        std::vector<WordId> types;
        for (std::size_t index = 0; index < tokens.size(); ++index) {
            if (const auto type = stream.types.find(tokens[index]))
                types.push_back(*type);
        }
        if (!types.empty() && types.size() == tokens.size()) {
            startsOne[types.front()] = true;
            nonAnswers.insert(std::move(types));
        }
    }
    constexpr std::size_t longest = 8;
    std::vector<bool> found(stream.rows.size());
    for (std::size_t row = 0; row < found.size(); ++row) {
        const Document tokens = stream.rows[row];
        found[row] = !tokens.empty() && tokens.size() <= longest && startsOne[tokens.front()] &&
                     nonAnswers.contains({tokens.begin(), tokens.end()});
    }
    return found;
}

} // namespace leaven
