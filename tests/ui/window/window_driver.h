#pragma once

#include "ui/explore/document_model.h"
#include "ui/explore/document_table.h"
#include "ui/explore/topic_table.h"
#include "ui/import/import_dialog.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDir>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace leaven::test {

/// Preferences and recovery copies of this process's own, removed when it goes.
class PrivateProfile {
public:
    PrivateProfile()
    {
        QStandardPaths::setTestModeEnabled(true);
        QCoreApplication::setOrganizationName("leaven");
        QCoreApplication::setApplicationName(QString("test-%1").arg(QCoreApplication::applicationPid()));
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
        installTheme();
    }

    ~PrivateProfile()
    {
        waitForWorkers();
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

/// Runs the event loop until the condition holds; false if it never does.
template <typename Condition>
bool waitUntil(const Condition& condition, int milliseconds = 120'000)
{
    const QDeadlineTimer deadline(milliseconds);
    QEventLoop loop;
    QTimer poll;
    poll.setTimerType(Qt::PreciseTimer);
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (condition() || deadline.hasExpired())
            loop.quit();
    });
    poll.start(1);
    loop.exec();
    return !deadline.hasExpired();
}

/// The real window, worked through its own controls.
class WindowDriver {
public:
    WindowDriver()
    {
        window.resize(1280, 720);
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowExposed(&window))
            qFatal("The window did not appear");
    }

    template <typename Part>
    Part& find(const QString& name = {})
    {
        auto* part = window.findChild<Part*>(name);
        if (part == nullptr)
            qFatal("The window has no %s named '%s'", Part::staticMetaObject.className(), qPrintable(name));
        return *part;
    }

    void click(const QString& button) { QTest::mouseClick(&find<QPushButton>(button), Qt::LeftButton); }
    void trigger(const QString& action) { find<QAction>(action).trigger(); }

    static void clickCell(QTableView& table, int row, int column, Qt::KeyboardModifiers keys = {})
    {
        const QModelIndex index = table.model()->index(row, column);
        table.scrollTo(index);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, keys, table.visualRect(index).center());
    }

    DocumentTable& texts() { return find<DocumentTable>(); }
    DocumentModel& textModel() { return find<DocumentModel>(); }
    TopicTable& topics() { return find<TopicTable>(); }

    /// An import dialog that comes up on the way is accepted as it stands.
    bool waitForTexts()
    {
        return waitUntil([this] {
            if (auto* dialog = qobject_cast<ImportDialog*>(QApplication::activeModalWidget());
                dialog && dialog->dataset())
                dialog->accept();
            return session.prepared().corpus && !window.files().loading().isRunning() &&
                   !session.preparation().isRunning() && !textModel().isSearching() &&
                   textModel().rowCount() > 0;
        });
    }

    bool waitForRun()
    {
        return waitUntil([this] { return session.fit().state() == FitRunner::State::Idle; }) &&
               session.currentRun() != nullptr && waitForTexts();
    }

    MainWindow window;
    Session& session = window.session();
};

} // namespace leaven::test
