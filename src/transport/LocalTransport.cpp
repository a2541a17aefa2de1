#include "transport/LocalTransport.h"

#include "core/Tr.h"
#include "transport/Process.h"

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

Result<CommandOutput> LocalTransport::feed(const QByteArray &script, const Streams &streams, Seconds timeout)
{
    const auto execute = [&](const QByteArray &command, const Streams &wrapped) {
        return runProcess({"/bin/sh", "-c", ": \"${SHELL:=/bin/sh}\"; " + QString::fromLatin1(command)}, wrapped,
                          timeout, m_stop);
    };
    if (!m_shell) {
        const Result<LoginShell> shell = LoginShell::capture(execute);
        if (!shell)
            return fail(shell.error());
        m_shell = *shell;
    }
    return m_shell->run(script, execute, streams);
}

Result<RemoteTerminalPtr> LocalTransport::openTerminal(const QByteArray &script, X11 /*x11*/)
{
    return leaveScript(script).and_then(
        [](const QByteArray &path) { return startOnTerminal({"/bin/sh", QString::fromUtf8(path)}); });
}

Result<> LocalTransport::forward(Descriptor socket, const QString &host, int port)
{
    return startOnSocket({"bash", "-c",
                          R"(exec 3<>"/dev/tcp/$0/$1" || exit; cat <&3 & cat <&0 >&3 & wait -n; kill $(jobs -p))", host,
                          QString::number(port)},
                         socket);
}

} // namespace slipway
