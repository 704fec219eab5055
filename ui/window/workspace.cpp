#include "ui/window/workspace.h"

#include "ui/explore/document_table.h"
#include "ui/session/session.h"
#include "ui/setup/setup_panel.h"
#include "ui/theme/theme.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/tabs_with_buttons.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

namespace leaven {

Workspace::Workspace(Session& session, const QList<QAction*>& buttons, const QList<QAction*>& textActions,
                     QWidget* parent)
    : QWidget(parent), m_session(session), m_entries(windowTabs()),
      m_setup(new SetupPanel(session, textActions)), m_tabs(new QTabWidget), m_buttons(new QWidget),
      m_outOfDate(new Banner)
{
    auto* row = new QHBoxLayout(m_buttons);
    row->setContentsMargins(0, 2, 9, 2);
    row->setSpacing(4);
    for (QAction* action : buttons) {
        QPushButton* button = actionButton(action);
        if (action == buttons.first())
            markPrimary(button);
        row->addWidget(button);
    }
    m_tabs->setObjectName("tabs");
    fitButtons();
    for (const Tab& entry : std::as_const(m_entries)) {
        auto* holder = new QWidget;
        (new QVBoxLayout(holder))->setContentsMargins({});
        m_tabs->setTabToolTip(m_tabs->addTab(holder, entry.title), entry.toolTip);
    }
    m_outOfDate->setObjectName("outOfDate");
    connect(m_outOfDate->addButton(tr("Back to its settings")), &QPushButton::clicked, &session,
            &Session::restoreRunSettings);

    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new TabsWithButtons(m_tabs, m_buttons), 1);
    auto* strips = new QWidget;
    auto* stack = new QVBoxLayout(strips);
    stack->setContentsMargins({});
    stack->setSpacing(0);
    for (QWidget* strip : runStrips(session))
        stack->addWidget(strip);
    stack->addWidget(m_outOfDate);
    column->addWidget(strips);
    auto* splitter = new Splitter("setup", Qt::Horizontal, m_setup, results, 0.2);
    splitter->setHandleWidth(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connect(m_tabs, &QTabWidget::currentChanged, this, &Workspace::makeRoom);
    connect(m_tabs, &QTabWidget::currentChanged, this, &Workspace::createPage);
    connect(m_tabs, &QTabWidget::currentChanged, strips,
            [this, strips](int index) { strips->setVisible(m_entries.value(index).showsRunStrips); });
    for (const auto signal : {&Session::projectChanged, &Session::exploreRequested})
        connect(&session, signal, this, [this] { showTab(0); });
    // Queued, since the workspace is still hidden when the first project opens.
    connect(
        &session, &Session::projectChanged, this,
        [this] {
            if (isVisible())
                findChild<DocumentTable*>()->setFocus();
        },
        Qt::QueuedConnection);
    connect(&session, &Session::currentRunChanged, this, &Workspace::offerTabs);
    connect(&session, &Session::currentRunChanged, this, &Workspace::markOutOfDate);
    connect(&session, &Session::settingsChanged, this, &Workspace::markOutOfDate);
    connect(&session.fit(), &FitRunner::stateChanged, this, &Workspace::markOutOfDate);
    createPage(0);
    offerTabs();
    markOutOfDate();
}

void Workspace::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        fitButtons();
}

void Workspace::fitButtons()
{
    // Narrower than the style's buttons, to leave room for the tabs; "Pause" becomes "Resume".
    for (QPushButton* button : m_buttons->findChildren<QPushButton*>().mid(1))
        button->setFixedWidth(fontMetrics().horizontalAdvance(button->text().leftJustified(7, 'n')) + 18);
}

void Workspace::makeRoom(int index)
{
    // A hidden page must not hold the window to its own least size.
    for (int page = 0; page < m_tabs->count(); ++page) {
        const auto policy = page == index ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        m_tabs->widget(page)->setSizePolicy(policy, policy);
    }
    // Left to their events, the layouts could learn that after the set-up panel has widened the window.
    for (QWidget* widget = m_tabs->currentWidget(); widget != this; widget = widget->parentWidget())
        widget->updateGeometry();
    // A page that is not about a run has its own controls.
    const bool isNarrow = width() < 80 * fontMetrics().height();
    m_setup->setVisible(m_wantsSetup && (m_entries.value(index).showsRunStrips || !isNarrow));
}

void Workspace::createPage(int index)
{
    QLayout* holder = m_tabs->widget(index)->layout();
    if (holder->count() == 0)
        holder->addWidget(m_entries[index].create(m_session));
}

void Workspace::offerTabs()
{
    for (int index = 0; index < m_entries.size(); ++index)
        if (m_entries[index].isOffered != nullptr)
            m_tabs->setTabVisible(index, m_entries[index].isOffered(m_session));
}

void Workspace::markOutOfDate()
{
    const bool outOfDate = m_session.fit().state() == FitRunner::State::Idle && m_session.isOutOfDate();
    m_outOfDate->setText(
        outOfDate ? tr("Out of date: the settings have changed since run %1. Press Run to use them.")
                        .arg(m_session.project().currentRun + 1)
                  : QString());
}

void Workspace::showTab(int index)
{
    if (m_tabs->isTabVisible(index))
        m_tabs->setCurrentIndex(index);
}

void Workspace::setSetupShown(bool shown)
{
    m_wantsSetup = shown;
    m_setup->setVisible(shown);
}

void Workspace::focusSearch()
{
    showTab(0);
    auto* search = m_tabs->widget(0)->findChild<QLineEdit*>("search");
    search->setFocus();
    search->selectAll();
}

} // namespace leaven
