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
    , m_options(std::move(options))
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
        if (m_options.password.isEmpty())
            m_options.password = m_prompter.rememberedPassword(m_target.address());
        m_client = std::make_unique<ssh::LibraryClient>(
            ssh::ClientSetup{m_config, m_prompter, m_stop, m_options.patience, m_options.password});
    }
    const bool hadPassword = !m_options.password.isEmpty();
    Result<> done = m_client->logIn();
    if (const QString reason = m_client->whyAnotherMustTakeOver(); !done && !reason.isEmpty()) {
        m_client = std::make_unique<ssh::SystemClient>(
            ssh::ClientSetup{m_config, m_prompter, m_stop, m_options.patience, m_options.password}, reason);
        done = m_client->logIn();
    }
    if (hadPassword && m_options.password.isEmpty())
        m_prompter.forgetPassword(m_target.address());
    return done;
}

Result<> SshTransport::connect()
{
    constexpr Seconds loginShellTimeout(60);
    Result<> done = logIn()
                        .and_then([&] { return LoginShell::capture(exec(loginShellTimeout)); })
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
        if (output || output.error().kind != ErrorKind::Unreachable)
            return output;
    }
    return connect().and_then([&] { return m_shell.run(script, exec(timeout), streams); });
}

Result<RemoteTerminalPtr> SshTransport::openTerminal(const QByteArray &script, X11 x11)
{
    std::optional<ssh::Display> display;
    if (x11 == X11::Forwarded) {
        const Result<ssh::Display> local = ssh::Display::find();
        if (!local)
            return fail(local.error());
        display = *local;
    }
    return leaveScript(script).and_then(
        [&](const QByteArray &path) { return m_client->openTerminal("/bin/sh " + path, display); });
}

Result<> SshTransport::forward(Descriptor socket, const QString &host, int port)
{
    return (m_isLoggedIn && m_client->isAlive() ? Result<>() : connect()).and_then([&] {
        return m_client->forward(std::move(socket), host, port);
    });
}

} // namespace slipway
