#include "ui/widgets/action_button.h"

#include <QAction>
#include <QPushButton>

namespace leaven {

QPushButton* actionButton(QAction* action)
{
    auto* button = new QPushButton;
    const auto follow = [button, action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        button->setText(action->iconText());
        button->setToolTip(keys.isEmpty() ? action->toolTip()
                                          : QString("%1 (%2)").arg(action->toolTip(), keys));
        button->setEnabled(action->isEnabled());
    };
    follow();
    button->setObjectName(action->objectName());
    // A click leaves the focus where the user was working.
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace leaven
