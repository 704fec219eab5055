#pragma once

class QAction;
class QPushButton;

namespace leaven {

/// A push button that triggers an action, and follows its short text (iconText), tooltip and state.
QPushButton* actionButton(QAction* action);

} // namespace leaven
