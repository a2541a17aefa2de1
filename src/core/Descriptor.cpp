#include "core/Descriptor.h"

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

bool Descriptor::awaitInput(QDeadlineTimer deadline) const
{
    pollfd readable{m_number, POLLIN, 0};
    return ::poll(&readable, 1, static_cast<int>(deadline.remainingTime())) != 0 && !deadline.hasExpired();
}

} // namespace slipway
