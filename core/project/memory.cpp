#include "core/project/memory.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/expansion/expander.h"
#include "core/text/corpus.h"

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

#include <algorithm>
#include <cmath>
#include <fstream>
#include <limits>

namespace leaven {
namespace {

/// The peak of the hungriest model: a token is held as an added word, for training, and in the model's own
/// layouts; rows and words each have a few tables of a float for each topic.
double bytesToFit(const Corpus& corpus, double scale, int topics)
{
    const std::size_t words = corpus.vocabulary().size();
    std::size_t tokens = corpus.documents.values.size();
    for (std::size_t row = 0; row < corpus.documents.size(); ++row)
        tokens += std::min(wordsToAdd(corpus.documents.length(row), scale), words);
    const std::size_t floatsOfTopic = 3 * corpus.documents.size() + (10 + threadCount()) * words;
    return 40 * double(tokens) + double(sizeof(float) * floatsOfTopic) * topics;
}

std::string gigabytes(double bytes)
{
    const long tenths = std::lround(bytes / 1e8);
    return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + " GB";
}

} // namespace

std::size_t availableMemory()
{
    std::size_t bytes = std::numeric_limits<std::size_t>::max();
    // Where these files do not exist, they set no limit.
    std::ifstream system("/proc/meminfo");
    for (std::string word; system >> word;) {
        if (std::size_t kilobytes = 0; word == "MemAvailable:" && system >> kilobytes)
            bytes = kilobytes * 1024;
    }
    if (std::size_t ofContainer = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> ofContainer)
        bytes = std::min(bytes, ofContainer);
#if __has_include(<sys/resource.h>)
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0)
        bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
#endif
    return bytes;
}

void requireMemoryForFit(const Corpus& corpus, const Settings& settings, std::size_t available)
{
    constexpr int usualTopics = 25;
    const double scale = effectiveScale(settings.expansion);
    const int topics = settings.model.topics.value_or(usualTopics);
    const auto fits = [&](double s, int k) { return bytesToFit(corpus, s, k) <= double(available); };
    if (fits(scale, topics))
        return;

    int fewer = topics;
    while (fewer > 2 && !fits(std::min(scale, 2.0), fewer))
        fewer /= 2;
    int smaller = int(scale);
    while (smaller > 1 && !fits(smaller, fewer))
        --smaller;
    throw Error("This fit needs about " + gigabytes(bytesToFit(corpus, scale, topics)) + " of memory, and " +
                    gigabytes(double(available)) + " is free.",
                fits(smaller, fewer) ? "It would fit with S = " + std::to_string(smaller) + " and " +
                                           std::to_string(fewer) + " topics."
                                     : "Close other programs, or use fewer texts.");
}

} // namespace leaven
