#include "core/base/version.h"
#include "ui/theme/theme.h"
#include "ui/widgets/text.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("leaven");
    QApplication::setApplicationName("leaven");
    QApplication::setApplicationVersion(leaven::fromUtf8(leaven::version()));

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::tr("Finds topics in short texts."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"sample", QApplication::tr("Open the built-in sample.")});
    parser.addPositionalArgument("file", QApplication::tr("A file or folder of texts, or a .leaven project."),
                                 "[CORPUS | PROJECT]");
    parser.process(application);
    const QStringList files = parser.positionalArguments();
    if (files.size() + int(parser.isSet("sample")) > 1)
        parser.showHelp(2);

    leaven::installTheme();
    leaven::MainWindow window;
    if (parser.isSet("sample"))
        window.files().openSample();
    else if (!files.isEmpty())
        window.files().open(files.first());
    window.show();
    return QApplication::exec();
}
