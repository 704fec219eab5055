#include "ui/report/formats.h"

namespace leaven::report {

QFont reportFont(const Outline& outline, int pixels, bool bold)
{
    QStringList families{"Arial", "Liberation Sans"};
    if (outline.language == "zh")
        families << "Noto Sans CJK SC";
    else if (outline.language == "ja")
        families << "Noto Sans CJK JP";
    QFont font(families);
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace leaven::report
