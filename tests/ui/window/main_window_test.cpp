#include "tests/support/test_registry.h"
#include "tests/ui/window/window_steps.h"
#include "ui/explore/topic_model.h"
#include "ui/explore/word_bars.h"
#include "ui/explore/word_graph_view.h"
#include "ui/explore/word_menu.h"
#include "ui/session/edits.h"
#include "ui/setup/method_box.h"
#include "ui/setup/seed_words_dialog.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSlider>
#include <QSpinBox>
#include <QTextBrowser>

namespace leaven::test {

class MainWindowTest : public QObject {
    Q_OBJECT

    static qsizetype addedToFirstRow(WindowDriver& driver)
    {
        const auto words =
            driver.textModel().index(0, DocumentModel::ExpandedColumn).data(WordsRole).value<ShownWords>();
        return std::ranges::count(words, true, &ShownWord::added);
    }

    static void chooseMethod(WindowDriver& driver, const QString& box, const std::string& key)
    {
        static_cast<MethodBox&>(driver.find<QComboBox>(box)).setKey(key);
    }

    std::unique_ptr<PrivateProfile> m_profile;

private Q_SLOTS:
    void init() { m_profile = std::make_unique<PrivateProfile>(); }
    void cleanup() { m_profile.reset(); }

    void goesFromAFileToExports()
    {
        WindowDriver driver;
        DialogAnswers answers;
        const QAbstractItemModelTester textTester(&driver.textModel());
        const QAbstractItemModelTester topicTester(&driver.find<TopicModel>());
        QVERIFY(writeContent(m_profile->path("tickets.csv"), threeSubjectsCsv()));
        answers.choose(m_profile->path("tickets.csv"));
        driver.click("open");
        QVERIFY(driver.waitForTexts());
        QVERIFY(driver.window.windowTitle().startsWith("tickets.csv"));
        QCOMPARE(driver.textModel().rowCount(), 122);
        QCOMPARE(driver.find<QLabel>("rowCounts").text(), "121 rows used, 1 excluded");

        chooseMethod(driver, "expansionMethod", "cofe");
        auto& scale = driver.find<QSlider>("scale");
        QTest::keyClick(&scale, Qt::Key_Home);
        QVERIFY(waitUntil([&] { return addedToFirstRow(driver) == 0; }));
        QTest::keyClick(&scale, Qt::Key_PageUp);
        QVERIFY(waitUntil([&] { return addedToFirstRow(driver) == 3; }));
        WindowDriver::clickCell(driver.texts(), 0, DocumentModel::OriginalColumn);
        const WordGraph& graph = driver.find<WordGraphView>().graph();
        QVERIFY(waitUntil([&] { return !graph.candidates.empty(); }));
        QCOMPARE(QSet(graph.components.begin(), graph.components.end()),
                 (QSet<QString>{"parcel", "courier", "tracking"}));
        QCOMPARE(std::ranges::count(graph.candidates, true, &WordGraph::Candidate::added), 3);

        chooseMethod(driver, "modelMethod", "lda");
        driver.find<QSpinBox>("topicCount").setValue(3);
        driver.click("run");
        QVERIFY(driver.waitForRun());
        QCOMPARE(driver.topics().model()->rowCount(), 3);
        QVERIFY(!driver.session.isOutOfDate());

        // The largest topic is the parcels', which has the extra row.
        WindowDriver::clickCell(driver.topics(), 0, TopicModel::NameColumn);
        QVERIFY(waitUntil([&] { return driver.textModel().rowCount() == 41; }));
        QVERIFY(waitUntil([&] { return driver.find<WordBars>().model()->rowCount() >= 6; }));
        driver.trigger("renameTopic");
        auto* editor = driver.topics().findChild<QLineEdit*>();
        QVERIFY(editor);
        QTest::keyClicks(editor, "=Parcels <b>");
        Q_EMIT driver.session.assessmentChanged(); // A check that ends now must not undo the typing.
        QTest::keyClick(editor, Qt::Key_Return);
        QVERIFY(waitUntil([&] { return !driver.session.currentRun()->edits.empty(); }));

        const auto exported = [&](const QString& action, const QString& path, const QString& file) {
            answers.choose(m_profile->path(path));
            driver.trigger(action);
            waitUntil([&] { return driver.find<QAction>(action).isEnabled(); });
            return contentOf(m_profile->path(file));
        };
        QCOMPARE(exported("exportTables", {}, "documents.csv").count("'=Parcels <b>"), 41);
        QVERIFY(exported("exportReport", "report", "report.html").contains("=Parcels &lt;b&gt;"));
        QCOMPARE(exported("exportExpanded", "long", "long.txt").split('\n').first().split(' ').size(), 6);
        QVERIFY(writeContent(m_profile->path("june.csv"), "id,text\n1,courier lost the parcel\n2,zzz qqq\n"));
        QVERIFY(QDir(m_profile->path({})).mkdir("june"));
        answers.choose(m_profile->path("june.csv"));
        QCOMPARE(exported("labelNewTexts", "june", "june/documents.csv").count("'=Parcels <b>"), 1);
    }

