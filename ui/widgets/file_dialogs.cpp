#include "ui/widgets/file_dialogs.h"

#include <QFileDialog>
#include <QScreen>
#include <QSettings>

namespace leaven {
namespace {

QString lastFolder()
{
    return QSettings().value("lastFolder").toString();
}

QString chosenPath(QFileDialog& dialog)
{
    // Qt's own dialog, which shows where the desktop offers none, opens too small for its columns.
    dialog.resize(QSize(860, 520).boundedTo(0.9 * dialog.screen()->availableSize()));
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    const QString path = dialog.selectedFiles().constFirst();
    QSettings().setValue("lastFolder", QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString askOpenPath(QWidget* parent, const QString& title, const QString& filters)
{
    QFileDialog dialog(parent, title, lastFolder(), filters);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QString& filters)
{
    QFileDialog dialog(parent, title, lastFolder(), filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto takeSuffix = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1, 1).section(')', 0, 0).trimmed());
    };
    takeSuffix(filters);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, takeSuffix);
    dialog.selectFile(name + '.' + dialog.defaultSuffix());
    return chosenPath(dialog);
}

QString askFolder(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return chosenPath(dialog);
}

} // namespace leaven
