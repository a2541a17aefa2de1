#include "core/Descriptor.h"

#include <QFile>

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>

namespace slipway {
namespace {

qsizetype outcomeOf(ssize_t count)
{
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return 0;
    return count > 0 ? count : -1;
}

} // namespace

Descriptor::~Descriptor()
{
    if (m_number >= 0)
        ::close(m_number);
}

qsizetype Descriptor::read(char *buffer, qsizetype size) const
{
    return outcomeOf(::read(m_number, buffer, size));
}

qsizetype Descriptor::write(const char *bytes, qsizetype size) const
{
    // write() on a socket whose peer has gone would raise SIGPIPE.
    const ssize_t count = ::send(m_number, bytes, size, MSG_NOSIGNAL);
    return outcomeOf(count < 0 && errno == ENOTSOCK ? ::write(m_number, bytes, size) : count);
}

qsizetype Descriptor::peek(char *buffer, qsizetype size) const
{
    return outcomeOf(::recv(m_number, buffer, size, MSG_PEEK | MSG_DONTWAIT));
}

bool Descriptor::leadsToAnotherUser() const
{
    const auto portBy = [this](auto find) {
        sockaddr_in address{};
        socklen_t size = sizeof address;
        find(m_number, reinterpret_cast<sockaddr *>(&address), &size);
        return ':' + QByteArray::number(ntohs(address.sin_port), 16).toUpper().rightJustified(4, '0');
    };
    const QByteArray peerPort = portBy(::getpeername);
    const QByteArray ownPort = portBy(::getsockname);
    enum Column { Local = 1, Remote = 2, User = 7 };
    for (const char *table : {"/proc/net/tcp", "/proc/net/tcp6"}) {
        QFile file(table);
        for (const QByteArray &line : (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).split('\n')) {
            const QByteArrayList cells = line.simplified().split(' ');
            const uid_t user = cells.value(User).toUInt();
            // Root relays for the browser under WSL, and can read everything anyway.
            if (cells.value(Local).endsWith(peerPort) && cells.value(Remote).endsWith(ownPort) && user != ::getuid() &&
                user != 0)
                return true;
        }
    }
    return false;
}

bool Descriptor::awaitInput(QDeadlineTimer deadline) const
{
    pollfd readable{m_number, POLLIN, 0};
    return ::poll(&readable, 1, static_cast<int>(deadline.remainingTime())) != 0 && !deadline.hasExpired();
}

} // namespace slipway
