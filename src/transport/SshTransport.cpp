#include "transport/SshTransport.h"

#include "core/Tr.h"
#include "transport/ssh/Display.h"
#include "transport/ssh/LibraryClient.h"
#include "transport/ssh/SystemClient.h"

namespace slipway {

SshTransport::SshTransport(SshTarget target, Prompter &prompter, std::stop_token stop, SshOptions options)
    : m_target(std::move(target))
    , m_prompter(prompter)
    , m_stop(std::move(stop))
    , m_patience(options.patience)
    , m_password(m_target.address(), prompter, std::move(options.password))
{}

SshTransport::~SshTransport() = default;

QString SshTransport::description() const
{
    return m_client ? m_client->description() : QString();
}

Result<> SshTransport::logIn()
{
    if (!m_client) {
        const Result<ssh::Config> config = ssh::Config::resolve(m_target, m_stop);
        if (!config)
            return fail(config.error());
        m_config = *config;
        m_client = std::make_unique<ssh::LibraryClient>(
            ssh::ClientSetup{m_config, m_prompter, m_stop, m_patience, m_password});
    }
    Result<> done = m_client->logIn();
    if (const QString reason = m_client->whyAnotherMustTakeOver(); !done && !reason.isEmpty()) {
        m_client = std::make_unique<ssh::SystemClient>(
            ssh::ClientSetup{m_config, m_prompter, m_stop, m_patience, m_password}, reason);
        done = m_client->logIn();
    }
    return done;
}

Result<> SshTransport::connect()
{
    // Some sites ask for the second factor only as the shell starts.
    Result<> done = logIn()
                        .and_then([&] { return LoginShell::capture(exec(ssh::approvalTime)); })
                        .map([this](const LoginShell &shell) { m_shell = shell; });
    m_isLoggedIn = done.has_value();
    return !done && m_stop.stop_requested() ? fail(ErrorKind::Cancelled, Tr::tr("Cancelled.")) : done;
}

LoginShell::Exec SshTransport::exec(Seconds timeout)
{
    return [this, timeout](const QByteArray &command, const Streams &streams) {
        return m_client->exec(command, streams, timeout);
    };
}

Result<CommandOutput> SshTransport::feed(const QByteArray &script, const Streams &streams, Seconds timeout)
{
    if (m_isLoggedIn && m_client->isAlive()) {
        // A link that died while idle shows it before anything is sent, so a new one may carry the script.
        Result<CommandOutput> output = m_shell.run(script, exec(timeout), streams);
        if (output || output.error().kind != ErrorKind::Unreachable || m_client->isAlive())
            return output;
    }
    return connect().and_then([&] { return m_shell.run(script, exec(timeout), streams); });
}

Result<RemoteTerminalPtr> SshTransport::openTerminal(const QByteArray &script, X11 x11)
{
    std::optional<ssh::Display> display;
    if (x11 != X11::No) {
        using enum ssh::Display::Access;
        const Result<ssh::Display> local = ssh::Display::find(x11 == X11::Trusted ? Trusted : Untrusted);
        if (!local)
            return fail(local.error());
        display = *local;
    }
    return leaveScript(script).and_then([&](const QByteArray &path) {
        const QByteArray command = "exec /bin/sh " + path;
        return m_client->openTerminal(command, display).map([&](const RemoteTerminalPtr &terminal) {
            if (const QByteArray line = command + '\n'; m_shell.ignoresCommands())
                std::ignore = terminal->stream.write(line.constData(), line.size());
            return terminal;
        });
    });
}

Result<> SshTransport::forward(Descriptor socket, const QString &host, int port)
{
    return (m_isLoggedIn && m_client->isAlive() ? Result<>() : connect()).and_then([&] {
        return m_client->forward(std::move(socket), host, port);
    });
}

} // namespace slipway
