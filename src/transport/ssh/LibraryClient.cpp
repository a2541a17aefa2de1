#include "transport/ssh/LibraryClient.h"

#include "core/Tr.h"
#include "platform/Network.h"

namespace slipway::ssh {

LibraryClient::LibraryClient(ClientSetup &setup)
    : m_setup(setup)
    , m_login(setup)
{}

QString LibraryClient::description() const
{
    return Tr::tr("Logged in as %1 with the built-in SSH (libssh2 %2).")
        .arg(m_setup.config.target.address(), libssh2_version(0));
}

Result<> LibraryClient::logIn()
{
    const SshTarget &target = m_setup.config.target;
    m_session.reset();
    m_lack = m_setup.config.beyondTheLibrary;
    if (!m_lack.isEmpty())
        return fail(ErrorKind::LoginFailed, m_lack);
    const Result<KnownHosts> known = KnownHosts::lookUp(target);
    if (!known)
        return fail(known.error());
    // Decided before the host has shown any key, so that it is never an answer to a refusal.
    if (known->trustsAnAuthority() || (known->trustsOnlyRsa() && !canUseRsa())) {
        m_lack = known->trustsAnAuthority() ? Tr::tr("the host is known by a certificate")
                                            : Tr::tr("the host is known by an RSA key");
        return fail(ErrorKind::LoginFailed, m_lack);
    }

    Result<ByteStream> socket = connectTo(target.host, target.port, QDeadlineTimer(m_setup.patience), m_setup.stop);
    if (!socket)
        return fail(socket.error());
    auto session = std::make_unique<Session>(std::move(*socket), m_setup.patience, m_setup.stop);
    const Result<HostKey> key = session->handshake(known->preferredAlgorithms());
    if (!key && key.error().kind == ErrorKind::LoginFailed)
        m_lack = key.error().message;
    return key.and_then([&](const HostKey &shown) { return known->verify(shown, m_setup.prompter); })
        .and_then([&] {
            session->setLoginPatience(std::max(approvalTime, m_setup.patience));
            Result<> done = m_login.authenticate(*session);
            session->setLoginPatience({});
            m_lack = done ? QString() : m_login.untriedWay();
            return done;
        })
        .map([&] { m_session = std::move(session); });
}

Result<std::optional<CommandOutput>> LibraryClient::exec(const QByteArray &command, const Streams &streams,
                                                         Seconds timeout, const std::stop_token &stop)
{
    return m_session->exec(command, streams, timeout, stop);
}

Result<RemoteTerminalPtr> LibraryClient::openTerminal(const QByteArray &command, const std::optional<Display> &display)
{
    return m_session->openTerminal(command, display);
}

Result<> LibraryClient::forward(ByteStream socket, const QString &host, int port)
{
    return m_session->forward(std::move(socket), host, port);
}

} // namespace slipway::ssh
