#pragma once

#include "core/project/run.h"

#include <filesystem>

namespace leaven {

struct TopicMetrics {
    double npmi = 0;
    double umass = 0;
    double pmi = 0;
};

/// Measures of a run, counted on original or reference text and never on expanded text.
struct Metrics {
    std::vector<TopicMetrics> topics; ///< Indexed by TopicId
    TopicMetrics mean;
    double diversity = 0;
    std::string reference;        ///< The reference file's name; empty for the corpus itself
    std::size_t unknownWords = 0; ///< Top words that the reference lacks
    std::optional<double> nmi;    ///< These three need a label column
    std::optional<double> macroF1;
    std::optional<double> accuracy;
};

struct MetricOptions {
    std::filesystem::path reference; ///< A document a line; empty for the corpus itself
    bool classify = true;            ///< Whether to train the SVM, which takes seconds
};

Metrics measureRun(const Run& run, const MetricOptions& options = {}, const Job& job = {});

/// "Did expansion help?", from words that were held out before anything was learnt.
struct Verdict {
    enum class Outcome { Helped, Hurt, NoClearChange };

    Outcome outcome = Outcome::NoClearChange;
    double gain = 0; ///< Over no expansion, in nats for each held-out word
    double standardError = 0;
    std::size_t heldOutWords = 0;
    std::size_t sampledRows = 0; ///< The texts that it rests on; 0 for all
};

/// Empty for a run without expansion, or with too few words to hold out.
std::optional<Verdict> judgeExpansion(const Run& run, const Job& job = {});

/// The verdict as one plain sentence.
std::string describeVerdict(const Verdict& verdict);

/// How often each topic comes back when the documents are resampled and the fit is redone.
struct Stability {
    int runs = 0;
    std::vector<int> found;      ///< Indexed by TopicId
    std::size_t sampledRows = 0; ///< The texts that were resampled; 0 for all
};

Stability measureStability(const Run& run, int runs = 10, const Job& job = {});

/// What is worked out about a run after it is shown. Each part is empty until it is done.
struct Assessment {
    std::optional<Metrics> metrics;
    std::optional<Verdict> verdict;
    std::optional<Stability> stability;
};

/// A sentence saying that the checks took a sample of the texts; empty if they took all.
std::string describeSample(const Assessment& assessment);

} // namespace leaven
