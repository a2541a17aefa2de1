#include "transport/SshTransport.h"

#include "core/Tr.h"
#include "transport/LoginShell.h"
#include "transport/ssh/Login.h"

namespace slipway {

class SshTransport::Connection
{
public:
    Connection(const SshTarget &target, Prompter &prompter, std::stop_token stop, const SshOptions &options)
        : m_target(target)
        , m_prompter(prompter)
        , m_stop(std::move(stop))
        , m_patience(options.patience)
        , m_login(target, prompter, options.password)
    {}

    Result<CommandOutput> feed(const QByteArray &script, const Streams &streams, Seconds timeout)
    {
        if (m_session && m_session->isAlive()) {
            // A link that died while idle shows it before anything is sent, so a new one may carry the script.
            Result<CommandOutput> output = m_shell.run(script, exec(timeout), streams);
            if (output || output.error().kind != ErrorKind::Unreachable)
                return output;
        }
        if (const Result<> connected = connect(); !connected) {
            m_session.reset();
            return m_stop.stop_requested() ? fail(ErrorKind::Cancelled, Tr::tr("Cancelled.")) : fail(connected.error());
        }
        return m_shell.run(script, exec(timeout), streams);
    }

private:
    LoginShell::Exec exec(Seconds timeout)
    {
        return [this, timeout](const QByteArray &command, const Streams &streams) {
            return m_session->exec(command, streams, timeout);
        };
    }

    Result<> connect()
    {
        constexpr Seconds loginShellTimeout(60);
        const Result<ssh::KnownHosts> known = ssh::KnownHosts::lookUp(m_target);
        if (!known)
            return fail(known.error());
        auto socket = ssh::Socket::connect(m_target.host, m_target.port, QDeadlineTimer(m_patience), m_stop);
        if (!socket)
            return fail(socket.error());
        m_session = std::make_unique<ssh::Session>(std::move(*socket), m_patience, m_stop);
        return m_session->handshake(known->preferredAlgorithms())
            .and_then([&](const ssh::HostKey &key) { return verify(key, *known); })
            .and_then([this] { return m_login.authenticate(*m_session); })
            .and_then([&] { return LoginShell::capture(exec(loginShellTimeout)); })
            .map([this](const LoginShell &shell) { m_shell = shell; });
    }

    Result<> verify(const ssh::HostKey &key, const ssh::KnownHosts &known)
    {
        using enum ssh::KnownHosts::Verdict;
        switch (known.judge(key)) {
        case Trusted: return {};
        case Revoked:
            return fail(
                ErrorKind::LoginFailed,
                Tr::tr("The host key of %1 is revoked (%2). Nothing was sent.").arg(m_target.host, key.fingerprint()),
                Tr::tr("Tell the cluster's staff."));
        case Changed:
            return fail(ErrorKind::LoginFailed,
                        Tr::tr("The host key of %1 has changed; it is now %2. Someone may be posing as the cluster, "
                               "so nothing was sent.")
                            .arg(m_target.host, key.fingerprint()),
                        Tr::tr("If the cluster's staff confirm the new key, remove the old one with: %1")
                            .arg(known.forgetCommand()));
        case Unknown: break;
        }
        if (m_prompter.trustHost(m_target.host, QString::fromLatin1(key.type()), key.fingerprint()))
            return known.remember(key);
        return fail(
            ErrorKind::LoginFailed,
            Tr::tr("The host key of %1 (%2) is not trusted. Nothing was sent.").arg(m_target.host, key.fingerprint()),
            Tr::tr("Compare it with the one that the cluster's staff publish, then connect again and accept it."));
    }

    SshTarget m_target;
    Prompter &m_prompter;
    std::stop_token m_stop;
    Seconds m_patience;
    ssh::Login m_login;
    std::unique_ptr<ssh::Session> m_session;
    LoginShell m_shell;
};

SshTransport::SshTransport(const SshTarget &target, Prompter &prompter, std::stop_token stop, const SshOptions &options)
    : m_connection(std::make_unique<Connection>(target, prompter, std::move(stop), options))
{}

SshTransport::~SshTransport() = default;

Result<CommandOutput> SshTransport::feed(const QByteArray &script, const Streams &streams, Seconds timeout)
{
    return m_connection->feed(script, streams, timeout);
}

} // namespace slipway
