#pragma once

#include "tests/support/Lab.h"
#include "tests/support/Suite.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace slipway::test {

/// A way to the lab's sshd that can be cut as a laptop's link is: neither end is told, and what was open never works
/// again.
class CuttableLink : public QTcpServer
{
public:
    CuttableLink()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket *client = nextPendingConnection();
            if (!m_carrier)
                return client->abort();
            auto *server = new QTcpSocket(client);
            server->connectToHost(QHostAddress::LocalHost, static_cast<quint16>(labTarget({}).port));
            for (const auto &[from, to] : {std::pair(client, server), std::pair(server, client)}) {
                connect(from, &QTcpSocket::readyRead, m_carrier.get(), [from, to] { to->write(from->readAll()); });
                connect(from, &QTcpSocket::disconnected, m_carrier.get(), [to] { to->disconnectFromHost(); });
            }
        });
    }

    [[nodiscard]] SshTarget target(const QString &user) const
    {
        SshTarget through = labTarget(user);
        through.port = serverPort();
        through.knownHostsFile = scratchFile("known_hosts", "[127.0.0.1]:" + QByteArray::number(serverPort()) + ' ' +
                                                                contentOf(labFile("host_key.pub")));
        return through;
    }

    void cut() { m_carrier.reset(); }
    void mend() { m_carrier = std::make_unique<QObject>(); }

private:
    std::unique_ptr<QObject> m_carrier = std::make_unique<QObject>();
};

} // namespace slipway::test
