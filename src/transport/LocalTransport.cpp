#include "transport/LocalTransport.h"

#include "core/Tr.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <unistd.h>

#include <csignal>

namespace slipway {

LocalTransport::LocalTransport(Environment environment, std::stop_token stop)
    : m_stop(std::move(stop))
{
    if (environment == Environment::Inherited)
        m_shell.emplace();
}

Result<CommandOutput> LocalTransport::feed(const QByteArray &script, const Streams &streams, Seconds timeout)
{
    const auto execute = [&](const QByteArray &command, const Streams &wrapped) {
        return exec(command, wrapped, timeout);
    };
    if (!m_shell) {
        const Result<LoginShell> shell = LoginShell::capture(execute);
        if (!shell)
            return fail(shell.error());
        m_shell = *shell;
    }
    return m_shell->run(script, execute, streams);
}

Result<CommandOutput> LocalTransport::exec(const QByteArray &command, const Streams &streams, Seconds timeout) const
{
    if (m_stop.stop_requested())
        return fail(ErrorKind::Cancelled, Tr::tr("Cancelled."));
    QProcess process;
    // A session of its own keeps it off our terminal, and lets us end everything that it started.
    process.setChildProcessModifier([] { ::setsid(); });
    process.start("/bin/sh", {"-c", ": \"${SHELL:=/bin/sh}\"; " + QString::fromLatin1(command)});
    if (!process.waitForStarted())
        return fail(ErrorKind::Unreachable, Tr::tr("Cannot start /bin/sh: %1").arg(process.errorString()));

    // QProcess sends these signals from inside its waits.
    const auto sendInput = [&process, &streams] {
        if (process.bytesToWrite() == 0 && (!streams.input || process.write(streams.input()) <= 0))
            process.closeWriteChannel();
    };
    QObject::connect(&process, &QProcess::bytesWritten, sendInput);
    if (streams.output)
        QObject::connect(&process, &QProcess::readyReadStandardOutput,
                         [&] { streams.output(process.readAllStandardOutput()); });
    sendInput();

    constexpr int stopCheckMs = 50;
    const QDeadlineTimer deadline(timeout);
    while (!process.waitForFinished(stopCheckMs) && process.state() != QProcess::NotRunning) {
        if (m_stop.stop_requested() || deadline.hasExpired()) {
            ::kill(-static_cast<pid_t>(process.processId()), SIGKILL);
            process.waitForFinished();
            return fail(ErrorKind::OutcomeUnknown, Tr::tr("The command did not finish in time."));
        }
    }
    return CommandOutput{process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace slipway
