// Times reading and cleaning with the default settings, and how long either goes without looking at its job.
//   bench-reading FILE...

#include "core/base/stopwatch.h"
#include "core/io/dataset.h"
#include "core/text/corpus.h"

#include <algorithm>
#include <cstdio>
#include <thread>

using namespace leaven;

namespace {

/// The longest wait between a request to stop and the return, over requests spread across the work.
double slowestStop(const char* path, double seconds)
{
    constexpr int requests = 20;
    double slowest = 0;
    for (int request = 0; request < requests; ++request) {
        std::jthread worker([&](const std::stop_token& stop) {
            try {
                buildCorpus(readDataset(path, {}, {stop}).texts, {}, {stop});
            } catch (const Cancelled&) {
                return;
            }
        });
        std::this_thread::sleep_for(std::chrono::duration<double>(seconds * request / requests));
        const Stopwatch stopwatch;
        worker.request_stop();
        worker.join();
        slowest = std::max(slowest, stopwatch.seconds());
    }
    return slowest;
}

} // namespace

int main(int argc, char** argv)
try {
    for (const char* path : std::span(argv + 1, std::size_t(argc - 1))) {
        const Dataset dataset = readDataset(path, {});
        const Corpus corpus = buildCorpus(dataset.texts, {});
        std::printf("%s: %zu rows, %zu tokens, %zu words; read %.3f s, clean %.3f s, slowest stop %.0f ms\n",
                    dataset.name.c_str(), dataset.rowCount(), corpus.documents.values.size(),
                    corpus.vocabulary().size(), dataset.seconds, corpus.seconds,
                    1000 * slowestStop(path, dataset.seconds + corpus.seconds));
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
