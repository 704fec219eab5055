#include "core/text/corpus.h"

#include "core/base/error.h"
#include "core/base/stopwatch.h"
#include "core/text/addressees.h"
#include "core/text/ascii.h"
#include "core/text/corpus_notes.h"
#include "core/text/language.h"
#include "core/text/terms.h"
#include "core/text/tokenizer.h"
#include "core/text/wording.h"

#include <cmath>

namespace leaven {

namespace {

/// What becomes of a term: a word of the vocabulary, or the reason why not.
struct TermFate {
    WordId word = 0;
    Exclusion loss = Exclusion::None;
};

void checkCleaning(const CleaningSettings& settings)
{
    if (settings.minCount.value_or(1) < 0 || settings.minLength.value_or(1) < 0)
        throw Error("The minimum count and length cannot be negative.", "Use 1 to keep every word.");
    if (const double share = settings.maxDocumentShare; std::isnan(share) || share <= 0 || share > 1)
        throw Error("The largest share of texts for a word is out of range.",
                    "Use a number above 0, up to 1.");
    const std::string& code = settings.language;
    if (!code.empty() && code != otherLanguage &&
        (code.size() != 2 || !std::ranges::all_of(code, ascii::isLetter)))
        throw Error(cited(code) + " is not a language code.", "Use two letters, such as en, pt or zh.");
}

std::vector<std::string> stopWordsInForce(const CleaningSettings& settings, std::vector<std::string> words)
{
    if (settings.pretokenized)
        return {};
    if (settings.builtInStopWords)
        std::ranges::move(builtInStopWords(settings.language), std::back_inserter(words));
    for (const std::string& typed : settings.stopWords)
        std::ranges::move(parseWordList(typed), std::back_inserter(words));
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return words;
}

/// Five is usual, but it would leave a small corpus with hardly a word.
int defaultMinCount(const Terms& terms, const std::vector<RowIndex>& rows)
{
    std::size_t tokens = 0;
    for (const RowIndex row : rows)
        tokens += terms.rows().length(row) - std::size_t(std::ranges::count(terms.rows()[row], Terms::gap));
    return tokens >= 20'000 ? 5 : tokens >= 8'000 ? 3 : tokens >= 1'000 ? 2 : 1;
}

/// Fills in the vocabulary and its stems.
std::vector<TermFate> learnVocabulary(Cleaning& cleaning, const Terms& terms, const WordRules& rules,
                                      const std::vector<RowIndex>& rows, const Job& job)
{
    struct Tally {
        std::uint32_t tokens = 0;
        std::uint32_t rows = 0;
        RowIndex lastRow = 0;
    };
    std::vector<Tally> tallies(terms.size());
    for (const RowIndex row : rows) {
        job.check();
        for (const WordId term : terms.rows()[row]) {
            if (term == Terms::gap)
                continue;
            Tally& tally = tallies[term];
            tally.rows += tally.tokens++ == 0 || tally.lastRow != row ? 1 : 0;
            tally.lastRow = row;
        }
    }
    const CleaningSettings& settings = cleaning.settings;
    std::vector<TermFate> fates(terms.size());
    std::vector<WordId> kept;
    for (WordId term = 0; term < terms.size(); ++term) {
        if (tallies[term].tokens < std::uint32_t(std::max(1, *settings.minCount)))
            fates[term].loss = Exclusion::OnlyRareWords;
        else if (tallies[term].rows > settings.maxDocumentShare * double(rows.size()) ||
                 rules.isStopped(terms.shown(term)))
            fates[term].loss = Exclusion::OnlyStopWords;
        else
            kept.push_back(term);
    }
    std::ranges::sort(kept, [&](WordId a, WordId b) {
        return tallies[a].tokens != tallies[b].tokens ? tallies[a].tokens > tallies[b].tokens
                                                      : terms.shown(a) < terms.shown(b);
    });
    WordIndex distinct; // A phrase can be shown like a word that was typed with '_'
    std::vector<std::string> words;
    for (const WordId term : kept) {
        job.check();
        fates[term].word = distinct.add(terms.shown(term));
        if (fates[term].word < words.size())
            continue;
        words.push_back(terms.shown(term));
        if (rules.canStem())
            cleaning.stems.emplace_back(terms.key(term));
    }
    cleaning.vocabulary = Vocabulary(std::move(words));
    return fates;
}

CleanedTexts documentsOf(const Strings& texts, const Terms& terms, const std::vector<TermFate>& fates,
                         const std::vector<bool>& leftOut, const Job& job)
{
    CleanedTexts cleaned;
    Documents& documents = cleaned.documents;
    documents.values.reserve(terms.rows().values.size());
    for (std::size_t row = 0; row < texts.size(); ++row) {
        job.check();
        Exclusion reason = ascii::isBlank(texts[row]) ? Exclusion::Blank : Exclusion::NoWords;
        for (const WordId term : leftOut[row] ? Document() : terms.rows()[row]) {
            const TermFate fate =
                term == Terms::gap ? TermFate{.loss = Exclusion::OnlyStopWords} : fates[term];
            if (fate.loss == Exclusion::None)
                documents.values.push_back(fate.word);
            reason = std::max(reason, fate.loss);
        }
        documents.endRow();
        cleaned.exclusions.push_back(leftOut[row]                ? Exclusion::NonAnswer
                                     : documents.length(row) > 0 ? Exclusion::None
                                                                 : reason);
    }
    return cleaned;
}

} // namespace

Corpus buildCorpus(const Strings& texts, const CleaningSettings& given, const Job& job)
{
    const Stopwatch stopwatch;
    checkCleaning(given);
    Corpus corpus;
    Cleaning& cleaning = corpus.cleaning;
    CleaningSettings& settings = cleaning.settings = given;
    TokenStream stream = tokenize(texts, settings, job);
    settings.language = given.language.empty() ? detectLanguage(stream) : ascii::lowered(given.language);
    if (settings.pretokenized)
        settings = {.pretokenized = true,
                    .language = settings.language,
                    .builtInStopWords = false,
                    .minCount = 1,
                    .minLength = 1,
                    .countDuplicatesOnce = given.countDuplicatesOnce};
    settings.minLength = settings.minLength.value_or(2);
    std::vector<std::string> addressees;
    if (settings.builtInStopWords && settings.mentions == TokenRule::AsWord)
        addressees = findAddressees(texts, stream);
    if (!addressees.empty())
        corpus.notes.push_back("Names that texts are mostly addressed to are ignored, such as " +
                               cited('@' + addressees.front()) + ".");
    cleaning.stopWords = stopWordsInForce(settings, std::move(addressees));

    corpus.firstCopy = firstCopies(stream, job);
    const std::vector<bool> nonAnswers = findNonAnswers(stream, settings);
    const std::vector<bool> leftOut = settings.dropNonAnswers ? nonAnswers : std::vector<bool>(texts.size());
    std::vector<RowIndex> learnt;
    for (RowIndex row = 0; row < texts.size(); ++row) {
        if (stream.rows.length(row) > 0 && !leftOut[row] &&
            (!settings.countDuplicatesOnce || corpus.firstCopy[row] == row))
            learnt.push_back(row);
    }

    WordRules rules(settings, cleaning.stopWords);
    Terms terms(std::move(stream), rules, job);
    if (!settings.minCount)
        settings.minCount = defaultMinCount(terms, learnt);
    if (settings.phrases)
        cleaning.phrases = terms.findPhrases(learnt, std::size_t(std::max(5, *settings.minCount)), job);
    terms.joinPhrases(cleaning.phrases, job);
    const std::vector<TermFate> fates = learnVocabulary(cleaning, terms, rules, learnt, job);
    static_cast<CleanedTexts&>(corpus) = documentsOf(texts, terms, fates, leftOut, job);
    if (corpus.documents.values.empty())
        refuseEmptyCorpus(corpus);

    if (settings.builtInStopWords && std::ranges::none_of(languages(), [&](const Language& each) {
            return each.code == settings.language;
        }))
        corpus.notes.emplace_back(
            "There is no stop list for the language of these texts. Add its function words as stop words.");
    if (settings.stemming && !rules.canStem())
        corpus.notes.emplace_back(
            "There is no stemmer for the language of these texts, so words keep their forms.");
    noteRepeats(corpus, texts, nonAnswers);
    corpus.seconds = stopwatch.seconds();
    return corpus;
}

CleanedTexts cleanTexts(const Strings& texts, const Cleaning& cleaning, const Job& job)
{
    const CleaningSettings& settings = cleaning.settings;
    TokenStream stream = tokenize(texts, settings, job);
    const std::vector<bool> leftOut =
        settings.dropNonAnswers ? findNonAnswers(stream, settings) : std::vector<bool>(texts.size());
    WordRules rules(settings, cleaning.stopWords);
    Terms terms(std::move(stream), rules, job);
    terms.joinPhrases(cleaning.phrases, job);

    WordIndex stems;
    for (const std::string& stem : cleaning.stems)
        stems.add(stem);
    std::vector<TermFate> fates(terms.size());
    for (WordId term = 0; term < terms.size(); ++term) {
        job.check();
        auto word = stems.find(terms.key(term));
        if (!word)
            word = cleaning.vocabulary.find(terms.shown(term));
        fates[term] = word ? TermFate{.word = *word} : TermFate{.loss = Exclusion::UnknownWords};
    }
    return documentsOf(texts, terms, fates, leftOut, job);
}

std::optional<WordId> findWord(std::string_view typed, const Cleaning& cleaning)
{
    typed = ascii::trimmed(typed);
    for (const std::string& spelling : {std::string(typed), foldCase(typed)}) {
        if (const auto word = cleaning.vocabulary.find(spelling))
            return word;
    }
    WordRules rules(cleaning.settings, {});
    Tokenizer tokenizer(cleaning.settings);
    const Strings& tokens = tokenizer.split(typed);
    std::string key;
    for (std::size_t index = 0; index < tokens.size(); ++index)
        key += (index > 0 ? "_" : "") + rules.keyOf(rules.wordOf(tokens[index]));
    const auto stem = std::ranges::find(cleaning.stems, key);
    return stem != cleaning.stems.end() ? WordId(stem - cleaning.stems.begin())
                                        : cleaning.vocabulary.find(key);
}

std::vector<std::string> hashtagsOf(std::string_view text)
{
    std::vector<std::string> hashtags;
    if (text.find('#') == std::string_view::npos && text.find("＃") == std::string_view::npos)
        return hashtags;
    thread_local Tokenizer tokenizer({.hashtags = TokenRule::Keep});
    const Strings& tokens = tokenizer.split(text);
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (tokens[index].starts_with('#'))
            hashtags.emplace_back(tokens[index].substr(1));
    }
    return hashtags;
}

} // namespace leaven
