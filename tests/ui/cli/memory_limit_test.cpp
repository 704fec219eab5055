#include "core/export/output_file.h"
#include "tests/support/test_registry.h"
#include "tests/ui/cli/program.h"

#include <QScopeGuard>
#include <QTemporaryDir>

using namespace leaven;

class MemoryLimitTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    test::Outcome runWithin(int megabytes, const QString& arguments) const
    {
        qputenv("SLURM_MEM_PER_NODE", QByteArray::number(megabytes));
        const auto restore = qScopeGuard([] { qunsetenv("SLURM_MEM_PER_NODE"); });
        return test::runCli(m_folder.path(), arguments);
    }

    void writeTexts(int count) const
    {
        std::string lines;
        for (int row = 0; row < count; ++row)
            lines += "a parcel that never came, number " + std::to_string(row) + '\n';
        saveFile(m_folder.filePath("texts.txt").toStdString(), lines);
    }

private slots:
    void initTestCase()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer has its own operator new.");
#endif
        if (!QFile::exists("/proc/self/status"))
            QSKIP("The system does not say how much memory the program has.");
    }

    void aFitPastTheLimitIsRefusedWithASettingThatFits()
    {
        writeTexts(40'000);
        const test::Outcome refused =
            runWithin(200, "fit texts.txt --model nmf --topics 900 --threads 2 --out out");
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.errors.contains("It would fit with"), qPrintable(refused.errors));
        QVERIFY(!QFile::exists(m_folder.filePath("out/project.leaven")));
    }

    void workThatWasNotEstimatedEndsWithAMessage()
    {
        writeTexts(1'000'000);
        const test::Outcome outcome = runWithin(150, "fit texts.txt --out out");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.contains("not enough memory"), qPrintable(outcome.errors));
    }
};

LEAVEN_TEST(MemoryLimitTest)
#include "memory_limit_test.moc"
