#include "app/cli/console.h"

#include "core/base/stopwatch.h"

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <iostream>
#include <mutex>
#include <set>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace leaven::cli {
namespace {

std::atomic<bool> interrupted = false;

struct Terminal {
    std::mutex mutex;
    bool quiet = false;
    bool showsBar = isatty(2) != 0;
    std::size_t barLength = 0;
    Stopwatch sinceBar;
    std::set<Stage> announced;

    void clearBar()
    {
        if (barLength > 0)
            std::cerr << '\r' + std::string(barLength, ' ') + '\r';
        barLength = 0;
    }
};

Terminal& terminal()
{
    static Terminal state;
    return state;
}

std::string progressBar(const Progress& progress)
{
    constexpr std::size_t width = 30;
    std::string bar = stageName(progress.stage);
    bar.resize(width, ' ');
    if (progress.total > 0) {
        const std::size_t done = std::min(progress.done, progress.total);
        const std::size_t filled = width * done / progress.total;
        bar += '[' + std::string(filled, '#') + std::string(width - filled, '.') + "] " +
               std::to_string(100 * done / progress.total) + '%';
    }
    bar.resize(2 * width + 7, ' ');
    return bar;
}

void showProgress(const Progress& progress)
{
    Terminal& state = terminal();
    const std::scoped_lock lock(state.mutex);
    if (!state.showsBar) {
        if (state.announced.insert(progress.stage).second)
            std::cerr << std::string(stageName(progress.stage)) + "...\n";
    } else if (state.sinceBar.seconds() > 0.1) {
        const std::string bar = progressBar(progress);
        std::cerr << '\r' + bar;
        state.barLength = bar.size();
        state.sinceBar = {};
    }
}

/// Texts come from the user's files, whose control characters must not command the terminal.
void writeText(std::ostream& stream, std::string text)
{
    for (char& c : text) {
        if ((c >= 0 && c < ' ' && c != '\n') || c == '\x7f')
            c = ' ';
    }
    const std::scoped_lock lock(terminal().mutex);
    terminal().clearBar();
    stream << text << std::flush;
}

void onInterrupt(int signal)
{
    interrupted = true;
    std::signal(signal, SIG_DFL); // A second Ctrl-C ends the program at once.
}

} // namespace

ConsoleJob::ConsoleJob(bool quiet) : m_job{m_stop.get_token(), quiet ? nullptr : showProgress}
{
    terminal().quiet = quiet;
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
    // A signal handler may only set a flag, so a thread passes it on.
    m_watcher = std::jthread([stop = m_stop](const std::stop_token& finished) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any wake;
        while (!finished.stop_requested()) {
            if (wake.wait_for(lock, finished, std::chrono::milliseconds(20),
                              [] { return interrupted.load(); })) {
                stop.request_stop();
                return;
            }
        }
    });
}

ConsoleJob::~ConsoleJob()
{
    const std::scoped_lock lock(terminal().mutex);
    terminal().clearBar();
}

void note(const std::string& text)
{
    if (!terminal().quiet)
        writeText(std::cerr, "Note: " + text + '\n');
}

void note(const std::vector<std::string>& texts)
{
    for (const std::string& text : texts)
        note(text);
}

void print(const std::string& text)
{
    writeText(std::cout, text);
}

void printError(const std::string& message)
{
    writeText(std::cerr, "leaven-cli: " + message + '\n');
}

} // namespace leaven::cli
