#include "ui/theme/theme.h"

#include "ui/theme/flat_style.h"
#include "ui/widgets/text.h"

#include <QApplication>
#include <QSettings>
#include <QToolTip>
#include <QWidget>

namespace leaven {
namespace {

QPalette themePalette(bool dark)
{
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    QPalette palette(pick(0xffffff, 0x343940), pick(0xf3f4f6, 0x24272c));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1c2128, 0xe6e8eb));
        palette.setColor(QPalette::Disabled, role, pick(0x9aa1aa, 0x757c86));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1b1d21));
    palette.setColor(QPalette::AlternateBase, pick(0xf8f9fb, 0x202328));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x343940));
    palette.setColor(QPalette::PlaceholderText, pick(0x5f6874, 0x9ea6b1));
    palette.setColor(QPalette::Mid, pick(0xd3d7dd, 0x454b54));
    palette.setColor(QPalette::Midlight, pick(0xe6e8ec, 0x30343a));
    // A pale selection leaves the colours of topics and added words legible.
    palette.setColor(QPalette::Highlight, pick(0xcde3f7, 0x284563));
    palette.setColor(QPalette::Link, pick(0x1769aa, 0x6cb2ee));
    palette.setColor(QPalette::LinkVisited, palette.color(QPalette::Link));
    palette.setColor(QPalette::BrightText, pick(0xb3261e, 0xff8a80));
    return palette;
}

void applyAppearance()
{
    // Asked once, before Leaven's own palette hides the answer.
    static const bool systemIsDark = isDark(QApplication::palette());
    const Appearance chosen = appearance();
    const QPalette palette =
        themePalette(chosen == Appearance::System ? systemIsDark : chosen == Appearance::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace

void installTheme()
{
    applyAppearance();
    if (qobject_cast<FlatStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new FlatStyle);
}

Appearance appearance()
{
    return Appearance(std::clamp(QSettings().value("appearance").toInt(), 0, int(Appearance::Dark)));
}

void setAppearance(Appearance chosen)
{
    QSettings().setValue("appearance", int(chosen));
    applyAppearance();
}

void markPrimary(QWidget* button)
{
    button->setProperty("primary", true);
}

bool isPrimary(const QWidget* button)
{
    return button != nullptr && button->isEnabled() && button->property("primary").toBool();
}

} // namespace leaven
