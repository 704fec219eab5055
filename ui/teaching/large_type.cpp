#include "ui/teaching/large_type.h"

#include <QApplication>
#include <QFont>
#include <QToolTip>

#include <optional>

namespace leaven {

void setLargeType(bool large)
{
    static std::optional<QFont> usual;
    if (large == usual.has_value())
        return;
    QFont font = usual.value_or(QApplication::font());
    usual = large ? std::optional(font) : std::nullopt;
    // Desktops' own sizes run from 9 to 11 points, and 14 is the most that the window takes at 1280×720.
    if (large)
        font.setPointSizeF(std::max(14.0, 1.15 * font.pointSizeF()));
    QApplication::setFont(font);
    QToolTip::setFont(font);
}

} // namespace leaven
