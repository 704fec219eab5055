#pragma once

#include <QFocusFrame>
#include <QPointer>

namespace leaven {

/// One ring that follows the focus while the keyboard moves it, also to charts and other widgets that draw
/// none.
class FocusRing {
public:
    /// For each change of focus in the application.
    void follow(const QFocusEvent& event);

private:
    QPointer<QFocusFrame> m_frame; ///< Owned by the window that it is in
    bool m_byKeyboard = false;
};

} // namespace leaven
