#include "tests/support/inputs.h"
#include "tests/support/test_registry.h"
#include "ui/cleaning/cleaning_dialog.h"
#include "ui/widgets/banner.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

using namespace leaven;

class CleaningDialogTest : public QObject {
    Q_OBJECT

private:
    std::unique_ptr<CleaningDialog> m_dialog;

    void open(const CleaningSettings& settings)
    {
        const Dataset dataset = test::readBytes(
            "a.txt", "My card is late #fail\n\nthe and of\nno comment\nlost card\nLost card!\n");
        m_dialog = std::make_unique<CleaningDialog>(std::make_shared<const Dataset>(dataset), settings);
        for (const char* name : {"texts", "words"})
            new QAbstractItemModelTester(control<QTableView>(name)->model(), m_dialog.get());
        m_dialog->show();
    }

    template <typename Widget>
    Widget* control(const char* name) const
    {
        return m_dialog->findChild<Widget*>(name);
    }

    /// A column of a table, once the dialog has caught up.
    QString shown(const char* table, int column) const
    {
        if (!QTest::qWaitFor([this] { return !m_dialog->isBusy(); }, 30'000))
            return "still busy";
        const QAbstractItemModel* model = control<QTableView>(table)->model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row)
            cells << model->index(row, column).data().toString();
        return cells.join(u'|');
    }

private slots:
    void init() { open({}); }
    void cleanup() { m_dialog.reset(); }

    void accountsForEveryRow()
    {
        QCOMPARE(shown("texts", 2),
                 "card late fail|Excluded: blank|Excluded: only stop words|comment|lost card|lost card");
        QCOMPARE(shown("words", 0), "card|lost|comment|fail|late");
        QCOMPARE(shown("words", 1), "3|2|1|1|1");
        QCOMPARE(control<QLabel>("accounts")->text(),
                 "6 rows = 4 used + 2 excluded (blank: 1, only stop words: 1)");
        QVERIFY(m_dialog->settings() == CleaningSettings());
        control<QComboBox>("rowKind")->setCurrentIndex(int(RowKind::Excluded));
        QCOMPARE(shown("texts", 0), "2|3");
        control<QComboBox>("rowKind")->setCurrentIndex(int(RowKind::Duplicates));
        QCOMPARE(shown("texts", 1), "Lost card!");
    }

    void rulesShowAtOnce()
    {
        control<QComboBox>("hashtags")->setCurrentIndex(int(TokenRule::Keep));
        control<QCheckBox>("dropNonAnswers")->click();
        control<QCheckBox>("countDuplicatesOnce")->click();
        QTest::keyClicks(control<QPlainTextEdit>("stopWords"), "LATE, x");
        QCOMPARE(shown("texts", 2), "card #fail|Excluded: blank|Excluded: only stop words|Excluded: "
                                    "non-answer|lost card|Counted once, as row 5");
        QVERIFY(m_dialog->settings().hashtags == TokenRule::Keep);
    }

    void aWordIsFoundAndStopped()
    {
        QTest::keyClicks(control<QLineEdit>("wordSearch"), "LOS");
        QCOMPARE(shown("words", 0), "lost");
        control<QTableView>("words")->selectRow(0);
        QCOMPARE(shown("texts", 0), "5|6");
        control<QPushButton>("stopSelected")->click();
        QCOMPARE(shown("words", 0), "");
        QVERIFY(shown("texts", 2).endsWith("comment|card|card"));
        QCOMPARE(m_dialog->settings().stopWords, std::vector<std::string>{"lost"});
    }

    void rulesThatLeaveNothingSaySo()
    {
        control<QSpinBox>("minCount")->setValue(9);
        QCOMPARE(shown("words", 0), "");
        QVERIFY(
            static_cast<Banner*>(control<QWidget>("problem"))->text().contains("Lower the minimum count"));
        control<QSpinBox>("minCount")->setValue(3);
        QCOMPARE(shown("words", 0), "card");
    }

    void givenSettingsComeBackUnchanged()
    {
        const CleaningSettings given{.language = "sv",
                                     .stopWords = {"Card"},
                                     .minLength = 4,
                                     .maxDocumentShare = 0.555,
                                     .urls = TokenRule::Keep,
                                     .stemming = true};
        open(given);
        QCOMPARE(shown("words", 0), "lost|comment|fail|late");
        QVERIFY(m_dialog->settings() == given && control<QCheckBox>("stemming")->isChecked());
    }
};

LEAVEN_TEST(CleaningDialogTest)
#include "cleaning_dialog_test.moc"
