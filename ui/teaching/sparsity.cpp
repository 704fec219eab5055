#include "ui/teaching/sparsity.h"

#include "core/expansion/cooccurrence.h"

#include <map>
#include <numeric>

namespace leaven {
namespace {

/// Which words each text has, and which words meet.
struct Presence {
    Presence(const Documents& documents, std::size_t vocabularySize, const Job& job)
        : meetings(countCooccurrence(documents, vocabularySize, job))
    {
        for (std::size_t text = 0; text < documents.size(); ++text)
            words.append(distinctWords(documents[text]));
    }

    bool has(std::size_t text, WordId word) const { return std::ranges::binary_search(words[text], word); }
    bool meet(WordId first, WordId second) const
    {
        return std::ranges::binary_search(meetings.pairs[first], second, {}, &ScoredWord::word);
    }
    bool share(std::size_t first, std::size_t second) const
    {
        return std::ranges::any_of(words[first], [&](WordId word) { return has(second, word); });
    }

    Documents words;
    Cooccurrence meetings;
};

struct PicturedWord {
    WordId word = 0;
    std::size_t firstToken = 0;
    std::map<std::int32_t, int> countByTheme;
    int count = 0;

    std::int32_t theme() const
    {
        return std::ranges::max_element(countByTheme, {}, [](const auto& entry) { return entry.second; })
            ->first;
    }
};

/// The commonest own words of the texts, by the theme that uses each most.
std::vector<PicturedWord> wordsToPicture(const Excerpt& excerpt, const std::vector<std::size_t>& texts)
{
    std::map<WordId, PicturedWord> found;
    std::size_t token = 0;
    for (const std::size_t text : texts) {
        for (const WordId word : excerpt.own[text]) {
            PicturedWord& entry = found.try_emplace(word, PicturedWord{word, token++}).first->second;
            ++entry.countByTheme[excerpt.themeOf[text]];
            ++entry.count;
        }
    }
    std::vector<PicturedWord> words;
    words.reserve(found.size());
    for (auto& entry : found)
        words.push_back(std::move(entry.second));
    std::ranges::stable_sort(words, std::greater(), &PicturedWord::count);
    words.resize(std::min(words.size(), Sparsity::maxPictured));
    // In a whole small table, a text's own words are easier to find side by side. In a part of a large one,
    // that order would draw a diagonal that means nothing.
    if (words.size() == found.size())
        std::ranges::sort(words, {}, &PicturedWord::firstToken);
    std::ranges::stable_sort(words, {}, [](const PicturedWord& word) { return std::uint32_t(word.theme()); });
    return words;
}

void addPictureRow(FillPicture& picture, const QString& name, const Excerpt& excerpt, std::int32_t theme)
{
    const QString group = excerpt.themes.value(theme);
    if (!excerpt.themes.isEmpty() && (picture.rowGroups.empty() || picture.rowGroups.back().first != group))
        picture.rowGroups.emplace_back(group, int(picture.rowNames.size()));
    picture.rowNames.append(name);
}

void drawPictures(Sparsity& sparsity, const Excerpt& excerpt, const Presence& before, const Presence& after)
{
    using Cell = FillPicture::Cell;
    const auto cell = [](bool own, bool added) {
        return own ? Cell::Own : added ? Cell::Added : Cell::Empty;
    };
    std::vector<std::size_t> texts(excerpt.size());
    std::iota(texts.begin(), texts.end(), 0);
    texts = evenSpread(texts, Sparsity::maxPictured);
    const std::vector<PicturedWord> words = wordsToPicture(excerpt, texts);

    for (const std::size_t text : texts) {
        addPictureRow(sparsity.textsByWords, excerpt.texts[qsizetype(text)], excerpt, excerpt.themeOf[text]);
        for (const PicturedWord& column : words)
            sparsity.textsByWords.cells.push_back(
                cell(before.has(text, column.word), after.has(text, column.word)));
    }
    for (const PicturedWord& row : words) {
        addPictureRow(sparsity.wordsByWords, excerpt.word(row.word), excerpt, row.theme());
        for (const PicturedWord& column : words)
            sparsity.wordsByWords.cells.push_back(
                cell(before.meet(row.word, column.word), after.meet(row.word, column.word)));
    }
    sparsity.textsByWords.columnNames = sparsity.wordsByWords.columnNames = sparsity.wordsByWords.rowNames;
}

} // namespace

Sparsity measureSparsity(const Excerpt& excerpt, const Job& job)
{
    const std::size_t words = excerpt.vocabularySize();
    const Presence before(excerpt.own, words, job);
    const Presence after(excerpt.expanded, words, job);
    Sparsity sparsity{
        .cells = {excerpt.size() * words, before.words.values.size(), after.words.values.size()},
        .wordPairs = {words * (words - 1) / 2, before.meetings.pairs.values.size() / 2,
                      after.meetings.pairs.values.size() / 2}};
    for (std::size_t first = 0; first < excerpt.size(); ++first) {
        job.check();
        for (std::size_t second = 0; second < first; ++second) {
            const bool shared = before.share(first, second);
            const bool sharedNow = shared || after.share(first, second);
            const auto tally = [&](FillCount& count) {
                ++count.possible;
                count.before += shared ? 1 : 0;
                count.after += sharedNow ? 1 : 0;
            };
            tally(sparsity.textPairs);
            if (const auto [low, high] = std::minmax(excerpt.themeOf[first], excerpt.themeOf[second]);
                low >= 0)
                tally(low == high ? sparsity.sameThemePairs : sparsity.otherThemePairs);
        }
    }
    drawPictures(sparsity, excerpt, before, after);
    return sparsity;
}

} // namespace leaven
