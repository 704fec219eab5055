#pragma once

class QWidget;

namespace leaven {

enum class Appearance { System, Light, Dark };

/// Gives the application Leaven's style, and the palette that the user chose last.
void installTheme();

Appearance appearance();
/// Applies the palette at once and remembers the choice.
void setAppearance(Appearance chosen);

/// Draws a button in the accent colour: the one to press next.
void markPrimary(QWidget* button);
bool isPrimary(const QWidget* button);

} // namespace leaven
