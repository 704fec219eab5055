#pragma once

#include <cstddef>
#include <filesystem>

namespace leaven {

/// The bytes that the program could still take: the least of what the machine has free and what its control
/// groups (a container's or a job's), Slurm and ulimit leave. The largest number where the system does not
/// say. `root` is where /proc and /sys are.
std::size_t availableMemory(const std::filesystem::path& root = "/");

/// Throws std::bad_alloc for a block that would leave no memory free. Linux would grant it, and kill the
/// program once it is used. The programs' operator new calls this; it seldom has to ask the system.
void admitAllocation(std::size_t bytes);

/// For the window's thread, which takes little and has no job to end instead of the program.
void alwaysAdmitThisThread();

} // namespace leaven
