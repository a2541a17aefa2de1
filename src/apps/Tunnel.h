#pragma once

#include "session/ClusterSession.h"

#include <QTcpServer>
#include <QUrl>

namespace slipway {

/// Where a web program in a job listens.
struct Endpoint
{
    QString host;
    int port = 0;
    QByteArray token;
};

/// Empty until the program answers. Blocks.
Result<std::optional<Endpoint>> findEndpoint(ClusterBackend &backend, const QString &jobName);

/// A port on this machine's loopback that leads to an Endpoint. It lets in only requests that show the token, so this
/// machine's other users stay out even of a program that asks for none.
class Tunnel : public QTcpServer
{
    Q_OBJECT

public:
    Tunnel(ClusterSession &session, Endpoint endpoint);

    /// For the browser. It sets a cookie with the token, and leads on to the program's first page. Others can read a
    /// browser's command line, so it holds no token, and works once.
    [[nodiscard]] QUrl newEntrance();

signals:
    void failed(const slipway::Error &error);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    void admit(const std::shared_ptr<ByteStream> &socket, QDeadlineTimer deadline);

    ClusterSession &m_session;
    Endpoint m_endpoint;
    QByteArrayList m_entranceCodes; ///< Those that have not been used.
};

} // namespace slipway