    void keepsATopicsNumberThroughEditsAndReopening()
    {
        WindowDriver driver;
        DialogAnswers answers;
        const QAbstractItemModelTester tester(driver.topics().model());
        QVERIFY(fitThreeSubjects(driver, m_profile->path("tickets.csv")));
        const auto nameOf = [&](TopicId topic) {
            return driver.find<TopicModel>().indexOfTopic(topic).data().toString();
        };
        const std::vector<TopicId> mainTopics = driver.session.currentRun()->topics->mainTopics;
        driver.topics().sortByColumn(TopicModel::NumberColumn, Qt::DescendingOrder);
        WindowDriver::clickCell(driver.topics(), 0, TopicModel::ShareColumn);
        QCOMPARE(driver.session.selectedTopic(), 2);
        QTest::keyClicks(&driver.find<QLineEdit>("topicNote"), "ask Finance");
        renameTopic(driver.session, 2, "Third");
        driver.trigger("junkTopic");
        QVERIFY(waitUntil([&] { return nameOf(2) == "Junk: Third"; }));
        driver.trigger("undo");

        WindowDriver::clickCell(driver.topics(), 2, TopicModel::ShareColumn, Qt::ControlModifier);
        auto& merge = driver.find<QMenu>("mergeTopics");
        Q_EMIT merge.aboutToShow();
        QCOMPARE(merge.actions().size(), 2);
        merge.actions().last()->trigger();
        QVERIFY(waitUntil([&] { return driver.topics().model()->rowCount() == 2; }));
        QCOMPARE(nameOf(2), "Third");
        QCOMPARE(driver.session.selectedTopic(), 2);
        QCOMPARE(driver.session.undoStack().count(), 3);
        driver.trigger("undo");
        QVERIFY(waitUntil([&] { return driver.topics().model()->rowCount() == 3; }));

        answers.choose(m_profile->path("saved"));
        driver.trigger("save");
        QVERIFY(waitUntil([&] { return !driver.window.isWindowModified(); }));
        driver.trigger("newProject");
        QVERIFY(!driver.session.dataset());
        QVERIFY(QFile::remove(m_profile->path("tickets.csv")));
        driver.window.files().open(m_profile->path("saved.leaven"));
        QVERIFY(driver.waitForTexts());
        QCOMPARE(nameOf(2), "Third");
        QCOMPARE(driver.session.currentRun()->topics->list[2].note, "ask Finance");
        QCOMPARE(driver.session.currentRun()->topics->mainTopics, mainTopics);
        QVERIFY(!driver.session.isOutOfDate());
    }

    void searchesSortsAndCopiesTexts()
    {
        WindowDriver driver;
        QVERIFY(fitThreeSubjects(driver, m_profile->path("tickets.csv")));
        DocumentModel& model = driver.textModel();
        QTest::keyClicks(&driver.find<QLineEdit>("search"), "PARCEL <b>");
        QVERIFY(waitUntil([&] { return model.rowCount() == 1; }));
        QTest::keyClick(&driver.texts(), Qt::Key_C, Qt::ControlModifier);
        QVERIFY(waitUntil(
            [] { return QApplication::clipboard()->text().contains("122\t'=1+1 <b>parcel</b> courier\t"); }));

        const Run& run = *driver.session.currentRun()->run;
        const auto added = std::ranges::count(run.added->values, *run.corpus->vocabulary().find("refund"),
                                              &ScoredWord::word);
        QVERIFY(added > 1);
        findTextsWith(driver.session, {"refund", true});
        QVERIFY(waitUntil([&] { return model.rowCount() == added; }));

        driver.session.setSearch({});
        driver.texts().sortByColumn(DocumentModel::OriginalColumn, Qt::AscendingOrder);
        QVERIFY(waitUntil([&] { return model.rowCount() == 122 && model.inputRow(0) == 121; }));
        driver.texts().sortByColumn(DocumentModel::TopicColumn, Qt::AscendingOrder);
        QVERIFY(waitUntil([&] { return model.inputRow(121) == 120; }));
        QVERIFY(model.index(121, DocumentModel::ExpandedColumn).data().toString().startsWith("Excluded"));
    }

