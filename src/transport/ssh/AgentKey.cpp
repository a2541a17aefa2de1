#include "transport/ssh/AgentKey.h"

#include "transport/ssh/Password.h"

#include <QDataStream>
#include <QIODevice>

namespace slipway::ssh {
namespace {

enum Message : quint8 { ListKeys = 11, KeyList = 12, Sign = 13, Signature = 14 };
enum SignFlag : quint32 { NoFlag = 0, RsaSha256 = 2, RsaSha512 = 4 };

/// SSH writes numbers and strings just as QDataStream does.
template <typename... Fields>
QByteArray packed(const Fields &...fields)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    (out << ... << fields);
    return bytes;
}

/// What follows the reply's length and kind. Empty if it is of another kind.
QByteArray bodyOf(const QByteArray &reply, Message kind)
{
    return reply.size() > 4 && reply[4] == static_cast<char>(kind) ? reply.sliced(5) : QByteArray();
}

} // namespace

QList<AgentKey> AgentKey::listAll(const QList<KeyAgent> &agents, const std::stop_token &stop)
{
    QList<AgentKey> keys;
    for (const KeyAgent &agent : agents) {
        QDataStream in(bodyOf(agent(packed(packed(ListKeys)), QDeadlineTimer(approvalTime), stop), KeyList));
        quint32 count = 0;
        for (in >> count; count > 0; --count) {
            QByteArray blob;
            QByteArray comment;
            if ((in >> blob >> comment).status() != QDataStream::Ok)
                break;
            keys.append({agent, blob});
        }
    }
    return keys;
}

QByteArray AgentKey::sign(const QByteArray &request, const std::stop_token &stop) const
{
    // RFC 4252: the session, a number, the user, the service, the method, a flag, and then the algorithm.
    QByteArray text;
    quint8 byte = 0;
    QByteArray algorithm;
    QDataStream fields(request);
    fields >> text >> byte >> text >> text >> text >> byte >> algorithm;
    const quint32 flags = algorithm.startsWith("rsa-sha2-512")   ? RsaSha512
                          : algorithm.startsWith("rsa-sha2-256") ? RsaSha256
                                                                 : NoFlag;
    QDataStream reply(
        bodyOf(agent(packed(packed(Sign, blob, request, flags)), QDeadlineTimer(approvalTime), stop), Signature));
    quint32 size = 0;
    QByteArray signature;
    reply >> size >> algorithm >> signature;
    return signature;
}

} // namespace slipway::ssh
