#include "apps/Tunnel.h"

#include "core/Token.h"

#include <QRandomGenerator>

namespace slipway {
namespace {

constexpr auto entrancePath = "/slipway-entrance?code=";

void answer(const ByteStream &socket, qsizetype requestBytes, const QByteArray &statusAndHeaders)
{
    // Closing with the request unread would reset the connection, and the answer might be lost.
    QByteArray request(requestBytes, Qt::Uninitialized);
    std::ignore = socket.read(request.data(), request.size());
    const QByteArray text = "HTTP/1.1 " + statusAndHeaders + "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";
    std::ignore = socket.write(text.constData(), text.size());
}

} // namespace

Tunnel::Tunnel(ClusterSession &session, Endpoint endpoint, Protocol protocol, quint16 port)
    : m_session(session)
    , m_endpoint(std::move(endpoint))
    , m_protocol(protocol)
{
    // Below the ports that the system hands out, so that it is likely to be free the next time too.
    constexpr int firstPort = 10'000;
    constexpr int maxTries = 100;
    for (int tries = 0; tries < maxTries && (port == 0 || !listen(QHostAddress::LocalHost, port)); ++tries)
        port = static_cast<quint16>(QRandomGenerator::global()->bounded(firstPort, 2 * firstPort));
}

QUrl Tunnel::newEntrance(Use use)
{
    const QByteArray code = m_entranceCodes.insert(randomToken(), use).key();
    return {QString("http://127.0.0.1:%1%2%3").arg(serverPort()).arg(entrancePath, code.constData())};
}

void Tunnel::incomingConnection(qintptr descriptor)
{
    const auto socket = std::make_shared<ByteStream>(descriptor);
    if (m_protocol == Protocol::Http) {
        admit(socket, QDeadlineTimer(std::chrono::seconds(30)));
    } else if (!socket->leadsToAnotherUser()) {
        auto [own, far] = ByteStream::connectedPair();
        m_splices.remove_if(std::mem_fn(&Splice::isOver));
        m_splices.emplace_back(std::move(*socket), std::move(own), "SLIPWAY " + m_endpoint.token);
        join(std::make_shared<ByteStream>(std::move(far)));
    }
}

/// The request is only peeked at, so that it reaches the program as it was sent.
void Tunnel::admit(const std::shared_ptr<ByteStream> &socket, QDeadlineTimer deadline)
{
    std::array<char, 32 << 10> buffer;
    const qsizetype count = socket->peek(buffer.data(), buffer.size());
    const QByteArray request(buffer.data(), std::max<qsizetype>(count, 0));
    if (!request.contains("\r\n\r\n")) {
        if (count >= 0 && !deadline.hasExpired())
            QTimer::singleShot(std::chrono::milliseconds(10), this, [=, this] { admit(socket, deadline); });
        return;
    }
    const QByteArray target = request.left(request.indexOf('\r')).split(' ').value(1);
    const bool isEntrance = target.startsWith(entrancePath);
    // Another user who reads the code from the list of processes may be quicker than the browser.
    const QByteArray code = target.mid(qstrlen(entrancePath));
    const bool hasCode = isEntrance && m_entranceCodes.contains(code) && !socket->leadsToAnotherUser();
    if (hasCode && m_entranceCodes[code] == Use::Once)
        m_entranceCodes.remove(code);
    if (!hasCode && !request.contains(m_endpoint.token)) {
        answer(*socket, count, "403 Forbidden");
    } else if (isEntrance) {
        answer(*socket, count,
               "302 Found\r\nSet-Cookie: slipway-" + QByteArray::number(serverPort()) + '=' + m_endpoint.token +
                   "; Path=/; HttpOnly; SameSite=Lax\r\nLocation: /?token=" + m_endpoint.token);
    } else {
        join(socket);
    }
}

void Tunnel::join(const std::shared_ptr<ByteStream> &socket)
{
    // A browser retries without end, and each try would be a login.
    if (m_session.problem() && m_session.problem()->kind != ErrorKind::Refused) {
        m_session.pollSoon();
        return;
    }
    const auto work = [socket, to = m_endpoint](ClusterBackend &backend) {
        return backend.loginNode().and_then(
            [&](Transport *node) { return node->forward(std::move(*socket), to.host, to.port); });
    };
    m_session.ask(Lane::Apps, work, this, [this](const Result<> &outcome) {
        emit joined(outcome ? std::nullopt : std::optional(outcome.error()));
    });
}

} // namespace slipway