    void marksTheRunOutOfDateAndKeepsIt()
    {
        WindowDriver driver;
        QVERIFY(fitThreeSubjects(driver, m_profile->path("tickets.csv")));
        const auto& banner = driver.find<QWidget>("outOfDate");
        QVERIFY(!banner.isVisible());
        QMenu menu;
        addWordActions(menu, driver.session, {"parcel"});
        menu.actions().at(1)->trigger();
        QVERIFY(banner.isVisible());
        QVERIFY(driver.waitForTexts());
        QVERIFY(!driver.session.prepared().corpus->vocabulary().find("parcel"));
        QCOMPARE(driver.topics().model()->rowCount(), 3);
        driver.trigger("undo");
        QVERIFY(!banner.isVisible());

        menu.actions().at(2)->trigger();
        driver.click("run");
        QVERIFY(driver.waitForRun());
        const Run& run = *driver.session.currentRun()->run;
        QCOMPARE(std::ranges::count(run.added->values, *run.corpus->vocabulary().find("parcel"),
                                    &ScoredWord::word),
                 0);
        driver.session.setCurrentRun(0);
        QVERIFY(banner.isVisible());
        driver.session.restoreRunSettings();
        QVERIFY(!banner.isVisible());
    }

    void seedWordsSteerTheNextRun()
    {
        WindowDriver driver;
        QVERIFY(openThreeSubjects(driver, m_profile->path("tickets.csv")));
        driver.click("seedWords");
        driver.find<QPlainTextEdit>().setPlainText("Password, login zebra\n\nrefund invoice");
        QVERIFY(driver.find<QLabel>("unknownSeeds").text().endsWith(": zebra"));
        driver.find<SeedWordsDialog>().accept();
        driver.click("run");
        QVERIFY(driver.waitForRun());
        const std::vector<TopicId>& topics = driver.session.currentRun()->topics->mainTopics;
        QCOMPARE(topics[2], 0);
        QCOMPARE(topics[1], 1);
    }

    void explainsSettingsThatCannotRun()
    {
        WindowDriver driver;
        QVERIFY(openThreeSubjects(driver, m_profile->path("tickets.csv")));
        const auto problems = [&] {
            QString text;
            for (const QLabel* label : driver.window.findChildren<QLabel*>("problem"))
                text += label->text();
            return text;
        };
        chooseMethod(driver, "expansionMethod", "wntm");
        chooseMethod(driver, "modelMethod", "btm");
        QVERIFY(!driver.find<QPushButton>("run").isEnabled());
        QVERIFY(problems().contains("Choose LDA or NMF"));
        chooseMethod(driver, "modelMethod", "lda");
        QVERIFY(driver.find<QPushButton>("run").isEnabled());

        auto& alpha = driver.find<QLineEdit>("alpha");
        const auto enter = [&](const QString& text) {
            alpha.selectAll();
            QTest::keyClicks(&alpha, text);
            QTest::keyClick(&alpha, Qt::Key_Return);
        };
        enter("0.25");
        enter("-3");
        QVERIFY(problems().contains("Alpha"));
        QCOMPARE(driver.session.settings().model.alpha, 0.25);
        enter(" ");
        QVERIFY(!driver.session.settings().model.alpha);
    }

    void pausingChangesNothingAndStopKeepsTheModel()
    {
        WindowDriver driver;
        QVERIFY(fitThreeSubjects(driver, m_profile->path("tickets.csv")));
        const auto plain = driver.session.currentRun()->run;
        const auto stepTo = [&](int sweep) {
            for (int done = 0; done < sweep; ++done)
                driver.click("step");
            return waitUntil([&] {
                return driver.session.fit().live().done == sweep && driver.find<TopicModel>().isLive();
            });
        };
        QVERIFY(stepTo(2));
        QCOMPARE(driver.find<QLabel>("activity").text(), "Paused at sweep 2 of 60");
        driver.click("pause");
        QVERIFY(driver.waitForRun());
        QVERIFY(driver.session.currentRun()->run != plain);
        QVERIFY(driver.session.currentRun()->run->weights == plain->weights);

        QVERIFY(stepTo(3));
        driver.click("stop");
        QVERIFY(driver.waitForRun());
        QVERIFY(driver.session.currentRun()->run->stoppedEarly);
        QCOMPARE(driver.session.currentRun()->run->sweeps, 3);
    }

