// Times reading and cleaning with the default settings, and how long either goes without looking at its job.
//   bench-reading FILE

#include "core/io/dataset.h"
#include "core/text/corpus.h"
#include "tests/bench/figures.h"

#include <algorithm>
#include <thread>

using namespace leaven;
using namespace leaven::bench;

namespace {

/// The longest wait between a request to stop and the return, over requests spread across the work.
double slowestStop(const std::filesystem::path& path, double seconds)
{
    constexpr int requests = 10;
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
{
    return runBenchmark(argc, argv, "bench-reading FILE", [](const Arguments& arguments) {
        const Dataset dataset = readDataset(arguments.file, {});
        const Corpus corpus = buildCorpus(dataset.texts, {});
        printFigure("read", dataset.seconds, "s");
        printFigure("clean", corpus.seconds, "s");
        printFigure("slowest stop while reading or cleaning",
                    1000 * slowestStop(arguments.file, dataset.seconds + corpus.seconds), "ms");
    });
}
