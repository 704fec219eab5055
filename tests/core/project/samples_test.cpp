#include "core/base/error.h"
#include "core/io/bundled_files.h"
#include "core/project/samples.h"
#include "tests/support/test_registry.h"

using namespace leaven;

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void eachOpensWithValidSettings()
    {
        for (const Sample& sample : samples()) {
            QCOMPARE(&sampleNamed(sample.key), &sample);
            QCOMPARE_GE(sample.read({}).rowCount(), std::size_t{12});
            validate(sample.settings);
        }
        QVERIFY(samples().front().read({}).table == sampleDataset().table);
        QVERIFY_THROWS_EXCEPTION(Error, sampleNamed("texts.csv"));
    }

    void speechesAreSentencesWithYearAndParty()
    {
        if (!bundledFile(Bundled::Speeches)) {
            QVERIFY_THROWS_EXCEPTION(Error, sampleNamed("sotu"));
            return;
        }
        using namespace std::chrono;
        const Dataset speeches = sampleNamed("sotu").read({});
        QCOMPARE_GT(speeches.rowCount(), std::size_t{20'000});
        QVERIFY((speeches.groups.names == std::vector<std::string>{"Democratic", "Republican"}));
        QCOMPARE(int(year_month_day(*speeches.dates.front()).year()), 1945);
        QCOMPARE(int(year_month_day(*speeches.dates.back()).year()), 2021);
        QVERIFY(speeches.table.columns[1].name == "president");
    }
};

LEAVEN_TEST(SamplesTest)
#include "samples_test.moc"
