#include "transport/ssh/Socket.h"

#include "transport/ssh/Refusals.h"

#include <QScopeGuard>

#include <netdb.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include <cerrno>

namespace slipway::ssh {
namespace {

constexpr int waitSliceMs = 50;

bool wouldBlock()
{
    return errno == EAGAIN || errno == EINTR;
}

} // namespace

Result<std::unique_ptr<Socket>> Socket::connect(const QString &host, int port, QDeadlineTimer deadline,
                                                const std::stop_token &stop)
{
    const addrinfo wanted{.ai_socktype = SOCK_STREAM};
    addrinfo *addresses = nullptr;
    if (::getaddrinfo(qUtf8Printable(host), QByteArray::number(port).constData(), &wanted, &addresses) != 0) {
        return fail(nameNotFound(host));
    }
    const auto cleanUp = qScopeGuard([addresses] { ::freeaddrinfo(addresses); });

    int error = 0;
    for (const addrinfo *address = addresses; address; address = address->ai_next) {
        auto socket =
            std::make_unique<Socket>(::socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
        error = ::connect(socket->m_descriptor, address->ai_addr, address->ai_addrlen) == 0 ? 0 : errno;
        if (error == EINPROGRESS) {
            // An address that stays silent must leave time for the next.
            const qint64 shareMs = deadline.remainingTime() / (address->ai_next ? 2 : 1);
            error = socket->finishConnecting(QDeadlineTimer(shareMs), stop);
        }
        if (error == 0) {
            // Without this each command waits 40 ms for a delayed acknowledgement.
            const int on = 1;
            ::setsockopt(socket->m_descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
            return socket;
        }
    }
    return fail(portClosed(host, QString::number(port), qt_error_string(error)));
}

Socket::Socket(int descriptor)
    : m_descriptor(descriptor)
{}

Socket::~Socket()
{
    ::close(m_descriptor);
}

int Socket::finishConnecting(QDeadlineTimer deadline, const std::stop_token &stop) const
{
    pollfd watched{m_descriptor, POLLOUT, 0};
    while (::poll(&watched, 1, waitSliceMs) <= 0) {
        if (deadline.hasExpired() || stop.stop_requested())
            return ETIMEDOUT;
    }
    int error = 0;
    socklen_t size = sizeof error;
    ::getsockopt(m_descriptor, SOL_SOCKET, SO_ERROR, &error, &size);
    return error;
}

qint64 Socket::send(std::span<const char> bytes)
{
    const ssize_t sent =
        m_queue.isEmpty() ? std::max<ssize_t>(::send(m_descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL), 0) : 0;
    m_queue.append(bytes.data() + sent, std::ssize(bytes) - sent);
    flush();
    return m_isBroken ? -EPIPE : std::ssize(bytes);
}

qint64 Socket::receive(std::span<char> buffer)
{
    const ssize_t count = ::recv(m_descriptor, buffer.data(), buffer.size(), 0);
    if (count > 0) {
        m_receivedBytes += count;
        return count;
    }
    if (count < 0 && wouldBlock())
        return -EAGAIN;
    m_isBroken = true;
    return -ECONNRESET;
}

void Socket::flush()
{
    while (!m_queue.isEmpty() && !m_isBroken) {
        const ssize_t count = ::send(m_descriptor, m_queue.constData(), m_queue.size(), MSG_NOSIGNAL);
        if (count < 0) {
            m_isBroken = !wouldBlock();
            return;
        }
        m_queue.remove(0, count);
    }
}

pollfd Socket::awaited(bool wantsToReceive) const
{
    const auto events = static_cast<short>((wantsToReceive ? POLLIN : 0) | (m_queue.isEmpty() ? 0 : POLLOUT));
    return {events != 0 ? m_descriptor : -1, events, 0};
}

void Socket::waitForAny(std::span<pollfd> descriptors)
{
    ::poll(descriptors.data(), descriptors.size(), waitSliceMs);
}

void Socket::abandon()
{
    ::shutdown(m_descriptor, SHUT_RDWR);
    m_isBroken = true;
}

} // namespace slipway::ssh
