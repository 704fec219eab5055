#include "core/io/bundled_files.h"
#include "core/trends/trends.h"
#include "tests/support/test_registry.h"
#include "tests/ui/teaching/class_driver.h"
#include "tests/ui/window/window_steps.h"
#include "ui/explore/word_graph_view.h"
#include "ui/setup/method_box.h"
#include "ui/teaching/large_type.h"

#include <QCheckBox>

using namespace leaven;
using test::ClassDriver;

/// Plays docs/lesson-plan.md and the guided tour in the real window, and checks what they say.
class LessonTest : public QObject {
    Q_OBJECT

    /// The texts sorted by theme after 20 sweeps, for each of some starts.
    static std::vector<std::size_t> sortedAfterSweeps(ClassDriver& driver, int starts)
    {
        std::vector<std::size_t> sorted;
        for (int start = 0; start < starts; ++start) {
            for (int sweep = 0; sweep < 20; ++sweep)
                driver.press("walkSweep");
            sorted.push_back(driver.walk().textsSortedByTheme().first);
            driver.press("walkReset");
        }
        return sorted;
    }

    static double meanOf(const std::vector<std::size_t>& values)
    {
        return std::reduce(values.begin(), values.end(), 0.0) / double(values.size());
    }

    static bool chooseMethod(ClassDriver& driver, const std::string& key)
    {
        static_cast<MethodBox&>(driver.find<QComboBox>("lessonMethod")).setKey(key);
        return driver.waitForView();
    }

    static bool type(ClassDriver& driver, const QString& box, const QString& text)
    {
        driver.find<QLineEdit>(box).selectAll();
        QTest::keyClicks(&driver.find<QLineEdit>(box), text);
        if (QWidget* suggestions = QApplication::activePopupWidget())
            suggestions->hide();
        return driver.waitForView();
    }

    static void showTheProblem(ClassDriver& driver)
    {
        QVERIFY(driver.showView(ClassDriver::SparsityTab) && driver.setScale(1));
        QCOMPARE(driver.figure("filledCells"), "36 of 360");
        QCOMPARE(driver.figure("wordPairs"), "36 of 435");
        QCOMPARE(driver.figure("sameTheme"), "6 of 18");
        QCOMPARE(driver.figure("otherTheme"), "0 of 48");

        QVERIFY(driver.showView(ClassDriver::StepTab));
        QCOMPARE(driver.walk().word(), "striker");
        for (int press = 0; press < 4; ++press)
            driver.click("walkAdvance");
        QCOMPARE(driver.walk().word(), "goal");
        QCOMPARE(std::ranges::count(driver.walk().draw().odds, 1, &PlainLda::Odds::ofWord), 1);
        const auto sorted = sortedAfterSweeps(driver, 50);
        QCOMPARE_LE(std::ranges::count(sorted, 12U), 1);
        QCOMPARE(std::lround(meanOf(sorted)), 7);
    }

    void showTheSources(ClassDriver& driver) const
    {
        QVERIFY(driver.showView(ClassDriver::NeighboursTab) && type(driver, "neighboursWord", "Rain"));
        QCOMPARE(driver.column("cofeNeighbours"), QStringList({"clouds", "storm", "thunder", "wind"}));
        QVERIFY(!driver.column("blendNeighbours").isEmpty());
        QCOMPARE(driver.column("drexNeighbours").mid(0, 2),
                 m_hasVectors ? QStringList({"snow", "fog"}) : QStringList());
        if (m_hasVectors)
            QCOMPARE(driver.column("drexNeighbours", 2).mid(0, 2), QStringList({"never", "never"}));
    }

    static void showTheRemedy(ClassDriver& driver)
    {
        QVERIFY(driver.showView(ClassDriver::SparsityTab) && driver.setScale(3));
        QCOMPARE(driver.figure("sameTheme"), "6 → 18 of 18");
        QCOMPARE(driver.figure("otherTheme"), "0 → 0 of 48");
        QVERIFY(driver.showView(ClassDriver::StepTab));
        const auto sorted = sortedAfterSweeps(driver, 50);
        QCOMPARE_GE(std::ranges::count(sorted, 12U), 45);
        driver.find<QCheckBox>("walkAdded").click();
        QCOMPARE(driver.walk().sampler().assignments().size(), std::size_t{36});
        driver.find<QCheckBox>("walkAdded").click();

        QVERIFY(driver.setScale(7));
        QCOMPARE(std::lround(meanOf(sortedAfterSweeps(driver, 50))), 8);
        QVERIFY(driver.showView(ClassDriver::SparsityTab));
        QCOMPARE(driver.figure("otherTheme"), "0 → 48 of 48");
    }

    void trySentences(ClassDriver& driver) const
    {
        QVERIFY(driver.showView(ClassDriver::SentenceTab) && driver.setScale(3));
        QVERIFY(driver.column("sentenceTopics").isEmpty());
        driver.click("sentenceRun");
        QVERIFY(driver.waitForRun() && type(driver, "sentence", "Soup with onions and a pizza"));
        QCOMPARE(driver.label("sentenceWords").simplified(), "soup · onions");
        QVERIFY(
            driver.label("sentenceLeftOut").endsWith("with, and, a. Not in these texts' vocabulary: pizza."));
        QCOMPARE(std::ranges::count(driver.find<WordGraphView>("sentenceGraph").graph().candidates, true,
                                    &WordGraph::Candidate::added),
                 4);
        const Topics& topics = *driver.session.currentRun()->topics;
        const QStringList names = driver.column("sentenceTopics");
        QCOMPARE(names.size(), 3);
        if (m_hasVectors)
            QCOMPARE(names.first().toStdString(), topics.list[std::size_t(topics.mainTopics[7])].name);
    }

private slots:
    void cleanup() { setLargeType(false); }

