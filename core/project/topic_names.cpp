#include "core/project/topic_names.h"

#include "core/kernels/strongest.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace leaven {
namespace {

constexpr std::size_t nameCandidates = 8;

/// Words that are frequent in the topic's texts, and more so than elsewhere.
std::vector<ScoredWord> tellingWords(const TopicTexts& texts)
{
    std::vector<float> scores(texts.counts.size());
    for (std::size_t word = 0; word < scores.size(); ++word) {
        if (const float here = texts.counts[word]; here > 0)
            scores[word] = here * std::pow(here / texts.wordTotals[word], 0.7F);
    }
    std::vector<ScoredWord> words(nameCandidates);
    words.resize(kernels::selectStrongest(scores, {}, words));
    return words;
}

/// Whether two words look like forms of one, as "bag" and "bags" or "charged" and "charges" do.
bool lookAlike(std::string_view a, std::string_view b)
{
    const auto shared = std::size_t(std::ranges::mismatch(a, b).in1 - a.begin());
    const std::size_t shorter = std::min(a.size(), b.size());
    return (shared >= 3 && shared == shorter && std::max(a.size(), b.size()) - shared <= 3) ||
           (shared >= 5 && shared + 3 >= shorter);
}

std::string capitalized(const std::string& text)
{
    auto unicode = icu::UnicodeString::fromUTF8(text);
    unicode.replace(0, unicode.moveIndex32(0, 1), u_totitle(unicode.char32At(0)));
    std::string result;
    return unicode.toUTF8String(result);
}

} // namespace

std::string nameTopic(const Vocabulary& vocabulary, const TopicTexts& texts)
{
    const std::vector<ScoredWord> words = tellingWords(texts);
    if (words.empty())
        return "No texts";

    std::vector<std::uint8_t> rankOf(vocabulary.size(), nameCandidates);
    for (std::size_t rank = 0; rank < words.size(); ++rank)
        rankOf[words[rank].word] = std::uint8_t(rank);
    std::array<std::array<float, nameCandidates + 1>, nameCandidates + 1> follows{};
    for (std::size_t index = 0; index < texts.documents.size(); ++index) {
        const Document document = texts.documents[index];
        for (std::size_t i = 1; i < document.size(); ++i) {
            if (rankOf[document[i]] < nameCandidates)
                follows[rankOf[document[i - 1]]][rankOf[document[i]]] += 1;
        }
    }
    const auto countOf = [&](std::size_t rank) { return texts.counts[words[rank].word]; };
    const auto textOf = [&](std::size_t rank) { return vocabulary[words[rank].word]; };

    std::vector<std::size_t> used;
    const auto isNew = [&](std::size_t rank) {
        return std::ranges::none_of(
            used, [&](std::size_t other) { return other == rank || lookAlike(textOf(other), textOf(rank)); });
    };
    std::string name;
    for (std::size_t rank = 0; rank < words.size() && used.size() < 3; ++rank) {
        if (!isNew(rank))
            continue;
        used.push_back(rank);
        std::string part = textOf(rank);
        for (std::size_t other = rank + 1; other < words.size(); ++other) {
            const float together = std::max(follows[rank][other], follows[other][rank]);
            if (together >= 3 && together >= 0.4F * std::sqrt(countOf(rank) * countOf(other)) &&
                isNew(other)) {
                const bool leads = together == follows[rank][other];
                part = textOf(leads ? rank : other) + ' ' + textOf(leads ? other : rank);
                used.push_back(other);
                break;
            }
        }
        name += (name.empty() ? "" : ", ") + part;
    }
    std::ranges::replace(name, '_', ' ');
    return capitalized(name);
}

} // namespace leaven
