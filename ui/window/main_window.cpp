#include "ui/window/main_window.h"

#include "ui/teaching/tour.h"
#include "ui/widgets/text.h"
#include "ui/window/recovery.h"
#include "ui/window/status_bar.h"
#include "ui/window/welcome_page.h"
#include "ui/window/workspace.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QStackedWidget>

namespace leaven {

MainWindow::MainWindow()
    : m_files(m_session, this), m_exports(m_session, this),
      m_runActions(m_session, {&m_files.loading(), &m_exports.job()}), m_textActions(m_files.textActions()),
      m_pages(new QStackedWidget)
{
    setWindowIcon(QIcon(":/leaven/icons/leaven.svg"));
    setAcceptDrops(true);
    for (QObject* part : std::initializer_list<QObject*>{&m_files, &m_exports, &m_runActions})
        part->setParent(this);
    addFileMenu();
    addEditMenu();
    menuBar()->addMenu(tr("&Run"))->addActions(m_runActions.all());
    addViewMenu();
    addHelpMenu();

    m_workspace = new Workspace(m_session, m_runActions.all() << m_exports.actions().report, m_textActions);
    m_workspace->setSetupShown(findChild<QAction*>("setupPanel")->isChecked());
    auto* welcome = new QScrollArea;
    welcome->setWidget(new WelcomePage(m_files, m_startTour));
    welcome->setWidgetResizable(true);
    welcome->setFrameShape(QFrame::NoFrame);
    welcome->setFocusPolicy(Qt::NoFocus);
    m_pages->addWidget(welcome);
    m_pages->addWidget(m_workspace);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new Recovery(m_session, m_files));
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_tour);

    auto* status = new StatusBar(m_session);
    status->watch(m_exports.job(), Stage::Writing);
    status->watch(m_files.saving(), Stage::Writing);
    status->watch(m_files.loading(), Stage::Reading);
    setStatusBar(status);

    connect(&m_exports, &ExportActions::wrote, status, &StatusBar::showWritten);
    connect(&m_session, &Session::failed, this,
            [this](const QString& message) { showProblem(this, message); });
    connect(&m_session, &Session::projectChanged, this, &MainWindow::showProject);
    connect(&m_files, &ProjectFiles::changed, this, &MainWindow::showTitle);
    showProject();
    showTitle();
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray()))
        resize(QSize(1440, 880).boundedTo(screen()->availableSize()));
}

MainWindow::~MainWindow()
{
    // An editor that loses the focus commits its text, which needs its panel whole.
    if (QWidget* editor = focusWidget())
        editor->clearFocus();
    // The pages refer to members, which would otherwise go first.
    delete centralWidget();
    delete statusBar();
    m_session.undoStack().disconnect();
}

void MainWindow::showProject()
{
    const bool isOpen = m_session.dataset() != nullptr;
    m_pages->setCurrentIndex(isOpen ? 1 : 0);
    for (QAction* action : m_projectActions + m_textActions)
        action->setEnabled(isOpen);
}

void MainWindow::showTitle()
{
    const QString name = m_files.name().replace("[*]", "[*][*]");
    setWindowTitle(name.isEmpty() ? tr("Leaven") : tr("%1[*] – Leaven").arg(name));
    setWindowModified(m_files.hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("layout/window", saveGeometry());
    const auto closeSoon = [this] { QTimer::singleShot(0, this, &QWidget::close); };
    for (BackgroundJob* writing : {&m_files.saving(), &m_exports.job()}) {
        if (writing->isRunning()) {
            Q_EMIT m_session.notified(tr("Leaven closes as soon as the file is written."));
            connect(writing, &BackgroundJob::runningChanged, this, closeSoon, Qt::SingleShotConnection);
            event->ignore();
            return;
        }
    }
    if (!m_mayClose && m_files.hasUnsavedWork()) {
        event->ignore();
        m_files.afterAsking([this, closeSoon] {
            m_mayClose = true;
            closeSoon();
        });
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->source() == nullptr && ProjectFiles::canOpen(*event->mimeData())) {
        // Never a move, after which the source would delete what was dragged.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_files.open(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace leaven
