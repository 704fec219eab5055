#include "ui/theme/focus_ring.h"

#include <QApplication>
#include <QFocusEvent>

namespace leaven {

void FocusRing::follow(const QFocusEvent& event)
{
    const Qt::FocusReason reason = event.reason();
    if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason || reason == Qt::ShortcutFocusReason)
        m_byKeyboard = true;
    else if (reason == Qt::MouseFocusReason)
        m_byKeyboard = false;

    QWidget* focused = event.gotFocus() ? QApplication::focusWidget() : nullptr;
    // A tab bar marks its one tab, and a menu its item.
    const bool isRinged = m_byKeyboard && focused != nullptr && focused->focusPolicy() != Qt::NoFocus &&
                          !focused->inherits("QTabBar") && focused->window()->windowType() != Qt::Popup;
    if (isRinged && m_frame.isNull())
        m_frame = new QFocusFrame(focused->window());
    if (!m_frame.isNull())
        m_frame->setWidget(isRinged ? focused : nullptr);
}

} // namespace leaven
