// Times all that follows the default fit: measures, checks, a sweep, search, the project file, exports,
// reports.
//
//     bench-outputs FILE [K [WORD...]]
//
// FILE is a corpus, or a project that saves fitting. With WORDs, it times only the steps whose names hold
// one.
#include "core/evaluation/label_scores.h"
#include "core/experiments/sweep.h"
#include "core/export/exports.h"
#include "core/project/pipeline.h"
#include "core/project/project_file.h"
#include "tests/bench/figures.h"
#include "ui/explore/row_query.h"
#include "ui/report/report.h"

#include <QGuiApplication>
#include <QTemporaryDir>

using namespace leaven;
using namespace leaven::bench;

namespace {

/// A sweep of a larger corpus is only its fits over again.
constexpr std::size_t mostSweptRows = 50'000;

class OutputTimer {
public:
    explicit OutputTimer(const Arguments& arguments) : m_arguments(arguments)
    {
        if (arguments.file.extension() == ".leaven") {
            m_record = loadProject(arguments.file).runs.at(0);
            return;
        }
        const auto run = Pipeline(readLabelled(arguments.file)).fit({.model = {.topics = arguments.topics}});
        m_record = {run, {}, run->topics};
        printFigure("read, clean and fit", run->seconds.total, "s");
    }

    void timeChecks()
    {
        const Run& run = *m_record.run;
        Assessment& found = m_record.assessment;
        time("coherence", [&] { found.metrics = measureRun(run, {.classify = false}); });
        if (Metrics metrics; !run.dataset->labels.empty())
            time("classifier", [&] { addClassifierScores(metrics, run); });
        time("verdict", [&] { found.verdict = judgeExpansion(run); });
        time("stability", [&] { found.stability = measureStability(run); });
        if (int round = 0; run.dataset->rowCount() <= mostSweptRows) {
            const SweepGrid grid{.base = run.settings, .scales = {3}, .seeds = {1, 2, 3}, .classify = false};
            time("sweep of six runs", [&] { runSweep(run.dataset, grid, m_out / std::to_string(++round)); });
        }
    }

    void timeQueries() const
    {
        const RowQuery all{m_record.run->dataset, m_record.run->corpus, m_record.run, m_record.topics};
        const auto timeQuery = [&](const char* name, const char* search, RowOrder order) {
            RowQuery query = all;
            query.search = search;
            query.order = order;
            time(name, [&] { findRows(query); });
        };
        timeQuery("search", "there then", RowOrder::File);
        timeQuery("sort by text", "", RowOrder::Text);
        timeQuery("sort by topic", "", RowOrder::Topic);
        time("merge two topics", [&] { describeTopics(*m_record.run, {{1, {.mergedInto = 0}}}); });
    }

    void timeFiles() const
    {
        const Run& run = *m_record.run;
        const auto project =
            m_arguments.file.extension() == ".leaven" ? m_arguments.file : m_out / "a.leaven";
        time("save the project",
             [&] { saveProject({run.dataset, run.settings, {m_record}}, m_out / "a.leaven"); });
        std::vector<Project> opened; // Kept, since closing is no part of opening
        time("open the project", [&] { opened.push_back(loadProject(project)); });
        opened.clear();
        time("apply to as many texts", [&] { applyRun(m_record, run.dataset); });
        time("export CSV and JSON", [&] { exportRun(m_record, m_out); });
        for (const std::string extension : {".xlsx", ".html", ".pdf", ".md"})
            time("report as " + extension, [&] { writeReport(m_record, m_out / ("report" + extension)); });
    }

private:
    /// The best of up to three rounds, within about a second.
    void time(const std::string& name, const std::function<void()>& step) const
    {
        const auto isNamed = [&](const char* word) { return name.find(word) != std::string::npos; };
        if (!m_arguments.rest.empty() && std::ranges::none_of(m_arguments.rest, isNamed))
            return;
        const Stopwatch all;
        double best = secondsOf(step);
        for (int round = 1; round < 3 && all.seconds() < 1; ++round)
            best = std::min(best, secondsOf(step));
        printFigure(name, best, "s");
    }

    const Arguments& m_arguments;
    RunRecord m_record;
    QTemporaryDir m_scratch;
    std::filesystem::path m_out = m_scratch.path().toStdU16String();
};

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    return runBenchmark(argc, argv, "bench-outputs FILE [K [WORD...]]", [](const Arguments& arguments) {
        OutputTimer timer(arguments);
        timer.timeChecks();
        timer.timeQueries();
        timer.timeFiles();
    });
}
