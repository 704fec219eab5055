#include "core/base/random.h"
#include "core/project/project_file.h"
#include "tests/support/fitted_record.h"
#include "tests/support/test_registry.h"
#include "tests/ui/cli/program.h"

#include <QTemporaryDir>

#include <thread>

using namespace leaven;

class InterruptedSaveTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QStringList fitArguments(int seed, int iterations = 1)
    {
        return QProcess::splitCommand(
            QString("fit --sample --expand cofe --topics 100 --out out --seed %1 --iterations %2")
                .arg(seed)
                .arg(iterations));
    }

    static bool waitForStage(QProcess& process, const char* stage)
    {
        process.setReadChannel(QProcess::StandardError);
        QByteArray seen;
        while (!seen.contains(stage) && process.waitForReadyRead())
            seen += process.readAll();
        return seen.contains(stage);
    }

    std::uint64_t savedSeed() const
    {
        return loadProject(m_folder.filePath("out/project.leaven").toStdString())
            .runs.at(0)
            .run->settings.model.seed;
    }

    QByteArrayList outputs() const
    {
        QByteArrayList contents;
        for (const QFileInfo& file : QDir(m_folder.filePath("out")).entryInfoList(QDir::Files | QDir::Hidden))
            contents << test::bytesOfFile(file.filePath());
        return contents;
    }

private slots:
    void init()
    {
        QProcess process;
        test::startIn(m_folder.path(), process, test::cliPath(), fitArguments(1));
        QCOMPARE(test::outcomeOf(process).status, 0);
    }

    void aFullDiskLeavesTheEarlierFiles()
    {
        const QByteArrayList before = outputs();
        // A limit on file size fails a write part-way, as a full disk does.
        QProcess process;
        test::startIn(m_folder.path(), process, "sh",
                      QStringList{"-c", R"(trap '' XFSZ; ulimit -f 128; exec "$@")", "sh", test::cliPath()} +
                          fitArguments(2));
        const test::Outcome outcome = test::outcomeOf(process);
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("cannot be written"), qPrintable(outcome.errors));
        QVERIFY(outputs() == before);
    }

    void aRequestToStopLeavesTheEarlierFiles()
    {
        const QByteArrayList before = outputs();
        QProcess process;
        test::startIn(m_folder.path(), process, test::cliPath(), fitArguments(2, 100'000));
        QVERIFY(waitForStage(process, "Finding topics"));
        process.terminate();
        QCOMPARE(test::outcomeOf(process).status, 130);
        QVERIFY(outputs() == before);
    }

    void killingNeverDamagesTheProject()
    {
        Random random(1);
        std::uint64_t earlier = savedSeed();
        // Follows the time that saving takes here, so that kills land all through it.
        double window = 0.01;
        int cutShort = 0;
        for (int seed = 2; seed < 52; ++seed) {
            QProcess process;
            test::startIn(m_folder.path(), process, test::cliPath(), fitArguments(seed));
            QVERIFY(waitForStage(process, "Writing"));
            std::this_thread::sleep_for(std::chrono::duration<double>(window * random.uniform()));
            process.kill();
            process.waitForFinished();
            const std::uint64_t saved = savedSeed();
            QVERIFY(saved == earlier || saved == std::uint64_t(seed));
            window *= saved == earlier ? 1.15 : 0.6;
            cutShort += saved == earlier ? 1 : 0;
            earlier = saved;
        }
        qInfo("%d of 50 saves were cut short", cutShort);
    }
};

LEAVEN_TEST(InterruptedSaveTest)
#include "interrupted_save_test.moc"
