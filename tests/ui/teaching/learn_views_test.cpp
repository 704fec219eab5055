#include "tests/support/test_registry.h"
#include "tests/ui/teaching/class_driver.h"
#include "tests/ui/window/window_steps.h"
#include "ui/teaching/fill_chart.h"
#include "ui/teaching/odds_chart.h"
#include "ui/teaching/sentence_reading.h"
#include "ui/teaching/token_board.h"

#include <QComboBox>

#include <set>

using namespace leaven;
using test::ClassDriver;

class LearnViewsTest : public QObject {
    Q_OBJECT

    static double numberIn(QString text)
    {
        const bool isPercent = text.endsWith('%');
        return text.remove('%').remove('<').remove('>').toDouble() / (isPercent ? 100 : 1);
    }

    static void openTexts(Session& session, const std::vector<std::string>& texts)
    {
        Table table{{{"text", {}}}};
        for (const std::string& text : texts)
            table.columns[0].cells.append(text);
        session.open(std::make_shared<const Dataset>(makeDataset("texts", table, {.textColumns = {"text"}})));
    }

private slots:
    /// A token's odds do not depend on its own topic, so drawing for it again and again samples them.
    void drawsFollowTheOddsOnScreen()
    {
        ClassDriver driver;
        QVERIFY(driver.openSample("toySample") && driver.showView(ClassDriver::StepTab));
        auto& board = driver.find<TokenBoard>();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Right}) {
            QTest::keyClick(&board, key);
            const std::size_t token = driver.walk().token();
            const std::vector<OddsChart::Line> shown = driver.find<OddsChart>().lines();
            constexpr int draws = 4000;
            std::vector<double> shares(shown.size());
            for (int draw = 0; draw < draws; ++draw) {
                QTest::keyClick(&board, Qt::Key_Space);
                shares[std::size_t(driver.walk().sampler().assignments()[token])] += 1.0 / draws;
                QCOMPARE(driver.find<OddsChart>().lines()[0].probability, shown[0].probability);
                QTest::keyClick(&board, Qt::Key_Right);
                QTest::keyClick(&board, Qt::Key_Left);
            }
            double products = 0;
            for (const OddsChart::Line& line : shown)
                products += numberIn(line.documentLikesTopic) * numberIn(line.topicLikesWord);
            for (std::size_t topic = 0; topic < shown.size(); ++topic) {
                const OddsChart::Line& line = shown[topic];
                const double chance = numberIn(line.probability);
                QCOMPARE_LT(std::abs(shares[topic] - chance),
                            4 * std::sqrt(chance * (1 - chance) / draws) + 0.001);
                // The factors are shown to two digits.
                QCOMPARE_LT(
                    std::abs(numberIn(line.documentLikesTopic) * numberIn(line.topicLikesWord) / products -
                             chance),
                    0.03);
            }
        }
    }

    void theViewIsThePlainSamplerStepForStep()
    {
        ClassDriver driver;
        QVERIFY(driver.openSample("toySample") && driver.showView(ClassDriver::StepTab));
        PlainLda twin(driver.walk().excerpt().expanded, driver.walk().sampler().parameters());
        for (std::size_t step = 0; step < 2 * twin.assignments().size(); ++step) {
            const std::vector<PlainLda::Odds> shown = driver.walk().draw().odds;
            driver.press("walkAdvance");
            const PlainLda::Draw draw = twin.step();
            QVERIFY(shown == draw.odds && driver.walk().draw().odds == shown);
            QCOMPARE(driver.walk().draw().topic, draw.topic);
            driver.press("walkAdvance");
        }
        QVERIFY(driver.walk().sampler().assignments() == twin.assignments());

        driver.find<QComboBox>("walkPace").setCurrentIndex(1);
        driver.click("walkPlay");
        QVERIFY(test::waitUntil([&] { return driver.walk().token() > 0; }));
        QVERIFY(driver.showView(ClassDriver::SparsityTab));
        QVERIFY(!driver.find<StepView>().isPlaying());
    }

    void sparsityEqualsPlainCounting()
    {
        Pipeline pipeline(std::make_shared<const Dataset>(sampleDataset()));
        const Settings settings{.expansion = {.method = "cofe"}};
        const Excerpt excerpt = makeExcerpt(*pipeline.dataset(), pipeline.corpus(settings),
                                            pipeline.expander(settings).get(), 2.5);
        const Sparsity sparsity = measureSparsity(excerpt);
        for (const auto& [documents, side] :
             {std::pair(&excerpt.own, &FillCount::before), std::pair(&excerpt.expanded, &FillCount::after)}) {
            std::set<std::pair<std::size_t, WordId>> cells;
            std::set<std::pair<WordId, WordId>> pairs;
            std::size_t linked = 0;
            for (std::size_t text = 0; text < excerpt.size(); ++text) {
                const Document words = (*documents)[text];
                for (const WordId word : words) {
                    cells.emplace(text, word);
                    for (const WordId other : words) {
                        if (word < other)
                            pairs.emplace(word, other);
                    }
                }
                for (std::size_t other = 0; other < text; ++other)
                    linked += std::ranges::find_first_of(words, (*documents)[other]) != words.end() ? 1 : 0;
            }
            QCOMPARE(sparsity.cells.*side, cells.size());
            QCOMPARE(sparsity.wordPairs.*side, pairs.size());
            QCOMPARE(sparsity.textPairs.*side, linked);
            QCOMPARE(sparsity.sameThemePairs.*side + sparsity.otherThemePairs.*side, linked);
        }
    }

    void picturesAreReadByKeyboard()
    {
        ClassDriver driver;
        QVERIFY(driver.openSample("toySample") && driver.showView(ClassDriver::SparsityTab));
        auto& chart = driver.find<FillChart>("textsByWords");
        QTest::keyClick(&chart, Qt::Key_Left);
        QCOMPARE(chart.accessibleDescription(), "“striker” is in “The striker scored a goal.”");
        QTest::keyClick(&chart, Qt::Key_Down);
        QVERIFY(chart.accessibleDescription().startsWith("“striker” is added to “The goalkeeper"));
        for (int row = 0; row < 20; ++row)
            QTest::keyClick(&chart, Qt::Key_Down);
        QCOMPARE(chart.accessibleDescription(), "“striker” is not in “The fog is cold in winter.”");
    }

    void aSentenceGetsTheWeightsOfTheSameTextInTheRun()
    {
        ClassDriver driver;
        QVERIFY(test::fitThreeSubjects(driver, m_profile.path("three.csv")));
        const RunRecord& record = *driver.session.currentRun();
        const SentenceReading reading = readSentence(std::string(driver.session.dataset()->texts[4]),
                                                     driver.session.prepared(), 2, record);
        QVERIFY(std::ranges::equal(reading.weights, record.topics->weights[4]));
        QVERIFY(readSentence("the <b>zebra</b>", driver.session.prepared(), 2, record).weights.empty());
    }

    void everyViewTakesAnyCorpusAndMethod()
    {
        ClassDriver driver;
        std::string longText;
        for (int word = 0; word < 600; ++word)
            longText += std::string{'w', char('a' + word % 26), char('a' + word / 26), ' '};
        const std::vector<std::vector<std::string>> corpora{{"parcel"},
                                                            {"", "the of", "%1 <b>parcel</b> late", "parcel"},
                                                            {longText, longText, "waa"},
                                                            {"the of"}};
        for (const std::vector<std::string>& texts : corpora) {
            openTexts(driver.session, texts);
            for (const char* method : {"auto", "none", "cofe", "drex", "wntm"}) {
                driver.session.changeSettings([&](Settings& settings) {
                    settings.expansion = {.method = method, .scale = maxScale, .vectors = "none"};
                });
                for (const auto view : {ClassDriver::SparsityTab, ClassDriver::NeighboursTab,
                                        ClassDriver::SentenceTab, ClassDriver::StepTab}) {
                    QVERIFY(driver.showView(view));
                    QVERIFY(test::waitUntil([&] { return !driver.session.preparation().isRunning(); }));
                }
                const bool works = driver.session.prepared().problem.isEmpty();
                QCOMPARE(driver.find<TokenBoard>().isVisible(), works);
                if (works) {
                    driver.click("walkSweep");
                    QCOMPARE_GE(driver.walk().sampler().sweeps(), std::size_t{1});
                    QCOMPARE_LE(driver.walk().excerpt().own.length(0), Excerpt::maxOwnWords);
                }
            }
        }
    }

private:
    test::PrivateProfile m_profile;
};

LEAVEN_TEST(LearnViewsTest)
#include "learn_views_test.moc"
