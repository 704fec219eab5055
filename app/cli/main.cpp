#include "app/cli/console.h"
#include "app/cli/parser.h"
#include "core/base/parallel.h"
#include "ui/drawing/bundled_fonts.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <memory>

namespace leaven::cli {
namespace {

std::vector<Command> commands()
{
    return {
        fitCommand(), expandCommand(), applyCommand(), sweepCommand(), reportCommand(),
    };
}

void runCommand(const Invocation& invocation, char** argv)
{
    // Qt sees no arguments: it would take some, such as --style, for its own.
    int argc = 1;
    std::unique_ptr<QCoreApplication> application;
    if (invocation.command.draws) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt would warn of every part of a desktop that a server lacks.
        QLoggingCategory::setFilterRules("*.warning=false");
        application = std::make_unique<QGuiApplication>(argc, argv);
        addBundledFonts();
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    const Arguments& arguments = invocation.arguments;
    const int threads = arguments.integer("--threads", 0, 1024, 0);
    const ConsoleJob console(arguments.has("--quiet"));
    withThreads(threads, [&] { invocation.command.run(arguments, console.job()); });
}

} // namespace
} // namespace leaven::cli

int main(int argc, char** argv)
{
    using namespace leaven::cli;
    try {
        if (const auto invocation = parseCommandLine(commands(), argc, argv))
            runCommand(*invocation, argv);
        return 0;
    } catch (const UsageError& error) {
        printError(std::string(error.what()) + "\nRun with --help to see the options.");
        return 2;
    } catch (const leaven::Cancelled&) {
        printError("Stopped. Earlier files are whole.");
        return 130;
    } catch (const std::bad_alloc&) {
        printError("There is not enough memory. Lower --scale or --topics, or raise --min-count.");
    } catch (const std::exception& error) {
        printError(error.what());
    }
    return 1;
}
