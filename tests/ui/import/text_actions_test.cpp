#include "tests/support/test_registry.h"
#include "ui/cleaning/cleaning_dialog.h"
#include "ui/import/import_dialog.h"
#include "ui/session/session.h"
#include "ui/window/project_files.h"

#include <QAction>
#include <QCheckBox>
#include <QMimeData>
#include <QSignalSpy>

using namespace leaven;

class TextActionsTest : public QObject {
    Q_OBJECT

private:
    struct Desk {
        QWidget window;
        Session session;
        ProjectFiles files{session, &window};

        void paste(const QString& text)
        {
            QMimeData data;
            data.setText(text);
            files.open(data);
        }

        void trigger(const char* action) const { files.findChild<QAction*>(action)->trigger(); }
    };

private slots:
    void plainTextsOpenAtOnceAndOthersThroughTheDialog()
    {
        Desk desk;
        desk.paste("late card\nlost card\n");
        QTRY_VERIFY(desk.session.dataset());
        QVERIFY(!desk.window.findChild<ImportDialog*>());

        desk.paste("text\tdate\nlate card\t2024-01-02\nlost card\t2024-01-03\nnew card\t2024-01-04\n");
        QTRY_VERIFY(desk.window.findChild<ImportDialog*>());
        QCOMPARE(desk.session.dataset()->rowCount(), 2U);
        desk.window.findChild<ImportDialog*>()->accept();
        QCOMPARE(desk.session.dataset()->dates.size(), 3U);
    }

    void aHopelessFileOnlyGetsAMessage()
    {
        Desk desk;
        const QSignalSpy failures(&desk.session, &Session::failed);
        desk.files.open(QString("no/such/file.csv"));
        QTRY_COMPARE(failures.count(), 1);
        QVERIFY(!desk.window.findChild<ImportDialog*>() && !desk.session.dataset());
    }

    void changesKeepTheOtherSettings()
    {
        Desk desk;
        desk.paste("Late cards. Lost card.\n");
        QTRY_VERIFY(desk.session.dataset());
        desk.trigger("cleaning");
        desk.window.findChild<QCheckBox*>("stemming")->click();
        QVERIFY(!desk.session.settings().cleaning.stemming);
        desk.window.findChild<CleaningDialog*>()->accept();
        desk.session.undoStack().undo();
        QVERIFY(!desk.session.settings().cleaning.stemming);
        desk.session.undoStack().redo();

        desk.trigger("columns");
        auto* dialog = desk.window.findChild<ImportDialog*>();
        dialog->findChild<QCheckBox*>("sentences")->click();
        QTRY_VERIFY(dialog->dataset());
        dialog->accept();
        QCOMPARE(desk.session.dataset()->rowCount(), 2U);
        QVERIFY(desk.session.settings().cleaning.stemming);
    }
};

LEAVEN_TEST(TextActionsTest)
#include "text_actions_test.moc"
