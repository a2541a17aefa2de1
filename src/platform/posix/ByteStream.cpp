#include "platform/ByteStream.h"

#include "platform/posix/Kernel.h"

#include <fcntl.h>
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

ByteStream::ByteStream(Handle handle)
    : m_number(static_cast<int>(handle))
{
    if (m_number >= 0)
        ::fcntl(m_number, F_SETFL, O_NONBLOCK);
}

std::pair<ByteStream, ByteStream> ByteStream::connectedPair()
{
    const std::array ends = openSocketPair();
    return {ByteStream(ends[0]), ByteStream(ends[1])};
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
    const ssize_t count = ::send(m_number, bytes, size, quietSend);
    return outcomeOf(count < 0 && errno == ENOTSOCK ? ::write(m_number, bytes, size) : count);
}

qsizetype ByteStream::peek(char *buffer, qsizetype size) const
{
    return outcomeOf(::recv(m_number, buffer, size, MSG_PEEK | MSG_DONTWAIT));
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
