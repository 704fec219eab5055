#include "core/base/version.h"
#include "core/project/free_memory.h"
#include "ui/drawing/bundled_fonts.h"
#include "ui/theme/theme.h"
#include "ui/widgets/text.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <algorithm>
#include <array>
#include <iostream>

namespace {

/// Where this is so, making a QApplication aborts the program.
bool lacksDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

/// Exits after --help, --version or bad usage.
void parseArguments(QCommandLineParser& parser)
{
    parser.setApplicationDescription(QApplication::tr("Finds topics in short texts."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(
        {"sample",
         QApplication::tr("Open a sample: support (the default), toy or sotu, named in place of the file.")});
    parser.addPositionalArgument("file", QApplication::tr("A file or folder of texts, or a .leaven project."),
                                 "[CORPUS | PROJECT]");
    parser.process(QApplication::arguments());
    if (parser.positionalArguments().size() > 1)
        parser.showHelp(2);
}

} // namespace

int main(int argc, char** argv)
{
    leaven::alwaysAdmitThisThread();
    QApplication::setOrganizationName("leaven");
    QApplication::setApplicationName("leaven");
    QApplication::setApplicationVersion(leaven::fromUtf8(leaven::version()));
    QCommandLineParser parser;
    if (lacksDisplay()) {
        const QCoreApplication application(argc, argv);
        parseArguments(parser);
        std::cerr << "There is no display for the window. leaven-cli does the same work without one.\n";
        return 1;
    }

    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("org.example.leaven");
    parseArguments(parser);
    leaven::addBundledFonts();
    leaven::installTheme();
    leaven::MainWindow window;
    if (parser.isSet("sample"))
        window.files().openSample(parser.positionalArguments().value(0));
    else if (!parser.positionalArguments().isEmpty())
        window.files().open(parser.positionalArguments().constFirst());
    window.show();
    return QApplication::exec();
}
