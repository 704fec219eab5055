// Sets the memory that a fit is estimated to need beside its measured peak. It reads Linux's figures.
//
//     bench-memory FILE [K [MODEL EXPANSION]]
#include "core/project/memory.h"
#include "core/project/pipeline.h"
#include "tests/bench/figures.h"

#include <fstream>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

using namespace leaven;
using namespace leaven::bench;

namespace {

double megabytesInStatus(std::string_view key)
{
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == key)
            status >> kilobytes;
    }
    return kilobytes * 1024 / 1e6;
}

void measureMemory(const Arguments& arguments)
{
    // The peak comes with the first sweeps of each kind.
    Settings settings{.model = {.topics = arguments.topics, .iterations = 4}};
    if (arguments.rest.size() == 2) {
        settings.model.method = arguments.rest[0];
        settings.expansion.method = arguments.rest[1];
    }
    Pipeline pipeline(std::make_shared<const Dataset>(readDataset(arguments.file, {})));
    const double estimate = bytesToFit(*pipeline.corpus(settings), settings) / 1e6;
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    std::ofstream("/proc/self/clear_refs") << 5; // Forgets the peak of cleaning
    const double before = megabytesInStatus("VmRSS:");
    pipeline.fit(settings);
    printFigure("memory of the fit, estimated", estimate, "MB");
    printFigure("memory of the fit, measured", megabytesInStatus("VmHWM:") - before, "MB");
}

} // namespace

int main(int argc, char** argv)
{
    return runBenchmark(argc, argv, "bench-memory FILE [K [MODEL EXPANSION]]", measureMemory);
}
