#include "ui/window/welcome_page.h"

#include "ui/theme/theme.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/text.h"
#include "ui/widgets/two_line_delegate.h"
#include "ui/window/project_files.h"
#include "ui/window/recent_files.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

namespace leaven {
namespace {

QLabel* centred(QLabel* label)
{
    label->setAlignment(Qt::AlignCenter);
    return label;
}

/// A button with the action's name above its tooltip.
class SampleCard : public QPushButton {
public:
    explicit SampleCard(QAction* action)
    {
        setObjectName(action->objectName());
        setAccessibleName(action->text());
        setAccessibleDescription(action->toolTip());
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        auto* lines = new QVBoxLayout(this);
        lines->setSpacing(2);
        for (QLabel* label : {headingLabel(action->text()), mutedLabel(action->toolTip())}) {
            label->setAttribute(Qt::WA_TransparentForMouseEvents);
            lines->addWidget(label);
        }
        lines->addStretch();
        connect(this, &QPushButton::clicked, action, &QAction::trigger);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace

WelcomePage::WelcomePage(ProjectFiles& files, QAction* tour, QWidget* parent)
    : QWidget(parent), m_column(new QWidget), m_title(headingLabel(tr("Leaven"))),
      m_recentHeading(headingLabel(tr("Recent"))), m_recent(new QListWidget)
{
    const int line = fontMetrics().height();
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/leaven/icons/leaven.svg").pixmap(QSize(5 * line, 5 * line), 2));
    auto* buttons = new QHBoxLayout;
    for (QAction* action : {files.actions().open, files.actions().paste, tour}) {
        QPushButton* button = actionButton(action);
        button->setMinimumHeight(2 * line + 4);
        if (action == files.actions().open)
            markPrimary(button);
        buttons->addWidget(button);
    }
    m_recent->setObjectName("recentFiles");
    m_recent->setAccessibleName(tr("Recent files"));
    m_recent->setItemDelegate(new TwoLineDelegate(m_recent));
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* layout = new QVBoxLayout(m_column);
    layout->addWidget(centred(logo));
    layout->addWidget(centred(m_title));
    layout->addWidget(centred(
        plainLabel(tr("Find the topics in short texts: tickets, survey answers, posts, headlines."))));
    layout->addSpacing(line);
    layout->addLayout(buttons);
    layout->addWidget(
        centred(mutedLabel(tr("Or drop a file here: Excel, CSV, TSV, JSON Lines, or one text a line.\n"
                              "Your texts never leave this computer."))));
    layout->addSpacing(line);
    layout->addWidget(headingLabel(tr("Try a sample")));
    auto* cards = new QHBoxLayout;
    for (QAction* action : files.actions().samples)
        cards->addWidget(new SampleCard(action), 1);
    layout->addLayout(cards);
    layout->addSpacing(line / 2);
    layout->addWidget(m_recentHeading);
    layout->addWidget(m_recent);
    auto* page = new QVBoxLayout(this);
    page->addStretch(2);
    // With an alignment in place of this row, the cards' text would be measured at the page's width.
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_column);
    page->addLayout(middle);
    page->addStretch(3);

    const auto openCurrent = [this, &files] {
        if (const QListWidgetItem* item = m_recent->currentItem())
            files.open(item->data(Qt::UserRole).toString());
    };
    connect(m_recent, &QListWidget::itemClicked, this, openCurrent);
    new QShortcut(Qt::Key_Return, m_recent, this, openCurrent, Qt::WidgetShortcut);
    fitToFont();
}

void WelcomePage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        fitToFont();
}

void WelcomePage::fitToFont()
{
    QFont large = m_title->font();
    large.setPointSizeF(2.4 * font().pointSizeF());
    m_title->setFont(large);
    m_column->setFixedWidth(fontMetrics().horizontalAdvance('x') * 92);
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    m_recent->clear();
    for (const QString& path : recentFiles().mid(0, 5)) {
        auto* item = new QListWidgetItem(QFileInfo(path).fileName(), m_recent);
        item->setData(detailRole, QDir::toNativeSeparators(QFileInfo(path).path()));
        item->setData(Qt::UserRole, path);
    }
    m_recent->setMaximumHeight(m_recent->count() * std::max(m_recent->sizeHintForRow(0), 0) + 4);
    m_recent->setVisible(m_recent->count() > 0);
    m_recentHeading->setVisible(m_recent->count() > 0);
}

} // namespace leaven
