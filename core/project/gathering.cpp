#include "core/project/gathering.h"

#include "core/models/satm.h"

#include <algorithm>
#include <cmath>

namespace leaven {
namespace {

/// Frequent in these texts, and rare in the corpus.
std::vector<std::string> markingWords(const Corpus& corpus, std::span<const std::uint32_t> frequencies,
                                      std::span<const GatheredText> texts)
{
    std::map<WordId, float> scores;
    for (const GatheredText& text : texts) {
        for (const WordId word : corpus.documents[text.row])
            scores[word] += std::log1p(float(corpus.documents.size()) / float(frequencies[word]));
    }
    std::vector<ScoredWord> ranked;
    ranked.reserve(scores.size());
    for (const auto& [word, score] : scores)
        ranked.push_back({word, score});
    std::ranges::sort(ranked, stronger);
    std::vector<std::string> words;
    for (const ScoredWord& entry : std::span(ranked).first(std::min<std::size_t>(ranked.size(), 8)))
        words.push_back(corpus.vocabulary()[entry.word]);
    return words;
}

} // namespace

std::vector<GatheredDocument> gatherTexts(const Run& run, const TopicEdits& edits, const Job& job)
{
    const Corpus& corpus = *run.corpus;
    const TrainingSet texts = joinAddedWords(corpus.documents, *run.added, corpus.vocabulary().size(),
                                             [](std::size_t) { return true; });
    const PseudoDocuments found = findPseudoDocuments(run.model, texts.documents, job);
    const SharedMatrix weights = makePlacement(found.topicWeights, edits).weights;

    std::vector<GatheredDocument> documents(weights.rows());
    for (RowIndex row = 0; row < found.ofDocument.size(); ++row) {
        if (found.ofDocument[row] >= 0)
            documents[std::size_t(found.ofDocument[row])].texts.push_back({row, found.shares[row]});
    }
    const auto frequencies = countWords(corpus.documents, corpus.vocabulary().size());
    for (std::size_t index = 0; index < documents.size(); ++index) {
        job.check();
        GatheredDocument& document = documents[index];
        std::ranges::stable_sort(document.texts, std::greater(), &GatheredText::share);
        document.words = markingWords(corpus, frequencies, document.texts);
        for (std::size_t k = 0; k < weights.columns(); ++k) {
            if (weights[index][k] > 0)
                document.topics.emplace_back(TopicId(k), weights[index][k]);
        }
        std::ranges::stable_sort(document.topics, std::greater(), &std::pair<TopicId, float>::second);
    }
    std::erase_if(documents, [](const GatheredDocument& document) { return document.texts.empty(); });
    std::ranges::stable_sort(documents, std::greater(),
                             [](const GatheredDocument& document) { return document.texts.size(); });
    return documents;
}

} // namespace leaven
