#include "core/base/error.h"
#include "core/export/output_file.h"
#include "core/project/memory.h"
#include "tests/support/planted_runs.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace leaven;

class MemoryTest : public QObject {
    Q_OBJECT

    /// Empty if there is none.
    static QString refusalOf(const std::function<void()>& work)
    {
        try {
            work();
            return {};
        } catch (const Error& error) {
            return error.what();
        }
    }

private slots:
    void aFitThatWouldNotFitSuggestsOneThatDoes()
    {
        const auto corpus = Pipeline(test::PlantedTopics().dataset()).corpus({});
        for (const ModelMethod& model : modelMethods()) {
            Settings settings{.expansion = {.scale = 2},
                              .model = {.method = std::string(model.key), .topics = 60}};
            const auto available = std::size_t(bytesToFit(*corpus, settings));
            settings.expansion.scale = 20;
            settings.model.topics = 400;
            const QString refusal = refusalOf([&] { requireMemoryForFit(*corpus, settings, available); });
            const auto found = QRegularExpression(R"(S = (\d+) and (\d+) topics)").match(refusal);
            QVERIFY2(found.hasMatch(), qPrintable(refusal));
            settings.expansion.scale = found.captured(1).toInt();
            settings.model.topics = found.captured(2).toInt();
            requireMemoryForFit(*corpus, settings, available);
        }
    }

    void labellingTooManyTextsIsRefused()
    {
        const auto run = test::fitPlanted(test::plantedSettings("cofe"));
        const std::size_t ofWeights = run->weights.values().size_bytes();
        QVERIFY(refusalOf([&] {
                    requireMemoryToPlace(*run, run->corpus->documents, ofWeights);
                }).contains("Split"));
    }

    void longTextsAreRefusedWhereTheyCostTheSquareOfTheirLength()
    {
        Documents articles;
        for (int article = 0; article < 100; ++article)
            articles.append(std::vector<WordId>(3000));
        const auto refusalFor = [&](const ExpansionSettings& settings) {
            return refusalOf([&] { requireShortTexts(articles, 50'000, settings); });
        };
        for (const char* method : {"cofe", "ste", "drex", "hybrid"})
            QVERIFY(refusalFor({.method = method}).contains("--split-sentences"));
        QCOMPARE(refusalFor({.method = "cofe", .scale = 2}), "");
        QCOMPARE(refusalFor({.scale = 20}), "");
    }

    void theTightestLimitCounts()
    {
        const QTemporaryDir folder;
        const std::filesystem::path root = folder.path().toStdString();
        saveFile(root / "proc/meminfo", "MemTotal: 9000 kB\nMemAvailable: 8000 kB\n");
        QCOMPARE(availableMemory(root), 8000U << 10);

        saveFile(root / "proc/self/cgroup", "4:memory:/batch\n0::/job/step\n");
        saveFile(root / "sys/fs/cgroup/job/step/memory.max", "max\n");
        saveFile(root / "sys/fs/cgroup/job/memory.max", "6000000\n");
        saveFile(root / "sys/fs/cgroup/job/memory.current", "3000000\n");
        saveFile(root / "sys/fs/cgroup/job/memory.stat",
                 "anon 5\ninactive_file 700000\nactive_file 300000\n");
        QCOMPARE(availableMemory(root), 4'000'000U);

        // In a container, the group's own folder is the top one.
        saveFile(root / "sys/fs/cgroup/memory/memory.limit_in_bytes", "3500000\n");
        saveFile(root / "sys/fs/cgroup/memory/memory.usage_in_bytes", "500000\n");
        QCOMPARE(availableMemory(root), 3'000'000U);

        saveFile(root / "proc/self/status", "VmRSS: 1024 kB\n");
        qputenv("SLURM_MEM_PER_NODE", "3");
        const std::size_t underSlurm = availableMemory(root);
        qunsetenv("SLURM_MEM_PER_NODE");
        QCOMPARE(underSlurm, 2U << 20);
    }

    void aBlockLargerThanTheFreeMemoryIsNotAdmitted()
    {
        if (!std::filesystem::exists("/proc/meminfo"))
            QSKIP("The system does not say what is free.");
        admitAllocation(1 << 20);
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, admitAllocation(2 * availableMemory() + (1 << 30)));
    }
};

LEAVEN_TEST(MemoryTest)
#include "memory_test.moc"
