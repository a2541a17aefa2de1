#include "transport/ssh/QueuedSocket.h"

#include <cerrno>

namespace slipway::ssh {

qint64 QueuedSocket::send(std::span<const char> bytes)
{
    const qsizetype sent =
        m_queue.isEmpty() ? std::max<qsizetype>(m_stream.write(bytes.data(), std::ssize(bytes)), 0) : 0;
    m_queue.append(bytes.data() + sent, std::ssize(bytes) - sent);
    flush();
    return m_isBroken ? -EPIPE : std::ssize(bytes);
}

qint64 QueuedSocket::receive(std::span<char> buffer)
{
    const qsizetype count = m_stream.read(buffer.data(), std::ssize(buffer));
    if (count < 0) {
        m_isBroken = true;
        return -ECONNRESET;
    }
    m_receivedBytes += count;
    return count > 0 ? count : -EAGAIN;
}

void QueuedSocket::flush()
{
    for (qsizetype count = 1; count > 0 && !m_queue.isEmpty() && !m_isBroken;) {
        count = m_stream.write(m_queue.constData(), m_queue.size());
        m_isBroken = m_isBroken || count < 0;
        m_queue.remove(0, std::max<qsizetype>(count, 0));
    }
}

void QueuedSocket::abandon()
{
    m_stream.shutDown();
    m_isBroken = true;
}

} // namespace slipway::ssh
