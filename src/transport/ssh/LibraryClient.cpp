#include "transport/ssh/LibraryClient.h"

#include "core/Tr.h"
#include "platform/Network.h"

namespace slipway::ssh {

struct LibraryClient::JumpHost
{
    ClientSetup setup;
    LibraryClient client{setup};
};

LibraryClient::LibraryClient(ClientSetup &setup)
    : m_setup(setup)
    , m_login(setup)
{
    if (const auto &config = setup.config.jumpHost) {
        m_jumpHost = std::make_unique<JumpHost>(ClientSetup{
            setup.prompter, setup.stop, setup.patience, {config->target.address(), setup.prompter}, *config});
    }
}

LibraryClient::~LibraryClient() = default;

QString LibraryClient::description() const
{
    QString text = Tr::tr("Logged in as %1 with the built-in SSH (libssh2 %2).")
                       .arg(m_setup.config.target.address(), libssh2_version(0));
    QStringList way;
    for (const Config *hop = m_setup.config.jumpHost.get(); hop; hop = hop->jumpHost.get())
        way.prepend(hop->target.address());
    if (!way.isEmpty())
        text += ' ' + Tr::tr("The way leads through %1.").arg(way.join(", "));
    if (const QStringList &ignored = m_setup.config.ignoredSettings; !ignored.isEmpty())
        text += ' ' + Tr::tr("It does not follow %1 from your configuration.").arg(ignored.join(", "));
    return text;
}

Result<QString> LibraryClient::foreseenLack() const
{
    const Config &config = m_setup.config;
    if (!config.beyondTheLibrary.isEmpty())
        return config.beyondTheLibrary;
    const Result<KnownHosts> known = KnownHosts::lookUp(config);
    if (!known)
        return fail(known.error());
    // Decided before the host has shown any key, so that it is never an answer to a refusal. With nothing to take over,
    // the user is asked about the host's plain key in place of its certificate.
    if (known->trustsAnAuthority() && config.hasSystemClient)
        return Tr::tr("the host is known by a certificate");
    if (known->trustsOnlyRsa() && !canUseRsa())
        return Tr::tr("the host is known by an RSA key");
    if ((config.jumpHost || config.isJumpHost) && config.hasSystemClient && !canUseRsa() &&
        std::ranges::any_of(config.identityFiles, isRsaKeyFile))
        return Tr::tr("libssh2 %1 cannot use RSA keys").arg(libssh2_version(0));
    return m_jumpHost ? m_jumpHost->client.foreseenLack() : QString();
}

Result<ByteStream> LibraryClient::connect()
{
    const SshTarget &target = m_setup.config.target;
    if (!m_jumpHost)
        return connectTo(target.host, target.port, QDeadlineTimer(m_setup.patience), m_setup.stop);
    LibraryClient &hop = m_jumpHost->client;
    const auto tunnel = [&]() -> Result<ByteStream> {
        auto [own, theirs] = ByteStream::connectedPair();
        if (!own)
            return fail(ErrorKind::Unreachable, qt_error_string());
        if (const Result<> opened = hop.forward(std::move(theirs), target.host, target.port); !opened)
            return fail(ErrorKind::Unreachable, hop.isAlive() ? Tr::tr("The jump host %1 cannot reach %2 on port %3.")
                                                                    .arg(m_jumpHost->setup.config.target.host,
                                                                         target.host, QString::number(target.port))
                                                              : opened.error().message);
        return std::move(own);
    };
    // Its login is kept while it lives, since another could cost the user a code. A dead one shows only when it is
    // used.
    if (hop.isAlive()) {
        if (Result<ByteStream> socket = tunnel(); socket || hop.isAlive())
            return socket;
    }
    const Result<> done = hop.logIn();
    m_lack = hop.whyAnotherMustTakeOver();
    return done.and_then(tunnel);
}

Result<> LibraryClient::logIn()
{
    m_session.reset();
    const Result<QString> lack = foreseenLack();
    m_lack = lack.value_or(QString());
    if (!lack || !m_lack.isEmpty())
        return lack ? fail(ErrorKind::LoginFailed, m_lack) : fail(lack.error());
    Result<ByteStream> socket = connect();
    const Result<KnownHosts> known = socket ? KnownHosts::lookUp(m_setup.config) : fail(socket.error());
    if (!known)
        return fail(known.error());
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
