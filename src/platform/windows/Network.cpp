#include "platform/Network.h"

#include "core/Tr.h"
#include "platform/windows/Win32.h"

#include <QScopeGuard>

namespace slipway {
namespace {

/// Gives Winsock's error. Before Windows 10 version 2004, WSAPoll() does not report a failure to connect.
int finishConnecting(SOCKET socket, QDeadlineTimer deadline, const std::stop_token &stop)
{
    for (int ready = 0; ready == 0;) {
        if (deadline.hasExpired() || stop.stop_requested())
            return WSAETIMEDOUT;
        fd_set connected{1, {socket}};
        fd_set failed = connected;
        timeval slice{0, 50'000};
        ready = ::select(0, nullptr, &connected, &failed, &slice);
    }
    int error = WSAENOTSOCK;
    int size = sizeof error;
    ::getsockopt(socket, SOL_SOCKET, SO_ERROR, reinterpret_cast<char *>(&error), &size);
    return error;
}

} // namespace

Result<ByteStream> connectTo(const QString &host, int port, QDeadlineTimer deadline, const std::stop_token &stop)
{
    startWinsock();
    const ADDRINFOW wanted{.ai_socktype = SOCK_STREAM};
    ADDRINFOW *addresses = nullptr;
    if (::GetAddrInfoW(host.toStdWString().c_str(), std::to_wstring(port).c_str(), &wanted, &addresses) != 0)
        return fail(nameNotFound(host));
    const auto cleanUp = qScopeGuard([addresses] { ::FreeAddrInfoW(addresses); });

    int error = 0;
    for (const ADDRINFOW *address = addresses; address; address = address->ai_next) {
        const SOCKET socket = openSocket(address->ai_family);
        ByteStream stream(static_cast<ByteStream::Handle>(socket));
        error =
            ::connect(socket, address->ai_addr, static_cast<int>(address->ai_addrlen)) == 0 ? 0 : ::WSAGetLastError();
        // An address that stays silent must leave time for the next.
        if (error == WSAEWOULDBLOCK)
            error =
                finishConnecting(socket, QDeadlineTimer(deadline.remainingTime() / (address->ai_next ? 2 : 1)), stop);
        if (error == 0) {
            sendAtOnce(socket);
            return stream;
        }
    }
    const QString cause = qt_error_string(error);
    return fail(portClosed(host, QString::number(port), cause.endsWith('.') ? cause.chopped(1) : cause));
}

ByteStream connectToDisplay(int number)
{
    constexpr int firstPort = 6000;
    // Windows takes two seconds to report a closed port, and an open one answers at once.
    constexpr std::chrono::milliseconds patience(250);
    return connectTo("127.0.0.1", firstPort + number, QDeadlineTimer(patience), {}).value_or(ByteStream());
}

QString displayName()
{
    if (const QString named = qEnvironmentVariable("DISPLAY"); !named.isEmpty())
        return named;
    // VcXsrv, MobaXterm and X410 take 0, or the next if that is in use.
    for (const int number : {0, 1, 2}) {
        if (connectToDisplay(number))
            return ':' + QString::number(number);
    }
    return {};
}

QString displayAdvice()
{
    return Tr::tr("Windows has no X server of its own. Install VcXsrv, MobaXterm or X410, start it, and try again.");
}

} // namespace slipway
