#include "core/project/setting_fields.h"

#include "core/expansion/expansion_methods.h"
#include "core/models/model.h"

#include <filesystem>

namespace leaven {
namespace {

template <auto Group, auto Member>
SettingValue locateMember(Settings& settings)
{
    return &(settings.*Group.*Member);
}

template <auto Member>
constexpr auto inInput = locateMember<&Settings::input, Member>;
template <auto Member>
constexpr auto inCleaning = locateMember<&Settings::cleaning, Member>;
template <auto Member>
constexpr auto inExpansion = locateMember<&Settings::expansion, Member>;
template <auto Member>
constexpr auto inModel = locateMember<&Settings::model, Member>;

bool whenCleaned(const Settings& settings)
{
    return !settings.cleaning.pretokenized;
}

bool whenWordsAreAdded(const Settings& settings)
{
    return expansionMethod(settings.expansion.method).usesScale();
}

bool whenVectorsServe(const Settings& settings)
{
    return expansionMethod(settings.expansion.method).vectors != VectorUse::None ||
           modelMethod(settings.model.method).needsVectors;
}

bool whenPriorsServe(const Settings& settings)
{
    return modelMethod(settings.model.method).usesPriors;
}

bool whenSatm(const Settings& settings)
{
    return settings.model.method == "satm";
}

using In = InputSettings;
using Clean = CleaningSettings;
using Expand = ExpansionSettings;
using Fit = ModelSettings;

constexpr SettingField allFields[] = {
    {"input", "text_columns", "text-column", "NAME", "Text columns",
     "The column that holds the texts; repeat it to join several (default: the one that plainly does)",
     inInput<&In::textColumns>},
    {"input", "label_column", "label-column", "NAME", "Label column",
     "Known classes to score the topics against; never learnt from", inInput<&In::labelColumn>},
    {"input", "date_column", "date-column", "NAME", "Date column", "Dates, for trends",
     inInput<&In::dateColumn>},
    {"input", "group_column", "group-column", "NAME", "Group column",
     "Groups to compare, or to pool by with --expand column", inInput<&In::groupColumn>},
    {"input", "date_order", "date-order", "auto|day-first|month-first", "Date order",
     "How to read a date such as 03/04/2024", inInput<&In::dateOrder>,
     [](const Settings& settings) { return !settings.input.dateColumn.empty(); }},
    {"input", "encoding", "encoding", "NAME", "Encoding", "Such as UTF-8 or windows-1252 (default: detected)",
     inInput<&In::encoding>},
    {"input", "separator", "separator", "CHAR|tab|none", "Separator",
     "What separates columns; none for one text a line (default: detected)", inInput<&In::separator>},
    {"input", "header_row", "header-row", "N", "Header row",
     "The row with the columns' names; 0 for none (default: detected)", inInput<&In::headerRow>},
    {"input", "sheet", "sheet", "NAME", "Sheet", "The sheet of a workbook", inInput<&In::sheet>},
    {"input", "split_sentences", "split-sentences", "", "Split into sentences", "Make a row of each sentence",
     inInput<&In::splitSentences>},

    {"cleaning", "pretokenized", "pretokenized", "", "Already tokenised",
     "One document a line, split on spaces, with nothing filtered", inCleaning<&Clean::pretokenized>},
    {"cleaning", "language", "language", "CODE", "Language", "Such as en, pt or zh (default: detected)",
     inCleaning<&Clean::language>, whenCleaned},
    {"cleaning", "built_in_stop_words", "", "", "Built-in stop words", "",
     inCleaning<&Clean::builtInStopWords>, whenCleaned},
    {"cleaning", "stop_words", "stop-word", "WORD", "Own stop words",
     "One more word to leave out; repeatable", inCleaning<&Clean::stopWords>, whenCleaned},
    {"cleaning", "min_count", "min-count", "N", "Minimum count",
     "Drop words that occur less often (default: by the size of the corpus)", inCleaning<&Clean::minCount>,
     whenCleaned},
    {"cleaning", "min_length", "min-length", "N", "Minimum length",
     "Drop words with fewer characters (default: by the language)", inCleaning<&Clean::minLength>,
     whenCleaned},
    {"cleaning", "max_document_share", "max-document-share", "X", "Largest share of texts for a word",
     "Drop words that are in a larger share of the texts", inCleaning<&Clean::maxDocumentShare>, whenCleaned},
    {"cleaning", "urls", "urls", "drop|keep|word", "Web addresses", "word keeps the site's name",
     inCleaning<&Clean::urls>, whenCleaned},
    {"cleaning", "mentions", "mentions", "drop|keep|word", "Mentions", "word takes off the @",
     inCleaning<&Clean::mentions>, whenCleaned},
    {"cleaning", "hashtags", "hashtags", "drop|keep|word", "Hashtags", "word takes off the #",
     inCleaning<&Clean::hashtags>, whenCleaned},
    {"cleaning", "keep_emoji", "keep-emoji", "", "Keep emoji", "Count emoji as words",
     inCleaning<&Clean::keepEmoji>, whenCleaned},
    {"cleaning", "keep_numbers", "keep-numbers", "", "Keep numbers", "Count numbers as words",
     inCleaning<&Clean::keepNumbers>, whenCleaned},
    {"cleaning", "phrases", "phrases", "", "Join phrases", "Join frequent pairs, such as credit_card",
     inCleaning<&Clean::phrases>, whenCleaned},
    {"cleaning", "stemming", "stemming", "", "Stemming", "Count the forms of a word as one",
     inCleaning<&Clean::stemming>, whenCleaned},
    {"cleaning", "fold_accents", "fold-accents", "", "Fold accents", "Ignore accents",
     inCleaning<&Clean::foldAccents>, whenCleaned},
    {"cleaning", "count_duplicates_once", "count-duplicates-once", "", "Count duplicates once",
     "Learn from one copy of each text; all copies get a topic", inCleaning<&Clean::countDuplicatesOnce>},
    {"cleaning", "drop_non_answers", "drop-non-answers", "", "Leave out non-answers",
     "Exclude texts such as \"no comment\"", inCleaning<&Clean::dropNonAnswers>, whenCleaned},

    {"expansion", "method", "expand", "METHOD", "Expansion", "How texts are lengthened",
     inExpansion<&Expand::method>},
    {"expansion", "scale", "scale", "S", "Scale (S)",
     "Make each text S times as long, from 1 to 20 (default: the method's)", inExpansion<&Expand::scale>,
     whenWordsAreAdded},
    {"expansion", "vectors", "vectors", "FILE|none", "Word vectors",
     "GloVe, word2vec or fastText vectors (default: the bundled English ones)", inExpansion<&Expand::vectors>,
     whenVectorsServe},
    {"expansion", "angular", "angular", "", "Angular similarity",
     "drex, hybrid: weigh by the angle instead of the cosine", inExpansion<&Expand::angular>,
     [](const Settings& settings) {
         return settings.expansion.method == "drex" || settings.expansion.method == "hybrid";
     }},
    {"expansion", "sampled", "sampled", "", "Draw added words at random",
     "Draw the added words by weight instead of taking the heaviest", inExpansion<&Expand::sampled>,
     whenWordsAreAdded},
    {"expansion", "hybrid_lambda", "hybrid-lambda", "X", "Share of DREx", "hybrid: the share of DREx",
     inExpansion<&Expand::hybridLambda>,
     [](const Settings& settings) { return settings.expansion.method == "hybrid"; }},
    {"expansion", "pools", "pools", "N", "Pools", "kmeans: the number of clusters",
     inExpansion<&Expand::pools>,
     [](const Settings& settings) { return settings.expansion.method == "kmeans"; }},
    {"expansion", "banned_words", "ban-word", "WORD", "Words never added", "A word never to add; repeatable",
     inExpansion<&Expand::bannedWords>, whenWordsAreAdded},

    {"model", "method", "model", "MODEL", "Model", "The topic model", inModel<&Fit::method>},
    {"model", "topics", "topics", "K", "Topics", "The number of topics (default: chosen from the corpus)",
     inModel<&Fit::topics>},
    {"model", "iterations", "iterations", "N", "Iterations", "Passes over the data (default: the model's)",
     inModel<&Fit::iterations>},
    {"model", "alpha", "alpha", "A", "Alpha", "The prior on each topic of a text; stays fixed if given",
     inModel<&Fit::alpha>, whenPriorsServe},
    {"model", "beta", "beta", "B", "Beta", "The prior on each word of a topic; stays fixed if given",
     inModel<&Fit::beta>, whenPriorsServe},
    {"model", "seed", "seed", "N", "Random seed", "One seed gives one result, on any number of threads",
     inModel<&Fit::seed>},
    {"model", "seed_words", "seed-words", "WORD,WORD", "Seed words",
     "Steer a topic towards these words; repeat it for further topics", inModel<&Fit::seedWords>},
    {"model", "biterm_window", "biterm-window", "N", "Biterm window",
     "btm: the window in which words pair up", inModel<&Fit::bitermWindow>,
     [](const Settings& settings) { return settings.model.method == "btm"; }},
    {"model", "latent_share", "latent-share", "X", "Share of the vectors (lambda)",
     "lflda: the share of words that the vectors explain", inModel<&Fit::latentShare>,
     [](const Settings& settings) { return settings.model.method == "lflda"; }},
    {"model", "pseudo_documents", "pseudo-documents", "N", "Pseudo-documents",
     "satm: the number of pseudo-documents", inModel<&Fit::pseudoDocuments>, whenSatm},
    {"model", "direct_weights", "direct-weights", "", "Weights from pseudo-documents",
     "satm: take a text's weights from its pseudo-documents, not its words", inModel<&Fit::directWeights>,
     whenSatm},
};

} // namespace

std::span<const SettingField> settingFields()
{
    return allFields;
}

std::span<const std::string_view> choiceNames(DateOrder /*kind*/)
{
    static constexpr std::string_view names[] = {"auto", "day-first", "month-first"};
    return names;
}

std::span<const std::string_view> choiceNames(TokenRule /*kind*/)
{
    static constexpr std::string_view names[] = {"drop", "keep", "word"};
    return names;
}

Settings withoutPaths(Settings settings)
{
    settings.expansion.vectors = std::filesystem::path(settings.expansion.vectors).filename().string();
    return settings;
}

} // namespace leaven
