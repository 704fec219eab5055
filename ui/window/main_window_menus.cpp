#include "core/base/version.h"
#include "ui/teaching/large_type.h"
#include "ui/teaching/learn_page.h"
#include "ui/teaching/tour.h"
#include "ui/theme/theme.h"
#include "ui/widgets/text.h"
#include "ui/window/main_window.h"
#include "ui/window/manual.h"
#include "ui/window/named_action.h"
#include "ui/window/recent_files.h"
#include "ui/window/workspace.h"

#include <QActionGroup>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QStatusBar>

namespace leaven {

constexpr auto setupShownKey = "layout/setupShown";

void MainWindow::addFileMenu()
{
    const ProjectFiles::Actions& files = m_files.actions();
    const ExportActions::Actions& exports = m_exports.actions();
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addActions({files.close, files.open, files.openFolder});
    QMenu* recent = menu->addMenu(tr("Open r&ecent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(plainMenuText(QFileInfo(path).fileName()), this,
                              [this, path] { m_files.open(path); });
        recent->addSeparator();
        recent->addAction(tr("&Clear this list"), clearRecentFiles)->setEnabled(!recentFiles().isEmpty());
    });
    menu->addMenu(tr("Open a sa&mple"))->addActions(files.samples);
    menu->addSeparator();
    menu->addActions({files.save, files.saveAs});
    menu->addSeparator();
    menu->addActions({exports.report, exports.mask, exports.tables, exports.expanded});
    menu->addSeparator();
    menu->addAction(exports.apply);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    QAction* undo = m_session.undoStack().createUndoAction(this, tr("&Undo"));
    undo->setObjectName("undo");
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = m_session.undoStack().createRedoAction(this, tr("&Redo"));
    redo->setObjectName("redo");
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    if (const QKeySequence common(Qt::CTRL | Qt::Key_Y); !redoKeys.contains(common))
        redoKeys.append(common);
    redo->setShortcuts(redoKeys);
    QAction* find = namedAction(this, "find", tr("&Find texts"), QKeySequence::Find,
                                [this] { m_workspace->focusSearch(); });
    m_projectActions.append(find);

    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addActions({m_files.actions().paste, find});
    menu->addSeparator();
    menu->addActions(m_textActions);
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    int index = 0;
    for (const Tab& tab : windowTabs()) {
        QAction* action = menu->addAction(tab.title, QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + index)),
                                          this, [this, index] { m_workspace->showTab(index); });
        m_projectActions.append(action);
        if (tab.isOffered != nullptr) {
            action->setVisible(false);
            connect(&m_session, &Session::currentRunChanged, action,
                    [this, action, tab] { action->setVisible(tab.isOffered(m_session)); });
        }
        ++index;
    }
    menu->addSeparator();
    QAction* setup = menu->addAction(tr("&Set-up panel"), Qt::Key_F9, this, [this](bool shown) {
        m_workspace->setSetupShown(shown);
        QSettings().setValue(setupShownKey, shown);
    });
    setup->setCheckable(true);
    setup->setObjectName("setupPanel");
    setup->setChecked(QSettings().value(setupShownKey, true).toBool());
    m_projectActions.append(setup);
    addPresentationActions(menu, setup);

    QMenu* colors = menu->addMenu(tr("&Appearance"));
    auto* choices = new QActionGroup(colors);
    for (const auto& [choice, text] :
         {std::pair(Appearance::System, tr("As the &system")), std::pair(Appearance::Light, tr("&Light")),
          std::pair(Appearance::Dark, tr("&Dark"))}) {
        QAction* action =
            choices->addAction(colors->addAction(text, [chosen = choice] { setAppearance(chosen); }));
        action->setCheckable(true);
        action->setChecked(choice == appearance());
    }
}

void MainWindow::addPresentationActions(QMenu* menu, QAction* setup)
{
    QAction* present =
        namedAction(this, "presentation", tr("&Presentation mode"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                    [this, setup, setupWasShown = true](bool presenting) mutable {
                        if (presenting)
                            setupWasShown = setup->isChecked();
                        setup->setChecked(!presenting && setupWasShown);
                        m_workspace->setSetupShown(setup->isChecked());
                        statusBar()->setVisible(!presenting);
                        setLargeType(presenting);
                    });
    present->setCheckable(true);
    menu->addAction(present);
    menu->addAction(tr("&Full screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::addHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(
        namedAction(this, "manual", tr("&Manual"), Qt::Key_F1, [this] { (new Manual(this))->show(); }));
    m_tour = new Tour(m_session, [this]() -> LearnPage& {
        m_workspace->showTab(int(windowTabs().size()) - 1);
        return *m_workspace->findChild<LearnPage*>();
    });
    m_startTour = namedAction(this, "tour", tr("Guided &tour"), {},
                              [this] { m_files.openSample("toy", [this] { m_tour->start(); }); });
    m_startTour->setToolTip(tr("Five minutes on why short texts are hard, and what expansion does about it"));
    menu->addAction(m_startTour);
    menu->addAction(tr("&About Leaven"), this, [this] {
        QMessageBox::about(
            this, tr("About Leaven"),
            tr("<h3>Leaven %1</h3><p>Finds topics in short texts, by lengthening each with related "
               "words before a topic model reads them.</p><p>Free software under the GNU GPL, "
               "version 3.</p>")
                .arg(fromUtf8(version())));
    });
}

} // namespace leaven
