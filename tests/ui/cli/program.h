#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace leaven::test {

struct Outcome {
    int status = -1;
    QString out;
    QString errors;
};

inline QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/leaven-cli";
}

/// Starts a program in the folder, which is also its temporary folder, with no display.
inline void startIn(const QString& folder, QProcess& process, const QString& program,
                    const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("QT_QPA_PLATFORM");
    environment.insert("TMPDIR", folder);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
}

inline Outcome outcomeOf(QProcess& process)
{
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

/// Runs the real leaven-cli.
inline Outcome runCli(const QString& folder, const QString& arguments)
{
    QProcess process;
    startIn(folder, process, cliPath(), QProcess::splitCommand(arguments));
    return outcomeOf(process);
}

} // namespace leaven::test
