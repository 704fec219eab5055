#include "core/experiments/measures.h"

namespace leaven {

std::span<const Measure> measures()
{
    static const std::vector<Measure> list{
        {heldOutKey, "Held-out score",
         "How much better than word frequencies the topics predict words that were hidden before the fit, in "
         "nats. It needs no labels, and expansion cannot inflate it."},
        {"npmi", "NPMI",
         "How often a topic's ten leading words occur near each other, from -1 to 1. Expansion can raise it "
         "even while the topics get worse.",
         [](const Metrics& metrics) { return std::optional(metrics.mean.npmi); }},
        {"umass", "UMass",
         "How often a topic's ten leading words share one of your texts. Nearer to zero is better.",
         [](const Metrics& metrics) { return std::optional(metrics.mean.umass); }},
        {"pmi", "PMI",
         "How often a topic's twenty leading words share a document. It is meant for a reference corpus of "
         "long documents.",
         [](const Metrics& metrics) { return std::optional(metrics.mean.pmi); }},
        {"diversity", "Diversity", "The share of the topics' ten leading words that are distinct.",
         [](const Metrics& metrics) { return std::optional(metrics.diversity); }},
        {"nmi", "NMI", "How well the texts' main topics agree with their labels, from 0 to 1.",
         [](const Metrics& metrics) { return metrics.nmi; }},
        {"macro_f1", "Macro-F1",
         "How well a classifier tells the labels from the topic weights, with every label counting alike: a "
         "Gaussian SVM, five-fold cross-validated on up to 5,000 rows.",
         [](const Metrics& metrics) { return metrics.macroF1; }},
        {"accuracy", "Accuracy", "The share of the rows that the same classifier labels rightly.",
         [](const Metrics& metrics) { return metrics.accuracy; }},
    };
    return list;
}

Scores scoresOf(const Metrics& metrics)
{
    Scores scores;
    for (const Measure& measure : measures()) {
        if (const auto value = measure.read != nullptr ? measure.read(metrics) : std::nullopt)
            scores.emplace(measure.key, *value);
    }
    return scores;
}

} // namespace leaven
