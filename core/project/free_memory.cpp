#include "core/project/free_memory.h"

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <limits>
#include <optional>
#include <string>

// No library in Debian 12 follows nested control groups, which is where Slurm and systemd put their limits.
// A file that does not exist sets no limit.
namespace leaven {
namespace {

constexpr std::size_t noLimit = std::numeric_limits<std::size_t>::max();

thread_local bool isAlwaysAdmitted = false;

/// The number after `key`, or without one the file's first word.
std::optional<std::size_t> numberIn(const std::filesystem::path& path, std::string_view key = {})
{
    std::ifstream file(path);
    for (std::string word; !key.empty() && file >> word && word != key;)
        continue;
    std::size_t number = 0;
    return file >> number ? std::optional(number) : std::nullopt;
}

std::size_t leftOf(std::size_t limit, std::size_t used)
{
    return limit - std::min(limit, used);
}

struct GroupFiles {
    const char* mount;
    const char* limit;
    const char* usage;
    const char* cachePrefix;
};

/// A group's usage counts cached files, which give way when memory is needed.
std::size_t leftInGroups(const std::filesystem::path& root, const std::filesystem::path& group,
                         const GroupFiles& files)
{
    std::size_t left = noLimit;
    std::filesystem::path folder = root / files.mount;
    for (const std::filesystem::path& name : group) {
        folder /= name.relative_path();
        if (const auto limit = numberIn(folder / files.limit)) {
            std::size_t used = numberIn(folder / files.usage).value_or(0);
            for (const char* list : {"active_file", "inactive_file"})
                used = leftOf(
                    used,
                    numberIn(folder / "memory.stat", files.cachePrefix + std::string(list)).value_or(0));
            left = std::min(left, leftOf(*limit, used));
        }
    }
    return left;
}

std::size_t leftInControlGroups(const std::filesystem::path& root)
{
    constexpr GroupFiles first{"sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes",
                               "total_"};
    constexpr GroupFiles second{"sys/fs/cgroup", "memory.max", "memory.current", ""};
    std::size_t left = noLimit;
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        if (line.starts_with("0::"))
            left = std::min(left, leftInGroups(root, line.substr(3), second));
        else if (const std::size_t place = line.find(":memory:"); place != std::string::npos)
            left = std::min(left, leftInGroups(root, line.substr(place + 8), first));
    }
    return left;
}

/// For a cluster that watches its jobs' memory without control groups.
std::size_t slurmLimit()
{
    const auto variable = [](const char* name) {
        const char* text = std::getenv(name);
        return text != nullptr ? std::size_t(std::strtoull(text, nullptr, 10)) : 0;
    };
    const std::size_t megabytes = std::max(variable("SLURM_MEM_PER_NODE"),
                                           variable("SLURM_MEM_PER_CPU") * variable("SLURM_CPUS_ON_NODE"));
    return megabytes > 0 ? megabytes << 20 : noLimit;
}

} // namespace

std::size_t availableMemory(const std::filesystem::path& root)
{
    const auto inUse = [&](const char* key) {
        return numberIn(root / "proc/self/status", key).value_or(0) << 10;
    };
    std::size_t bytes = std::min(leftInControlGroups(root), leftOf(slurmLimit(), inUse("VmRSS:")));
    if (const auto kilobytes = numberIn(root / "proc/meminfo", "MemAvailable:"))
        bytes = std::min(bytes, *kilobytes << 10);
#if __has_include(<sys/resource.h>)
    for (const auto& [resource, key] : {std::pair{RLIMIT_AS, "VmSize:"}, {RLIMIT_DATA, "VmData:"}}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
            bytes = std::min(bytes, leftOf(limit.rlim_cur, inUse(key)));
    }
#endif
    return bytes;
}

void alwaysAdmitThisThread()
{
    isAlwaysAdmitted = true;
}

void admitAllocation(std::size_t bytes)
{
    // Small blocks always pass, and some memory is kept for them: the window and the error need them. So does
    // reading the system's figures, which thus does not come back here.
    constexpr std::size_t small = std::size_t{1} << 16;
    constexpr std::size_t keptFree = std::size_t{48} << 20;
    constexpr std::size_t mostCredit = std::size_t{256} << 20;
    // What may be taken before the system is asked again.
    static std::atomic<std::int64_t> credit = 0;
    if (bytes < small || isAlwaysAdmitted ||
        (bytes <= mostCredit && credit.fetch_sub(std::int64_t(bytes)) >= std::int64_t(bytes)))
        return;
    const std::size_t left = leftOf(availableMemory(), keptFree);
    credit = std::int64_t(std::min(leftOf(left, bytes) / 4, mostCredit));
    if (bytes > left)
        throw std::bad_alloc();
}

} // namespace leaven
