// Times LDA on one core until it reaches a log-likelihood. tests/bench/lda.py runs it beside the peers.

#include "core/models/lda.h"
#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/io/dataset.h"
#include "core/text/corpus.h"

#include <hwy/targets.h>

#include <iostream>

using namespace leaven;

int main(int argc, char** argv)
try {
    if (argc < 5) {
        std::cerr << "Usage: bench-lda TOKENS.txt TOPICS LOG_LIKELIHOOD SEED [avx2]\n";
        return 2;
    }
    if (argc > 5)
        hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL);
    const Corpus corpus = buildCorpus(readDataset(argv[1], {.separator = ""}).texts, {.pretokenized = true});
    const TrainingSet data = TrainingSet::unexpanded(corpus.documents, corpus.vocabulary().size());
    const ModelSettings settings{.topics = std::stoi(argv[2]),
                                 .iterations = ldaMethod().defaultIterations,
                                 .alpha = 0.1,
                                 .beta = 0.01,
                                 .seed = std::stoull(argv[4])};
    const double target = std::stod(argv[3]);
    withThreads(1, [&] {
        const Matrix none;
        const Stopwatch starting;
        Lda lda({data, settings, none, none}, {});
        double seconds = starting.seconds();
        // The clustered start scores above the posterior, and the first sweeps fall from it. So the clock
        // stops at the first check after the last one that is short of the target, all the way to sweep 200.
        double reachedSeconds = 0;
        int reachedSweeps = 0;
        for (int sweep = 1; sweep <= 200 || (reachedSweeps == 0 && sweep <= *settings.iterations); ++sweep) {
            const Stopwatch sweeping;
            lda.sweep({});
            seconds += sweeping.seconds();
            if (sweep % 5 != 0)
                continue;
            if (lda.objective() < target) {
                reachedSweeps = 0;
            } else if (reachedSweeps == 0) {
                reachedSweeps = sweep;
                reachedSeconds = seconds;
            }
        }
        std::cout << R"({"seconds": )" << reachedSeconds << R"(, "sweeps": )" << reachedSweeps << "}\n";
    });
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
