#include "ui/setup/section.h"

#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

namespace leaven {

SetupSection::SetupSection(Session& session, const QString& title)
    : m_session(session), m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(4);
    if (!title.isEmpty()) {
        // Wrapping would make a scrolled panel overlook the least height of the section's list.
        QLabel* heading = headingLabel(title);
        heading->setWordWrap(false);
        add(heading);
    }
}

void SetupSection::add(QWidget* widget)
{
    m_layout->addWidget(widget, widget->sizePolicy().verticalPolicy() == QSizePolicy::Ignored ? 1 : 0);
}

QWidget* SetupSection::addRow(const QString& label, QWidget* control, QWidget* after)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    if (!label.isEmpty()) {
        QLabel* name = plainLabel(label);
        name->setWordWrap(false);
        name->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Length S")) + 2);
        name->setBuddy(control);
        name->setToolTip(control->toolTip());
        layout->addWidget(name);
    }
    layout->addWidget(control, 1);
    if (after != nullptr)
        layout->addWidget(after);
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(this);
    add(row);
    return row;
}

QLabel* SetupSection::problemLabel()
{
    QLabel* label = plainLabel();
    label->setObjectName("problem");
    label->setForegroundRole(QPalette::BrightText);
    label->hide();
    return label;
}

void SetupSection::showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

bool SetupSection::eventFilter(QObject* watched, QEvent* event)
{
    // The wheel scrolls the panel, not a control that happens to pass under the pointer.
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
        return false;
    event->ignore();
    return true;
}

} // namespace leaven
