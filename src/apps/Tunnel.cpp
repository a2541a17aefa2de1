#include "apps/Tunnel.h"

#include "core/ShellQuote.h"
#include "core/Token.h"

#include <QRegularExpression>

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

Result<std::optional<Endpoint>> findEndpoint(ClusterBackend &backend, const QString &jobName)
{
    const QByteArray script = "read -r host port token <~/.slipway/" + shellQuote(jobName) + R"sh( || exit
[ "$host" != "$(hostname)" ] || host=127.0.0.1
timeout 5 bash -c ': <"/dev/tcp/$0/$1"' "$host" "$port" && echo "$host $port $token")sh";
    return backend.loginNode()
        .and_then([&script](Transport *node) { return node->query({script}); })
        .map([](const CommandOutput &output) -> std::optional<Endpoint> {
            static const QRegularExpression syntax(R"(\A(\w[\w.-]*) (\d{1,5}) ([0-9a-f]{32,})\n\z)");
            const QRegularExpressionMatch match = syntax.match(QString::fromUtf8(output.out));
            if (!match.hasMatch())
                return {};
            return Endpoint{match.captured(1), match.captured(2).toInt(), match.captured(3).toLatin1()};
        });
}

Tunnel::Tunnel(ClusterSession &session, Endpoint endpoint)
    : m_session(session)
    , m_endpoint(std::move(endpoint))
{
    // The same port as last time if it is free, so that the browser's open tabs work again after a restart.
    if (!listen(QHostAddress::LocalHost, static_cast<quint16>(m_endpoint.port)))
        listen(QHostAddress::LocalHost);
}

QUrl Tunnel::newEntrance()
{
    const QByteArray &code = m_entranceCodes.emplaceBack(randomToken());
    return {QString("http://127.0.0.1:%1%2%3").arg(serverPort()).arg(entrancePath, code.constData())};
}

void Tunnel::incomingConnection(qintptr descriptor)
{
    admit(std::make_shared<ByteStream>(descriptor), QDeadlineTimer(std::chrono::seconds(30)));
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
    const bool hasCode =
        isEntrance && !socket->leadsToAnotherUser() && m_entranceCodes.removeOne(target.mid(qstrlen(entrancePath)));
    if (!hasCode && !request.contains(m_endpoint.token)) {
        answer(*socket, count, "403 Forbidden");
    } else if (isEntrance) {
        answer(*socket, count,
               "302 Found\r\nSet-Cookie: slipway-" + QByteArray::number(serverPort()) + '=' + m_endpoint.token +
                   "; Path=/; HttpOnly; SameSite=Lax\r\nLocation: /?token=" + m_endpoint.token);
    } else {
        const auto join = [socket, to = m_endpoint](ClusterBackend &backend) {
            return backend.loginNode().and_then(
                [&](Transport *node) { return node->forward(std::move(*socket), to.host, to.port); });
        };
        m_session.ask(Lane::Apps, join, this, [this](const Result<> &joined) {
            if (!joined)
                emit failed(joined.error());
        });
    }
}

} // namespace slipway
