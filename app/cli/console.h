#pragma once

#include "core/base/job.h"

#include <string>
#include <thread>
#include <vector>

// Standard error: progress, notes and messages. All of it may be used from any thread.
namespace leaven::cli {

/// While it lives, its job shows progress (a bar on a terminal, else a line a stage) and Ctrl-C stops it.
class ConsoleJob {
public:
    explicit ConsoleJob(bool quiet);
    ~ConsoleJob();

    const Job& job() const { return m_job; }

private:
    std::stop_source m_stop;
    Job m_job;
    std::jthread m_watcher;
};

/// Something that the user should know. --quiet hides it.
void note(const std::string& text);
void note(const std::vector<std::string>& texts);

/// Writes to standard output, clear of the progress bar.
void print(const std::string& text);

void printError(const std::string& message);

} // namespace leaven::cli
