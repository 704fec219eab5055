#pragma once

#include <QStringList>

namespace leaven {

/// Full paths, the latest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

} // namespace leaven
