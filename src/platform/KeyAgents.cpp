#include "platform/KeyAgents.h"

#include <QLocalSocket>
#include <QtEndian>

namespace slipway {

KeyAgent keyAgentAt(const QString &address)
{
    return [address](const QByteArray &request, QDeadlineTimer deadline, const std::stop_token &stop) {
        constexpr int sliceMs = 50;
        QLocalSocket socket;
        socket.connectToServer(address);
        if (!socket.waitForConnected(static_cast<int>(deadline.remainingTime())))
            return QByteArray();
        socket.write(request);
        QByteArray reply;
        while (reply.size() < 4 || reply.size() - 4 < qFromBigEndian<quint32>(reply.constData())) {
            if (socket.state() != QLocalSocket::ConnectedState || deadline.hasExpired() || stop.stop_requested())
                return QByteArray();
            socket.waitForReadyRead(sliceMs);
            reply += socket.readAll();
        }
        return reply;
    };
}

} // namespace slipway
