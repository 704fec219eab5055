#include "core/project/memory.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/expansion/shared_components.h"
#include "core/export/formatting.h"
#include "core/kernels/dense.h"
#include "core/models/satm.h"
#include "core/project/run.h"

#include <algorithm>
#include <cmath>

namespace leaven {
namespace {

/// The costs follow from the data layouts, and bench-memory sets them beside measured peaks.
struct ExpansionCost {
    std::string_view key;
    std::size_t window = 0;  ///< Within how many words it counts pairs
    double bytesOfPair = 0;  ///< For each distinct pair of words
    double bytesOfWord = 0;  ///< Of the vocabulary
    bool linksWords = false; ///< Each word of a text has its own list of words to add
};

constexpr std::size_t wholeText = 1'000'000;
constexpr ExpansionCost expansionCosts[] = {{"auto", 60, 22, 4000},
                                            {"blend", 60, 22, 5000},
                                            {"cofe", wholeText, 26, 0, true},
                                            {"ste", wholeText, 26, 0, true},
                                            {"drex", 0, 0, 2000, true},
                                            {"hybrid", wholeText, 26, 2000, true},
                                            {"wntm", 20, 16},
                                            {"kmeans", 0, 0, 2000},
                                            {"none"}};

struct ModelCost {
    std::string_view key;
    double bytesOfToken = 0;
    double rowTables = 1;  ///< Of a float for each text and topic
    double wordTables = 0; ///< Of a float for each word and topic
    double wordTablesOfThread = 0;
    double bytesOfWord = 0;
};

constexpr ModelCost modelCosts[] = {{"auto", 32, 1, 12, 0, 3000}, {"lda", 22, 1, 6, 1},  {"dmm", 18, 1, 5, 1},
                                    {"btm", 18, 1, 5, 1},         {"satm", 26, 1, 4, 1}, {"nmf", 38, 3, 6, 0},
                                    {"lflda", 30, 1, 11, 1, 2000}};

/// A method without a row costs as the last one does.
template <typename Cost, std::size_t count>
const Cost& costOf(const Cost (&costs)[count], std::string_view key)
{
    return *std::ranges::find(costs, costs + count - 1, key, &Cost::key);
}

/// How many texts there are of each length, and how many words of each frequency: all that the estimates
/// need.
class CorpusShape {
public:
    CorpusShape(const Documents& documents, std::size_t vocabularySize)
        : words(vocabularySize), rows(documents.size())
    {
        for (std::size_t row = 0; row < rows; ++row) {
            m_textsOfLength.resize(std::max(m_textsOfLength.size(), documents.length(row) + 1));
            ++m_textsOfLength[documents.length(row)];
        }
        for (const std::uint32_t count : countWords(documents, words)) {
            if (count == 0)
                continue;
            Band& band = m_bands[std::ilogb(double(count) * count)];
            ++band.words;
            band.share += double(count) / double(documents.values.size());
        }
    }

    /// The sum over texts of `cost(length)`.
    template <typename Cost>
    double sum(const Cost& cost) const
    {
        double total = 0;
        for (std::size_t length = 1; length < m_textsOfLength.size(); ++length)
            total += m_textsOfLength[length] * double(cost(length));
        return total;
    }

    std::size_t added(std::size_t length, double scale) const
    {
        return std::min(wordsToAdd(length, scale), words);
    }
    std::size_t links(std::size_t length, double scale) const { return length * added(length, scale); }
    std::size_t longest() const { return std::max<std::size_t>(m_textsOfLength.size(), 1) - 1; }
    double tokens(double scale) const
    {
        return sum([&](std::size_t length) { return length + added(length, scale); });
    }

    /// The ordered pairs of different words that would meet in a window if words fell at random. Real texts
    /// have fewer.
    double distinctPairs(std::size_t window, double scale) const
    {
        const double meetings = sum([&](std::size_t own) {
            const std::size_t length = own + added(own, scale);
            return length * std::min(length - 1, window);
        });
        double pairs = 0;
        for (const auto& [rank, a] : m_bands) {
            for (const auto& [other, b] : m_bands)
                pairs -= a.words * b.words * std::expm1(-meetings * a.share / a.words * b.share / b.words);
        }
        return pairs;
    }

    const std::size_t words;
    const std::size_t rows;

private:
    struct Band {
        double words = 0;
        double share = 0; ///< Of all tokens
    };

