#pragma once

#include "core/Result.h"
#include "platform/ByteStream.h"

#include <QStringList>

#include <mutex>

namespace slipway {

// Programs that Slipway does not wait for. A command is a program and its arguments, and no shell sees it.

/// A new one that only the user can open. It reads and writes, so that neither side waits for the other to come. The
/// stream is not open if that fails.
ByteStream makeNamedPipe(const QString &path);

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
