#include "ui/window/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace leaven {

QStringList recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void addRecentFile(const QString& path)
{
    const QString full = QFileInfo(path).absoluteFilePath();
    QStringList paths = recentFiles();
    paths.removeAll(full);
    paths.prepend(full);
    QSettings().setValue("recentFiles", paths.mid(0, 10));
}

void clearRecentFiles()
{
    QSettings().remove("recentFiles");
}

} // namespace leaven
