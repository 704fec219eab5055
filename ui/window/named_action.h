#pragma once

#include <QAction>

namespace leaven {

/// An action of `owner` that calls `slot`. Tests and accessibility tools find it by `name`.
template <typename Slot>
QAction* namedAction(QObject* owner, const char* name, const QString& text, const QKeySequence& keys,
                     Slot slot)
{
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, owner, std::move(slot));
    return action;
}

} // namespace leaven