    void givesEachShortcutOneMeaningAndOpensTheManual()
    {
        WindowDriver driver;
        QSet<QKeySequence> taken;
        for (const QAction* action : driver.window.findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken.insert(keys);
            }
        }
        driver.trigger("manual");
        QTRY_VERIFY(driver.find<QTextBrowser>().toPlainText().contains("Press Run"));
    }

    void reachesEveryControlByTabInReadingOrder()
    {
        WindowDriver driver;
        QVERIFY(fitThreeSubjects(driver, m_profile->path("tickets.csv")));
        WindowDriver::clickCell(driver.texts(), 0, DocumentModel::OriginalColumn);
        WindowDriver::clickCell(driver.topics(), 0, TopicModel::NameColumn);
        QVERIFY(waitUntil([&] { return driver.find<WordGraphView>().isVisible(); }));
        QWidget* const first = &driver.find<QPushButton>("columns");
        first->setFocus();
        QStringList names;
        do {
            QWidget* control = driver.window.focusWidget();
            const QString name = control->accessibleName() + control->property("text").toString();
            QVERIFY2(!name.isEmpty() || control->inherits("QTabBar"), control->metaObject()->className());
            names.append(control->accessibleName().isEmpty() ? name : control->accessibleName());
            QTest::keyClick(control, Qt::Key_Tab);
        } while (driver.window.focusWidget() != first && names.size() < 100);
        const QStringList expected{"Expansion method",
                                   "Scaling factor S",
                                   "Topic model",
                                   "Number of topics",
                                   "Runs",
                                   "Run",
                                   "Search the texts",
                                   "Texts",
                                   "Why these words",
                                   "Rename",
                                   "Topics",
                                   "The topic's words",
                                   "Relevance",
                                   "Typical texts",
                                   "Note on this topic"};
        names.removeIf([&](const QString& name) { return !expected.contains(name); });
        QCOMPARE(names, expected);
    }

    void keepsNothingAfterManyCancelledRuns()
    {
        WindowDriver driver;
        QVERIFY(openThreeSubjects(driver, m_profile->path("tickets.csv")));
        std::weak_ptr<const Corpus> corpus = driver.session.pipeline()->corpus(driver.session.settings());
        for (int round = 0; round < 200; ++round) {
            driver.session.changeSettings([round](Settings& settings) {
                settings.expansion.scale = 1 + round % 5;
                settings.expansion.sampled = round % 2 == 0;
                settings.model.iterations = 100'000;
            });
            driver.click("run");
            QTest::qWait(round % 3);
            driver.session.fit().job().cancel();
        }
        QVERIFY(driver.session.project().runs.empty());
        driver.trigger("newProject");
        QTRY_VERIFY(corpus.expired());
    }

    void dropsARunThatIsOvertaken()
    {
        auto driver = std::make_unique<WindowDriver>();
        const auto pauseAtTheEnd = [&] {
            chooseQuickMethod(driver->session, 4);
            for (int sweep = 0; sweep < 3; ++sweep)
                driver->click("step");
            return waitUntil([&] { return driver->session.fit().live().done == 3; });
        };
        QVERIFY(openThreeSubjects(*driver, m_profile->path("tickets.csv")));
        QVERIFY(pauseAtTheEnd());
        chooseMethod(*driver, "modelMethod", "dmm");
        driver->click("run");
        QVERIFY(driver->waitForRun());
        QCOMPARE(driver->session.project().runs.size(), 1);
        QCOMPARE(driver->session.currentRun()->run->settings.model.method, "dmm");

        // The fit ends, but another corpus is opened before its result arrives.
        QVERIFY(pauseAtTheEnd());
        driver->click("pause");
        waitForWorkers();
        QVERIFY(openThreeSubjects(*driver, m_profile->path("other.csv")));
        QVERIFY(driver->session.project().runs.empty());
        QCOMPARE(driver->topics().model()->rowCount(), 0);

        // A paused worker must not outlive its window: cleanup() would wait for it for ever.
        QVERIFY(pauseAtTheEnd());
        QVERIFY(driver->window.close());
        driver.reset();
    }
};

LEAVEN_TEST(MainWindowTest)

} // namespace leaven::test

#include "main_window_test.moc"
