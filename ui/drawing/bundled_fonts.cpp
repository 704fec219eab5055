#include "ui/drawing/bundled_fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace leaven {

void addBundledFonts()
{
    const QDir folder(QCoreApplication::applicationDirPath() + "/../share/leaven/fonts");
    for (const QString& name : folder.entryList({"*.ttf"}))
        QFontDatabase::addApplicationFont(folder.filePath(name));
}

} // namespace leaven
