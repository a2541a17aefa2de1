#include "transport/SshTransport.h"

#include "core/Log.h"
#include "core/Tr.h"
#include "transport/ssh/Display.h"
#include "transport/ssh/LibraryClient.h"
#ifndef Q_OS_WIN
#include "transport/ssh/posix/SystemClient.h"
#endif

namespace slipway {

SshTransport::SshTransport(SshTarget target, Prompter &prompter, std::stop_token stop, SshOptions options)
    : m_target(std::move(target))
    , m_setup{prompter, std::move(stop), options.patience, {m_target.address(), prompter, std::move(options.password)}}
{}

QString SshTransport::description() const
{
    const std::shared_lock lock(m_login);
    return m_client ? m_client->description() : QString();
}

Result<> SshTransport::logIn()
{
    if (!m_client) {
        const Result<ssh::Config> config = ssh::Config::resolve(m_target, m_setup.stop);
        if (!config)
            return fail(config.error());
        m_setup.config = *config;
        m_client = std::make_unique<ssh::LibraryClient>(m_setup);
    }
    Result<> done = m_client->logIn();
    const QString reason = m_client->whyAnotherMustTakeOver();
    if (done || reason.isEmpty())
        return done;
#ifndef Q_OS_WIN
    if (m_setup.config.hasSystemClient) {
        m_client = std::make_unique<ssh::SystemClient>(m_setup, reason);
        return m_client->logIn();
    }
#endif
    return fail(
        ErrorKind::LoginFailed, Tr::tr("The built-in SSH cannot log in, because %1.").arg(reason),
        Tr::tr(
            "On Linux and macOS, Slipway does that through OpenSSH's ssh if it is installed. On Windows it cannot."));
}

Result<std::optional<CommandOutput>> SshTransport::connect(int seenLogins, const Call &call)
{
    const std::scoped_lock lock(m_login);
    std::optional<CommandOutput> output;
    if (m_logins == seenLogins) {
        // Some sites ask for the second factor only as the shell starts.
        const Call capturing{.timeout = std::max(ssh::approvalTime, call.timeout)};
        m_lastLogin = logIn()
                          .and_then([&] {
                              return LoginShell::capture(exec(capturing), call.isFixed ? call.script : QByteArray());
                          })
                          .map([&](LoginShell::Capture &&capture) {
                              m_shell = capture.shell;
                              output = std::move(capture.output);
                          });
        ++m_logins;
        qCInfo(transportLog).noquote() << (m_lastLogin ? m_client->description() : m_lastLogin.error().message);
    }
    if (!m_lastLogin)
        return fail(m_setup.stop.stop_requested() ? Error{ErrorKind::Cancelled, Tr::tr("Cancelled.")}
                                                  : m_lastLogin.error());
    return output;
}

LoginShell::Exec SshTransport::exec(const Call &call)
{
    return [this, &call](const QByteArray &command, const Streams &streams) {
        return m_slots.exec(*m_client, command, streams, call.timeout,
                            call.isQuery ? std::optional(call.stop) : std::nullopt);
    };
}

Result<CommandOutput> SshTransport::execute(const Call &call)
{
    const int seenLogins = m_logins;
    std::shared_lock lock(m_login);
    if (m_lastLogin && m_client->isAlive()) {
        // A link that died while idle shows it before anything is sent, so a new one may carry the script.
        Result<CommandOutput> output = m_shell.run(call.script, exec(call), call.streams);
        if (output || output.error().kind != ErrorKind::Unreachable || m_client->isAlive())
            return output;
    }
    lock.unlock();
    return connect(seenLogins, call).and_then([&](std::optional<CommandOutput> &&output) -> Result<CommandOutput> {
        if (output)
            return std::move(*output);
        lock.lock();
        return m_lastLogin.and_then([&] { return m_shell.run(call.script, exec(call), call.streams); });
    });
}

Result<RemoteTerminalPtr> SshTransport::openTerminal(const QByteArray &script, X11 x11)
{
    std::optional<ssh::Display> display;
    if (x11 != X11::No) {
        const Result<ssh::Display> local = ssh::Display::find(x11);
        if (!local)
            return fail(local.error());
        display = *local;
    }
    return leaveScript(script).and_then([&](const QByteArray &path) {
        const QByteArray command = "exec /bin/sh " + path;
        const std::shared_lock lock(m_login);
        return m_lastLogin.and_then([&] { return m_client->openTerminal(command, display); })
            .map([&](const RemoteTerminalPtr &terminal) {
                if (const QByteArray line = command + '\n'; m_shell.ignoresCommands())
                    std::ignore = terminal->stream.write(line.constData(), line.size());
                return terminal;
            });
    });
}

Result<> SshTransport::forward(ByteStream socket, const QString &host, int port)
{
    const int seenLogins = m_logins;
    std::shared_lock lock(m_login);
    if (!m_lastLogin || !m_client->isAlive()) {
        lock.unlock();
        std::ignore = connect(seenLogins, {});
        lock.lock();
    }
    return m_lastLogin.and_then([&] { return m_client->forward(std::move(socket), host, port); });
}

} // namespace slipway
