#include "platform/Network.h"

#include "core/Tr.h"
#include "platform/posix/Kernel.h"

#include <QScopeGuard>

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/un.h>

#include <cerrno>

namespace slipway {
namespace {

/// Gives errno.
int finishConnecting(int socket, QDeadlineTimer deadline, const std::stop_token &stop)
{
    constexpr int sliceMs = 50;
    pollfd watched{socket, POLLOUT, 0};
    while (::poll(&watched, 1, sliceMs) <= 0) {
        if (deadline.hasExpired() || stop.stop_requested())
            return ETIMEDOUT;
    }
    int error = 0;
    socklen_t size = sizeof error;
    ::getsockopt(socket, SOL_SOCKET, SO_ERROR, &error, &size);
    return error;
}

} // namespace

Result<ByteStream> connectTo(const QString &host, int port, QDeadlineTimer deadline, const std::stop_token &stop)
{
    const addrinfo wanted{.ai_socktype = SOCK_STREAM};
    addrinfo *addresses = nullptr;
    if (::getaddrinfo(qUtf8Printable(host), QByteArray::number(port).constData(), &wanted, &addresses) != 0)
        return fail(nameNotFound(host));
    const auto cleanUp = qScopeGuard([addresses] { ::freeaddrinfo(addresses); });

    int error = 0;
    for (const addrinfo *address = addresses; address; address = address->ai_next) {
        const int socket = openSocket(address->ai_family);
        ByteStream stream(socket);
        error = ::connect(socket, address->ai_addr, address->ai_addrlen) == 0 ? 0 : errno;
        // An address that stays silent must leave time for the next.
        if (error == EINPROGRESS)
            error =
                finishConnecting(socket, QDeadlineTimer(deadline.remainingTime() / (address->ai_next ? 2 : 1)), stop);
        if (error == 0) {
            // Without this each command waits 40 ms for a delayed acknowledgement.
            const int on = 1;
            ::setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
            return stream;
        }
    }
    return fail(portClosed(host, QString::number(port), qt_error_string(error)));
}

ByteStream connectToDisplay(int number)
{
    sockaddr_un address{.sun_family = AF_UNIX};
    qstrncpy(address.sun_path, ("/tmp/.X11-unix/X" + QByteArray::number(number)).constData(), sizeof address.sun_path);
    const int socket = openSocket(AF_UNIX);
    ByteStream stream(socket);
    return ::connect(socket, reinterpret_cast<const sockaddr *>(&address), sizeof address) == 0 ? std::move(stream)
                                                                                                : ByteStream();
}

QString displayName()
{
    return qEnvironmentVariable("DISPLAY");
}

QString displayAdvice()
{
    return Tr::tr("Start Slipway in a desktop session that has X or Xwayland, or with XQuartz on macOS.");
}

} // namespace slipway
