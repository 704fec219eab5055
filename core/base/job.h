#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>

namespace leaven {

enum class Stage { Reading, Cleaning, Vectors, Expanding, Choosing, Fitting, Placing, Evaluating, Writing };

/// The stage in users' words, such as "Reading word vectors".
const char* stageName(Stage stage);

struct Progress {
    Stage stage = Stage::Reading;
    std::size_t done = 0;
    std::size_t total = 0; ///< 0 when unknown
};

/// Thrown out of a long operation whose job was asked to stop.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "Stopped."; }
};

/// What every long operation takes: a way to be stopped, and somewhere to report progress.
/// Operations check at least every 50 ms.
struct Job {
    std::stop_token stop;
    /// May be called often, and from several threads at once.
    std::function<void(const Progress&)> onProgress;

    void check() const
    {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void report(Stage stage, std::size_t done, std::size_t total) const
    {
        check();
        if (onProgress)
            onProgress({stage, done, total});
    }

    /// For a sub-task that must stop with this job but has no progress of its own to show.
    Job quiet() const { return {stop, {}}; }
};

} // namespace leaven
