#pragma once

#include "core/base/job.h"

#include <map>
#include <stdexcept>
#include <string>
#include <vector>

// Commands describe their options as plain data, so that only parser.cpp compiles CLI11.
namespace leaven::cli {

/// A mistake in the command itself: exit status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Option {
    std::string name;      ///< "--topics", or "CORPUS" for a positional argument
    std::string valueName; ///< Empty for a flag
    std::string help;
    std::string heading = "Options";
    bool required = false;
    bool repeatable = false;
    std::string bareValue; ///< If not empty, the option may come without a value, and then has this one
};

/// What was typed, by Option::name. A flag has one empty value. A copy may be changed, as a sweep does to
/// take one item of a comma list at a time.
struct Arguments {
    std::map<std::string, std::vector<std::string>> values;

    bool has(const std::string& name) const { return values.contains(name); }
    std::string text(const std::string& name) const { return has(name) ? values.at(name).back() : ""; }

    /// Throws UsageError unless the value is a whole number from `least` to `most`.
    int integer(const std::string& name, int least, int most, int otherwise) const;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options; ///< --threads and --quiet are added to every command
    std::string footer;
    /// Runs within the thread limit. The job shows progress and stops at Ctrl-C. Throws UsageError or Error.
    void (*run)(const Arguments&, const Job&) = nullptr;
    bool draws = false; ///< Needs fonts, and so a QGuiApplication

    void add(const std::vector<Option>& more) { options.insert(options.end(), more.begin(), more.end()); }
};

Command expandCommand();
Command fitCommand();
Command applyCommand();
Command sweepCommand();
Command reportCommand();

} // namespace leaven::cli
