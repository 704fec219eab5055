#include "tests/support/test_registry.h"
#include "tests/ui/cli/program.h"

#include <QTemporaryDir>

using namespace leaven::test;

class SweepCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_grid =
        "sweep --sample --expand cofe --scale 2,3 --topics 5,8 --seed 1,2 --iterations 20 --no-classifier";

    QString contentOf(const QString& name) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : "cannot read " + name;
    }

    qsizetype finishedRuns(const QString& sweep) const
    {
        return QDir(m_folder.filePath(sweep + "/runs")).entryList({"*.json"}).size();
    }

    void compareWithSingleSweep(const QString& sweep) const
    {
        for (const char* table : {"/results.csv", "/summary.csv", "/tests.csv", "/tables.tex"})
            QCOMPARE(contentOf(sweep + table), contentOf(QString("single") + table));
    }

    Outcome runProgram(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        startIn(m_folder.path(), process, program, arguments);
        return outcomeOf(process);
    }

private slots:
    void initTestCase()
    {
        const Outcome single = runCli(m_folder.path(), m_grid + " --out single");
        QVERIFY2(single.status == 0, qPrintable(single.errors));
        QVERIFY(single.out.contains("CoFE 3× + LDA, 8 topics"));
        QVERIFY(single.out.contains("Suggested: ") || single.out.contains("No clear winner"));
    }

    void writesARowARunBesideNoExpansion()
    {
        const QStringList rows = contentOf("single/results.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 13);
        QVERIFY(rows[0].contains("expand,scale,model,topics,seed,held_out,npmi"));
        QVERIFY(rows[1].startsWith("none,1,lda,5,1,"));
        QVERIFY(rows[12].startsWith("cofe,3,lda,8,2,"));
    }

    void shardsUnderGnuParallelEqualTheSingleSweep()
    {
        const QStringList command =
            QProcess::splitCommand(m_grid + " --threads 1 --out shards --shard {}/3 ::: 1 2 3");
        const Outcome outcome =
            runProgram("parallel", QStringList{"--plain", "-j3", "--quote", cliPath()} + command);
        QVERIFY2(outcome.status == 0, qPrintable("GNU parallel is missing or failed: " + outcome.errors));
        compareWithSingleSweep("shards");
    }

    void killedShardResumes()
    {
        QProcess shard;
        startIn(m_folder.path(), shard, cliPath(),
                QProcess::splitCommand(m_grid + " --threads 1 --out killed --shard 1/2"));
        QVERIFY(QTest::qWaitFor([&] { return finishedRuns("killed") > 0; }, 60'000));
        shard.kill();
        shard.waitForFinished();
        const qsizetype kept = finishedRuns("killed");
        const Outcome resumed = runCli(m_folder.path(), m_grid + " --out killed --shard 1/2");
        QCOMPARE(resumed.errors.count("Finished "), 6 - kept);
        QCOMPARE(runCli(m_folder.path(), m_grid + " --out killed --shard 2/2").status, 0);
        compareWithSingleSweep("killed");
    }

    void slurmScriptRunsItsShards()
    {
        const QString sweep = "it's $HOME";
        QCOMPARE(runCli(m_folder.path(), m_grid + " --slurm 2 --out \"" + sweep + '"').status, 0);
        QCOMPARE(finishedRuns(sweep), 0);
        QVERIFY(contentOf(sweep + "/sweep.sbatch").contains("\n#SBATCH --array=1-2\n"));
        for (const char* task : {"SLURM_ARRAY_TASK_ID=2", "SLURM_ARRAY_TASK_ID=1"})
            QCOMPARE(runProgram("env", {task, "sh", sweep + "/sweep.sbatch"}).status, 0);
        compareWithSingleSweep(sweep);
    }

    void mistakesAreUsageErrors()
    {
        for (const char* mistake : {"--topics 5,,8", "--topics 5,x", "--scale 3,99", "--expand cofe,nope",
                                    "--shard 0/2", "--shard 3/2", "--shard 2", "--shard 1/2 --slurm 2"})
            QCOMPARE(runCli(m_folder.path(), QString("sweep --sample --out never ") + mistake).status, 2);
        QVERIFY(!QDir(m_folder.path()).exists("never"));
    }

    void inputIsNeverOverwritten()
    {
        const Outcome outcome = runCli(m_folder.path(), "sweep single/results.csv --topics 2 --out single");
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.errors.contains("would be overwritten"));
    }
};

LEAVEN_TEST(SweepCommandTest)
#include "sweep_command_test.moc"