    void theToyShowsTheProblemAndTheRemedy()
    {
        ClassDriver driver;
        driver.trigger("presentation");
        QVERIFY(driver.openSample("toySample"));
        showTheProblem(driver);
        showTheSources(driver);
        if (m_hasVectors)
            showTheRemedy(driver);
        trySentences(driver);

        QVERIFY(driver.showView(ClassDriver::SparsityTab) && chooseMethod(driver, "cofe"));
        QCOMPARE(driver.figure("sameTheme"), "6 → 6 of 18");
        QCOMPARE(driver.window.size(), QSize(1280, 720));
    }

    void onTheSupportMessagesTheMethodMatters()
    {
        ClassDriver driver;
        QVERIFY(driver.openSample("sample") && driver.showView(ClassDriver::StepTab));
        const double rise = meanOf(sortedAfterSweeps(driver, 10));
        driver.find<QCheckBox>("walkAdded").click();
        const double plain = meanOf(sortedAfterSweeps(driver, 10));
        QCOMPARE_LT(std::abs(plain - 230), 20);
        QCOMPARE_GT(rise, 280);
        if (!m_hasVectors)
            return;
        driver.find<QCheckBox>("walkAdded").click();
        QVERIFY(chooseMethod(driver, "drex") && driver.setScale(3));
        QCOMPARE_LT(meanOf(sortedAfterSweeps(driver, 10)), plain);
    }

    void theSpeechesShowARisingTopic()
    {
        ClassDriver driver;
        const bool offered = driver.window.findChild<QPushButton*>("sotuSample") != nullptr;
        QCOMPARE(offered, bundledFile(Bundled::Speeches).has_value());
        if (!offered)
            return;
        QVERIFY(driver.openSample("sotuSample"));
        driver.click("run");
        QVERIFY(driver.waitForRun() && driver.showView(ClassDriver::SentenceTab));
        QVERIFY(type(driver, "sentence", "Every child deserves good teachers and schools."));
        const Topics& topics = *driver.session.currentRun()->topics;
        const auto topic = std::ranges::find(
            topics.list, driver.column("sentenceTopics").first().toStdString(), &Topic::name);
        const Contrast change = changeOverTime(sharesOverTime(*driver.session.dataset(), topics), topic->id);
        QVERIFY(change.isClear() && change.share > change.otherShare);

        QVERIFY(driver.showView(ClassDriver::StepTab));
        QCOMPARE(driver.walk().excerpt().size(), Excerpt::maxTexts);
        QVERIFY(driver.label("walkNote").contains("An excerpt: 400 of"));
    }

    void theTourWorksTheWindow()
    {
        ClassDriver driver;
        driver.trigger("presentation");
        QVERIFY(driver.startTour());
        const auto next = [&] {
            QTest::keyClick(&driver.window, Qt::Key_Right, Qt::AltModifier);
            const QString before = driver.label("tourTitle");
            return test::waitUntil([&] { return driver.label("tourTitle") != before; }) &&
                   driver.waitForView() && driver.window.size() == QSize(1280, 720);
        };
        QCOMPARE(driver.figure("sameTheme"), "6 of 18");
        QVERIFY(next() && next());
        QCOMPARE(driver.walk().sampler().sweeps(), std::size_t{20});
        QCOMPARE_LT(driver.walk().textsSortedByTheme().first, std::size_t{10});
        QVERIFY(next());
        QCOMPARE(driver.column("cofeNeighbours").size(), 4);
        QVERIFY(next());
        if (m_hasVectors) {
            QVERIFY(next());
            QCOMPARE(driver.label("walkScore"), "Sweep 20: 12 of 12 sorted by theme");
            driver.click("tourBack");
            QVERIFY(driver.waitForView());
            QCOMPARE(driver.figure("sameTheme"), "6 → 18 of 18");
            driver.click("tourNext");
            driver.click("tourNext");
            QVERIFY(driver.waitForView());
            QCOMPARE(driver.figure("otherTheme"), "0 → 48 of 48");
        }
        QVERIFY(next());
        QCOMPARE(driver.column("sentenceTopics").size(), 3);
        driver.click("tourNext");
        QVERIFY(!driver.find<QPushButton>("tourNext").isVisible());
    }

    void theTourLeavesUnsavedWorkAlone()
    {
        ClassDriver driver;
        QVERIFY(test::fitThreeSubjects(driver, m_profile.path("own.csv")));
        const Project before = driver.session.project();
        test::DialogAnswers answers;
        answers.press(QMessageBox::Cancel);
        driver.trigger("tour");
        QVERIFY(answers.waitUntilGiven() && driver.waitForTexts());
        QVERIFY(!driver.find<QPushButton>("tourNext").isVisible());
        QVERIFY(driver.session.dataset() == before.dataset && driver.session.settings() == before.settings);

        answers.press(QMessageBox::Discard);
        QVERIFY(driver.startTour());
        driver.session.open(before);
        QVERIFY(!driver.find<QPushButton>("tourNext").isVisible());
    }

    void presentationModeIsUndone()
    {
        ClassDriver driver;
        QVERIFY(driver.openSample("toySample"));
        const int usual = driver.texts().fontMetrics().height();
        auto& setup = driver.find<QSlider>("scale");
        driver.trigger("presentation");
        QTRY_VERIFY(driver.texts().fontMetrics().height() > usual && !setup.isVisible());
        driver.trigger("presentation");
        QTRY_VERIFY(driver.texts().fontMetrics().height() == usual && setup.isVisible());
    }

private:
    test::PrivateProfile m_profile;
    bool m_hasVectors = bundledFile(Bundled::Vectors).has_value();
};

LEAVEN_TEST(LessonTest)
#include "lesson_test.moc"
