// Times everything that leaves the program. Usage: bench-outputs DATA_FOLDER
#include "core/base/stopwatch.h"
#include "core/export/exports.h"
#include "core/export/workbook.h"
#include "core/project/pipeline.h"
#include "core/project/project_file.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <cstdio>

using namespace leaven;

namespace {

void timeStep(const char* name, const std::function<void()>& step)
{
    double best = 1e9;
    for (int round = 0; round < 3; ++round) {
        const Stopwatch stopwatch;
        step();
        best = std::min(best, stopwatch.seconds());
    }
    std::printf("  %-16s %7.0f ms\n", name, 1000 * best);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (argc < 2) {
        std::puts("Usage: bench-outputs DATA_FOLDER [FILE...]");
        return 2;
    }
    const QTemporaryDir scratch;
    const std::filesystem::path out = scratch.path().toStdString();
    for (const char* name :
         argc > 2 ? std::vector<const char*>(argv + 2, argv + argc) : std::vector{"snippets.tsv"}) {
        Pipeline pipeline(
            std::make_shared<const Dataset>(readDataset(std::filesystem::path(argv[1]) / name, {})));
        const auto run = pipeline.fit({.model = {.topics = 20}});
        const RunRecord record{run, {}, run->topics};
        std::printf("%s: %zu rows, %s; best of 3\n  %-16s %7.0f ms\n", name, run->dataset->rowCount(),
                    describeMethod(run->settings).c_str(), "fit (once)", 1000 * run->seconds.total);
        timeStep("measure", [&] { measureRun(*run, {.classify = false}); });
        timeStep("export", [&] { exportRun(record, out); });
        timeStep("save",
                 [&] { saveProject({run->dataset, run->settings, {record}}, out / "project.leaven"); });
        timeStep("open", [&] { loadProject(out / "project.leaven"); });
        timeStep("apply", [&] { applyRun(record, run->dataset); });
        timeStep("workbook", [&] { exportWorkbook(record, out / "report.xlsx"); });
    }
}
