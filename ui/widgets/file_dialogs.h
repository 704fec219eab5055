#pragma once

#include <QString>

class QWidget;

namespace leaven {

// File dialogs that start in the folder last used. Each gives an empty path if the user cancels.

QString askOpenPath(QWidget* parent, const QString& title, const QString& filters);
/// Filters are as "Image (*.png);;Drawing (*.svg)". A name typed without a suffix gets the chosen filter's.
QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QString& filters);
QString askFolder(QWidget* parent, const QString& title);

} // namespace leaven