    std::vector<double> m_textsOfLength;
    std::map<int, Band> m_bands;
};

double bytesToAddWords(const CorpusShape& shape, const ExpansionSettings& settings)
{
    const double scale = effectiveScale(settings);
    const double added = shape.tokens(scale) - shape.tokens(1);
    const ExpansionCost& cost = costOf(expansionCosts, settings.method);
    if (!cost.linksWords)
        return added * 1.5 * sizeof(ScoredWord);
    // Lists are made for a batch of texts at a time, and for at least one text.
    const double links =
        std::min(shape.sum([&](std::size_t length) { return shape.links(length, scale); }),
                 double(BatchLimits(shape.words).neighbours + shape.links(shape.longest(), scale)));
    const double cosines = cost.bytesOfWord > 0 ? std::min(double(shape.words * shape.words), 200e6) : 0;
    return (1.5 * added + links) * sizeof(ScoredWord) + cosines;
}

double bytesOfModel(const CorpusShape& shape, const Settings& settings, int topics)
{
    const ModelCost& cost = costOf(modelCosts, settings.model.method);
    const double scale = effectiveScale(settings.expansion);
    double tokens = shape.tokens(scale);
    if (expansionMethod(settings.expansion.method).documentsAreWords)
        tokens = shape.sum([](std::size_t length) { return length * std::min<std::size_t>(length, 90); });
    const auto words = double(shape.words);
    const double floatsOfTopic = cost.rowTables * double(shape.rows) +
                                 (cost.wordTables + cost.wordTablesOfThread * double(threadCount())) * words;
    double bytes = cost.bytesOfToken * tokens + cost.bytesOfWord * words + 60 * double(shape.rows) +
                   floatsOfTopic * double(sizeof(float) * kernels::padded(std::size_t(topics)));
    if (cost.key == "btm")
        bytes += 7 * shape.distinctPairs(2 * std::size_t(settings.model.bitermWindow), scale);
    if (cost.key == "satm")
        bytes +=
            8 * words * double(pseudoDocumentCount(settings.model.pseudoDocuments, shape.rows, shape.words));
    return bytes;
}

double estimateFit(const CorpusShape& shape, const Settings& settings)
{
    constexpr int mostChosenTopics = 80;
    constexpr double fixedBytes = 20e6;
    const ExpansionCost& cost = costOf(expansionCosts, settings.expansion.method);
    const double pairs = cost.window > 0 ? shape.distinctPairs(cost.window, 1) : 0;
    const double learning = cost.bytesOfPair * pairs + 32 * shape.tokens(1);
    const double kept = cost.linksWords ? pairs * sizeof(ScoredWord) : 0;
    const double fitting = kept + bytesToAddWords(shape, settings.expansion) +
                           bytesOfModel(shape, settings, settings.model.topics.value_or(mostChosenTopics));
    return fixedBytes + cost.bytesOfWord * double(shape.words) + std::max(learning, fitting);
}

std::string memoryText(double bytes)
{
    return bytes < 1e9 ? fixedText(bytes / 1e6, 0) + " MB" : fixedText(bytes / 1e9, 1) + " GB";
}

/// The largest S, and then K, that fit; failing that, the plainest method.
std::string settingThatFits(const CorpusShape& shape, Settings settings, double available)
{
    const auto fits = [&] { return estimateFit(shape, settings) <= available; };
    const int asked = settings.model.topics.value_or(20);
    const int scale = int(effectiveScale(settings.expansion));
    for (int topics = asked; topics >= std::min(asked, 5); topics /= 2) {
        settings.model.topics = topics;
        for (int smaller = scale; smaller >= std::min(scale, 2); --smaller) {
            settings.expansion.scale = smaller;
            if (fits())
                return "It would fit with " + (scale > 1 ? "S = " + numberText(smaller) + " and " : "") +
                       formatCount(std::size_t(topics), "topic") + '.';
        }
    }
    settings.expansion = {.method = "none"};
    settings.model = {.method = "lda", .topics = std::min(asked, 20)};
    if (fits())
        return "It would fit with no expansion, LDA and " +
               formatCount(std::size_t(*settings.model.topics), "topic") + '.';
    return "Close other programs, raise the minimum count of a word, or use fewer texts.";
}

void requireShortTexts(const CorpusShape& shape, const ExpansionSettings& settings)
{
    constexpr std::size_t shortText = 100;
    constexpr double mostLinks = 2e9;
    const double scale = effectiveScale(settings);
    const double links =
        shape.sum([&](std::size_t length) { return length > shortText ? shape.links(length, scale) : 0; });
    if (!costOf(expansionCosts, settings.method).linksWords || links <= mostLinks)
        return;
    throw Error(std::string(expansionMethod(settings.method).name) +
                    " is meant for short texts, and these have up to " +
                    formatCount(shape.longest(), "word") + ". It would weigh " + fixedText(links / 1e9, 1) +
                    " billion links between words in the long ones, and the limit is 2 billion.",
                "Split the texts into sentences (--split-sentences), or use the default expansion or none.");
}

} // namespace

double bytesToFit(const Corpus& corpus, const Settings& settings)
{
    return estimateFit({corpus.documents, corpus.vocabulary().size()}, settings);
}

void requireMemory(double bytes, const std::string& job, const std::string& remedy, std::size_t available)
{
    if (bytes > double(available))
        throw Error(job + " needs about " + memoryText(bytes) + " of memory, and " +
                        memoryText(double(available)) + " is free.",
                    remedy);
}

void requireMemoryForFit(const Corpus& corpus, const Settings& settings, std::size_t available)
{
    const CorpusShape shape(corpus.documents, corpus.vocabulary().size());
    requireShortTexts(shape, settings.expansion);
    if (const double bytes = estimateFit(shape, settings); bytes > double(available))
        requireMemory(bytes, "This fit", settingThatFits(shape, settings, double(available)), available);
}

void requireMemoryToPlace(const Run& run, const Documents& documents, std::size_t available)
{
    const CorpusShape shape(documents, run.model.wordTopic.rows());
    const ExpansionSettings& settings = run.settings.expansion;
    requireShortTexts(shape, settings);
    const double weights = costOf(modelCosts, run.settings.model.method).rowTables *
                           double(shape.rows * run.model.topicCount() * sizeof(float));
    requireMemory(bytesToAddWords(shape, settings) + 20 * shape.tokens(effectiveScale(settings)) + weights,
                  "Labelling these texts", "Split the file, and label each part.", available);
}

void requireShortTexts(const Documents& documents, std::size_t vocabularySize,
                       const ExpansionSettings& settings)
{
    requireShortTexts({documents, vocabularySize}, settings);
}

} // namespace leaven
