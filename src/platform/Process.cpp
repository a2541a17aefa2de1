#include "platform/Process.h"

#include "core/Limits.h"
#include "core/Tr.h"
#include "platform/Isolation.h"

#include <QDeadlineTimer>

namespace slipway {

Error cannotStart(const QString &program, const QString &cause)
{
    return {ErrorKind::Unreachable, Tr::tr("Cannot start %1: %2").arg(program, cause)};
}

Result<CommandOutput> runProcess(const QStringList &command, const Streams &streams, Seconds timeout,
                                 const std::stop_token &stop)
{
    if (stop.stop_requested())
        return fail(ErrorKind::Cancelled, Tr::tr("Cancelled."));
    QProcess process;
    isolate(process);
    process.start(command.first(), command.mid(1));
    if (!process.waitForStarted())
        return fail(cannotStart(command.first(), process.errorString()));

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
        const bool isTooLong = process.bytesAvailable() > maxCommandOutputBytes;
        if (isTooLong || stop.stop_requested() || deadline.hasExpired()) {
            killIsolated(process);
            process.waitForFinished();
            return fail(ErrorKind::OutcomeUnknown,
                        isTooLong ? Tr::tr("The command printed more than %1 MiB.").arg(maxCommandOutputBytes >> 20)
                                  : Tr::tr("The command did not finish in time."));
        }
    }
    return CommandOutput{process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

CommandOutput runTool(const QStringList &command)
{
    return runProcess(command, {}, Seconds(10), {}).value_or(CommandOutput{.status = -1});
}

} // namespace slipway
