#include "core/evaluation/assessment.h"
#include "core/evaluation/coherence.h"
#include "core/evaluation/label_scores.h"

#include <algorithm>
#include <ranges>

namespace leaven {

namespace {

void measureCoherence(const Run& run, const std::filesystem::path& reference, const Job& job,
                      Metrics& metrics)
{
    const Vocabulary& vocabulary = run.corpus->vocabulary();
    std::vector<WordList> lists = leadingWords(*run.topics, vocabulary, coherenceWords);
    const std::size_t topics = lists.size();
    metrics.diversity = diversity(lists);
    for (WordList& longer : leadingWords(*run.topics, vocabulary, longDocumentWords))
        lists.push_back(std::move(longer));

    // UMass coherence is defined on the corpus that was modelled, whatever the reference.
    const std::vector<Coherence> inside = scoreTopics(lists, *run.corpus, job);
    if (run.corpus->cleaning.settings.phrases) {
        for (std::string& word : lists | std::views::join)
            std::ranges::replace(word, '_', ' ');
    }
    const std::vector<Coherence> outside = reference.empty() ? inside : scoreTopics(lists, reference, job);
    for (std::size_t topic = 0; topic < topics; ++topic)
        metrics.topics.push_back({outside[topic].npmi, inside[topic].umass, outside[topics + topic].pmi});
    const Coherence mean = meanCoherence(std::span(outside).first(topics));
    metrics.mean = {mean.npmi, meanCoherence(std::span(inside).first(topics)).umass,
                    meanCoherence(std::span(outside).subspan(topics)).pmi};
    metrics.unknownWords = mean.unknownWords;
    metrics.reference = reference.filename().string();
}

} // namespace

Metrics measureRun(const Run& run, const MetricOptions& options, const Job& job)
{
    Metrics metrics;
    measureCoherence(run, options.reference, job, metrics);
    const Categories& labels = run.dataset->labels;
    if (labels.empty())
        return metrics;
    metrics.nmi = normalizedMutualInformation(labels.ofRow, run.topics->mainTopics);
    if (options.classify)
        addClassifierScores(metrics, run, job);
    return metrics;
}

void addClassifierScores(Metrics& metrics, const Run& run, const Job& job)
{
    if (const auto scores = crossValidate(run.weights, run.dataset->labels.ofRow, {}, job)) {
        metrics.macroF1 = scores->macroF1;
        metrics.accuracy = scores->accuracy;
    }
}

} // namespace leaven
