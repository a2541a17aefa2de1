#include "transport/LocalTransport.h"

#include "core/Cancellation.h"
#include "core/Tr.h"
#include "platform/Process.h"
#include "platform/posix/Children.h"

namespace slipway {

LocalTransport::LocalTransport(Environment environment, std::stop_token stop)
    : m_stop(std::move(stop))
{
    if (environment == Environment::Inherited)
        m_shell.emplace();
}

QString LocalTransport::description() const
{
    return Tr::tr("Commands run on this machine.");
}

Result<CommandOutput> LocalTransport::execute(const Call &call)
{
    const EitherStop stop(m_stop, call.stop);
    const auto exec = [&](const QByteArray &command, const Streams &wrapped) {
        return runProcess({"/bin/sh", "-c", ": \"${SHELL:=/bin/sh}\"; " + QString::fromLatin1(command)}, wrapped,
                          call.timeout, stop.token());
    };
    if (const std::scoped_lock lock(m_capturing); !m_shell) {
        const Result<LoginShell::Capture> capture = LoginShell::capture(exec);
        if (!capture)
            return fail(capture.error());
        m_shell = capture->shell;
    }
    return m_shell->run(call.script, exec, call.streams);
}

Result<RemoteTerminalPtr> LocalTransport::openTerminal(const QByteArray &script, X11 /*x11*/)
{
    return leaveScript(script).and_then(
        [](const QByteArray &path) { return startOnTerminal({"/bin/sh", QString::fromUtf8(path)}); });
}

Result<> LocalTransport::forward(ByteStream socket, const QString &host, int port)
{
    // Whichever direction ends first ends its process group. EL7's bash has no wait -n.
    return startOnSocket({"bash", "-c", R"(exec 3<>"/dev/tcp/$0/$1" || exit; { cat <&3; kill 0; } & cat >&3; kill 0)",
                          host, QString::number(port)},
                         socket);
}

} // namespace slipway
