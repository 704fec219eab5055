#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/experiments/summary.h"
#include "core/experiments/tables.h"
#include "tests/support/planted_runs.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>

#include <atomic>
#include <fstream>

using namespace leaven;

namespace {

SweepGrid smallGrid()
{
    SweepGrid grid{test::plantedSettings(), {"cofe"}, {2, 3}, {"lda"}, {4}, {1, 2}};
    grid.base.model.iterations = 15;
    grid.classify = false;
    return grid;
}

struct SweepPlace {
    QTemporaryDir temporary;
    std::filesystem::path folder = temporary.filePath("sweep").toStdString();
    std::shared_ptr<const Dataset> dataset = test::PlantedTopics(4, 150).dataset();
    Sweep sweep;

    /// Gives the number of runs that were done.
    int run(const SweepGrid& grid, Shard shard = {})
    {
        std::atomic<int> done = 0;
        sweep = runSweep(dataset, grid, folder, shard, {}, {.onResult = [&](const SweepResult&) { ++done; }});
        return done;
    }
};

/// A finished sweep with made-up scores, in the order of smallGrid(): none, S = 2 and S = 3.
Sweep sweepScoring(const std::vector<std::vector<double>>& heldOut,
                   const std::vector<double>& npmi = {0, 0, 0})
{
    Sweep sweep{smallGrid()};
    const std::size_t seeds = heldOut.front().size();
    sweep.grid.seeds.resize(seeds);
    std::iota(sweep.grid.seeds.begin(), sweep.grid.seeds.end(), 1);
    for (const Settings& settings : gridRuns(sweep.grid)) {
        const std::size_t cell = sweep.plannedRuns++ / seeds;
        sweep.results.push_back(
            {settings, {{"held_out", heldOut[cell][settings.model.seed - 1]}, {"npmi", npmi[cell]}}});
    }
    return sweep;
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void gridAddsNoExpansionAndDropsWhatMakesNoSense()
    {
        const SweepGrid grid{{}, {"drex", "none", "wntm", "drex"}, {3, 7, 3}, {"lda", "btm"}, {10}, {1}};
        QStringList runs;
        for (const Settings& run : gridRuns(grid))
            runs.append(QString::fromStdString(run.expansion.method + ' ' + run.model.method) +
                        QString::number(effectiveScale(run.expansion)));
        QCOMPARE(runs.join(','), "none lda1,none btm1,drex lda3,drex btm3,drex lda7,drex btm7,wntm lda1");
        QCOMPARE(declinedPairings(grid).size(), 1U);
        QVERIFY_THROWS_EXCEPTION(Error, gridRuns({.scales = {3, 99}}));
    }

    void finishedRunsAreSkippedUntilAnInputChanges()
    {
        SweepPlace place;
        SweepGrid grid = smallGrid();
        QCOMPARE(place.run(grid), 6);
        QCOMPARE(place.run(grid), 0);
        grid.seeds.push_back(3);
        QCOMPARE(place.run(grid), 3);
        grid.base.model.beta = 0.5;
        QCOMPARE(place.run(grid), 9);
        place.dataset = test::PlantedTopics(4, 151).dataset();
        QCOMPARE(place.run(grid), 9);

        grid.seeds = {1};
        grid.reference = place.temporary.filePath("reference.txt").toStdString();
        for (const char* text : {"zqaaa zqaae", "zqaaa zqaai"}) {
            std::ofstream(grid.reference) << text;
            QCOMPARE(place.run(grid), 3);
        }
    }

    void damagedResultIsRedone()
    {
        SweepPlace place;
        place.run(smallGrid());
        for (const auto& entry : std::filesystem::directory_iterator(place.folder / "runs")) {
            if (entry.path().extension() == ".json") {
                std::filesystem::resize_file(entry.path(), 40);
                break;
            }
        }
        QCOMPARE(place.run(smallGrid()), 1);
    }

    void shardsAndThreadsChangeNothing()
    {
        SweepPlace whole;
        withThreads(1, [&] { whole.run(smallGrid()); });
        SweepPlace parts;
        QCOMPARE(parts.run(smallGrid(), {4, 4}), 1);
        QVERIFY(suggestSetting(parts.sweep).text.starts_with("No suggestion yet: 1 of 6"));
        for (const std::size_t number : {2, 1, 3})
            parts.run(smallGrid(), {number, 4});
        QCOMPARE(resultsCsv(parts.sweep), resultsCsv(whole.sweep));
    }

    void folderOpensWithItsGridAndTextsAfterAMove()
    {
        SweepPlace place;
        place.run(smallGrid());
        const std::filesystem::path moved = place.folder.parent_path() / "moved";
        std::filesystem::rename(place.folder, moved);
        const Sweep loaded = loadSweep(moved);
        QVERIFY(loaded.grid == smallGrid());
        QCOMPARE(resultsCsv(loaded), resultsCsv(place.sweep));
        QCOMPARE(datasetDigest(*loadSweepDataset(loaded, moved)), loaded.inputs.dataset);
        QVERIFY_THROWS_EXCEPTION(Error, loadSweep(place.folder));

        const SweepResult& last = loaded.results.back();
        QCOMPARE(measureRun(*Pipeline(place.dataset).fit(last.settings)).mean.npmi, *last.score("npmi"));
    }

    void failingRunsDoNotHoldUpTheOthers()
    {
        SweepPlace place;
        SweepGrid grid = smallGrid();
        grid.topics = {900, 4};
        QVERIFY_THROWS_EXCEPTION(Error, place.run(grid));
        QCOMPARE(loadSweep(place.folder).results.size(), 6U);
    }

    void topicsAreChosenOnceForAllMethods()
    {
        SweepPlace place;
        SweepGrid grid = smallGrid();
        grid.topics.clear();
        grid.base.model.topics.reset();
        QCOMPARE(place.run(grid), 6);
        QCOMPARE(place.sweep.grid.topics.size(), 1U);
        QCOMPARE(place.run(grid), 0);
    }

    void winnerIsClearOnHiddenWordsWhateverNpmiSays()
    {
        const Suggestion clear =
            suggestSetting(sweepScoring({{0.3, 0.5}, {0.4, 0.61}, {0.1, 0.2}}, {0, 0, 0.9}));
        QCOMPARE(effectiveScale(clear.winner.value().expansion), 2.0);
        const Suggestion plain =
            suggestSetting(sweepScoring({{0.5, 0.5}, {0.4, 0.4}, {0.1, 0.2}}, {0, 0.5, 0.9}));
        QCOMPARE(plain.winner.value().expansion.method, "none");
        for (const Sweep& unclear :
             {sweepScoring({{0.3, 0.5}, {0.7, 0.45}, {0.1, 0.2}}),
              sweepScoring({{0.3, 0.3}, {0.31, 0.31}, {0.1, 0.1}}), sweepScoring({{0.3}, {0.9}, {0.1}})}) {
            QVERIFY(!suggestSetting(unclear).winner);
            QVERIFY(suggestSetting(unclear).text.starts_with("No clear winner"));
        }
    }

    void tablesPairRunsWithNoExpansion()
    {
        const Sweep sweep = sweepScoring({{1, 2, 3, 4, 5, 6}, {2, 3, 4, 5, 6, 7}, {2, 1, 4, 3, 6, 5}});
        const QString tests = QString::fromStdString(testsCsv(sweep));
        QVERIFY(tests.contains("cofe,2,lda,held_out,6,1.000000,0.03125"));
        QVERIFY(tests.contains("cofe,3,lda,held_out,6,0.000000,1"));
        QVERIFY(QString::fromStdString(summaryCsv(sweep)).contains("cofe,2,lda,4,6,4.500000,1.870829"));
        const QString latex = QString::fromStdString(latexTables(sweep));
        QVERIFY(latex.contains(R"(CoFE & 2 & LDA & 4 & $\mathbf{4.500} \pm 1.871$)"));
        QVERIFY(latex.contains(R"(CoFE & 2 & LDA & 6 & $\mathbf{+1.000}\ (0.031)$)"));
    }
};

LEAVEN_TEST(SweepTest)
#include "sweep_test.moc"
