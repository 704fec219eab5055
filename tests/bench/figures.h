#pragma once

#include "core/base/stopwatch.h"
#include "core/io/dataset.h"

#include <algorithm>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>

// What the benchmarks that take `FILE [K]` share. They print only lines of name, value and unit.
namespace leaven::bench {

inline void printFigure(const std::string& name, double value, const char* unit)
{
    std::printf("%s\t%.4g\t%s\n", name.c_str(), value, unit);
    std::fflush(stdout);
}

inline double secondsOf(const std::function<void()>& work)
{
    const Stopwatch stopwatch;
    work();
    return stopwatch.seconds();
}

/// With its labels, if it has a column of that name.
inline std::shared_ptr<const Dataset> readLabelled(const std::filesystem::path& file)
{
    Dataset dataset = readDataset(file, {});
    if (std::ranges::count(dataset.table.columns, "label", &Column::name) > 0)
        dataset = readDataset(file, {.labelColumn = "label"});
    return std::make_shared<const Dataset>(std::move(dataset));
}

struct Arguments {
    std::filesystem::path file;
    int topics = 20;
    std::span<char*> rest;
};

/// The whole of main(), but for making the application.
inline int runBenchmark(int argc, char** argv, const char* usage, void (*measure)(const Arguments&))
try {
    if (argc < 2) {
        std::fprintf(stderr, "Usage: %s\n", usage);
        return 2;
    }
    Arguments arguments{argv[1]};
    if (argc > 2) {
        arguments.topics = std::stoi(argv[2]);
        arguments.rest = {argv + 3, argv + argc};
    }
    measure(arguments);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

} // namespace leaven::bench
