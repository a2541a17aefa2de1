#pragma once

#include "apps/Endpoint.h"
#include "apps/Splice.h"
#include "session/ClusterSession.h"

#include <QTcpServer>
#include <QUrl>

#include <list>

namespace slipway {

/// A port on this machine's loopback that leads to an Endpoint, and keeps this machine's other users out.
class Tunnel : public QTcpServer
{
    Q_OBJECT

public:
    enum class Protocol {
        Http,  ///< Only requests that show the token are let in, so the program need ask for nothing.
        Other, ///< The tunnel shows the token to the gate, so the program must have a login of its own.
    };
    enum class Use { Once, Lasting };

    /// On that port if it is free, so that what was left open in a browser or an editor works again.
    Tunnel(ClusterSession &session, Endpoint endpoint, Protocol protocol, quint16 port);

    [[nodiscard]] const Endpoint &endpoint() const { return m_endpoint; }
    /// For the browser. It sets a cookie with the token, and leads on to the program's first page. Others can read a
    /// browser's command line, so it holds no token.
    [[nodiscard]] QUrl newEntrance(Use use);

signals:
    /// For each connection. Empty if it was made.
    void joined(const std::optional<slipway::Error> &problem);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    void admit(const std::shared_ptr<ByteStream> &socket, QDeadlineTimer deadline);
    void join(const std::shared_ptr<ByteStream> &socket);

    ClusterSession &m_session;
    Endpoint m_endpoint;
    Protocol m_protocol;
    QHash<QByteArray, Use> m_entranceCodes;
    std::list<Splice> m_splices;
};

} // namespace slipway
