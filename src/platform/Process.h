#pragma once

#include "core/CommandOutput.h"
#include "core/Result.h"
#include "core/Time.h"
#include "platform/ByteStream.h"
#include "platform/Streams.h"

#include <mutex>
#include <stop_token>

/// Programs on this machine. A command is a program and its arguments, and no shell sees it.
namespace slipway {

/// Blocks. At the timeout or a stop, it ends all that the program started.
Result<CommandOutput> runProcess(const QStringList &command, const Streams &streams, Seconds timeout,
                                 const std::stop_token &stop);
/// For a tool that answers at once. One that cannot start, or hangs, gives the status -1 and no output.
CommandOutput runTool(const QStringList &command);

Result<RemoteTerminalPtr> startOnTerminal(const QStringList &command);
/// With the socket as its input and output. It must end when that is closed.
Result<> startOnSocket(const QStringList &command, const ByteStream &socket);

/// A program that runs beside Slipway, and ends with it. Unlike with QProcess, any thread may make the calls, but the
/// one that starts it must last.
class BackgroundProcess
{
public:
    BackgroundProcess() = default;
    ~BackgroundProcess() { kill(); }
    Q_DISABLE_COPY_MOVE(BackgroundProcess)

    /// The variables, as "NAME=value", are added to Slipway's own. Its errors are written to the file.
    Result<> start(const QStringList &command, const QStringList &variables, const QString &errorPath);
    [[nodiscard]] bool isRunning();
    /// With all that it started.
    void kill();

private:
    std::mutex m_mutex;
    qint64 m_id = 0;
};

} // namespace slipway
