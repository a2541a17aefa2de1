#include "platform/ByteStream.h"

#include <QFile>

#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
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

ByteStream::ByteStream(Handle handle)
    : m_number(static_cast<int>(handle))
{
    if (m_number >= 0)
        ::fcntl(m_number, F_SETFL, O_NONBLOCK);
}

std::pair<ByteStream, ByteStream> ByteStream::connectedPair()
{
    std::array ends{-1, -1};
    ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    return {ByteStream(ends[0]), ByteStream(ends[1])};
}

ByteStream ByteStream::namedPipe(const QString &path)
{
    const QByteArray name = QFile::encodeName(path);
    const bool isMade = ::mkfifo(name.constData(), S_IRUSR | S_IWUSR) == 0;
    return ByteStream(isMade ? ::open(name.constData(), O_RDWR | O_CLOEXEC) : -1);
}

ByteStream::~ByteStream()
{
    if (m_number >= 0)
        ::close(m_number);
}

qsizetype ByteStream::read(char *buffer, qsizetype size) const
{
    return outcomeOf(::read(m_number, buffer, size));
}

qsizetype ByteStream::write(const char *bytes, qsizetype size) const
{
    // write() on a socket whose peer has gone would raise SIGPIPE.
    const ssize_t count = ::send(m_number, bytes, size, MSG_NOSIGNAL);
    return outcomeOf(count < 0 && errno == ENOTSOCK ? ::write(m_number, bytes, size) : count);
}

qsizetype ByteStream::peek(char *buffer, qsizetype size) const
{
    return outcomeOf(::recv(m_number, buffer, size, MSG_PEEK | MSG_DONTWAIT));
}

bool ByteStream::leadsToAnotherUser() const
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

bool ByteStream::awaitInput(QDeadlineTimer deadline) const
{
    pollfd readable{m_number, POLLIN, 0};
    return ::poll(&readable, 1, static_cast<int>(deadline.remainingTime())) != 0 && !deadline.hasExpired();
}

void ByteStream::shutDown() const
{
    ::shutdown(m_number, SHUT_RDWR);
}

void ByteStream::endOutput() const
{
    ::shutdown(m_number, SHUT_WR);
}

void ByteStream::waitForAny(std::span<const Interest> interests)
{
    constexpr int sliceMs = 50;
    std::vector<pollfd> watched;
    for (const auto &[handle, reads, writes] : interests) {
        if (reads || writes)
            watched.push_back(
                {static_cast<int>(handle), static_cast<short>((reads ? POLLIN : 0) | (writes ? POLLOUT : 0)), 0});
    }
    ::poll(watched.data(), watched.size(), sliceMs);
}

} // namespace slipway
