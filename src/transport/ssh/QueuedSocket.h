#pragma once

#include "platform/ByteStream.h"

#include <QByteArray>

#include <atomic>

namespace slipway::ssh {

/// A TCP connection that never blocks and never takes only part of a write. libssh2 cannot recover from a half-sent
/// packet, so what the kernel will not take yet is queued here.
class QueuedSocket
{
public:
    explicit QueuedSocket(ByteStream stream)
        : m_stream(std::move(stream))
    {}

    // Both give a count of bytes or a negated errno, as libssh2's callbacks do.
    qint64 send(std::span<const char> bytes);
    qint64 receive(std::span<char> buffer);

    /// Sends what it can of the queue.
    void flush();
    [[nodiscard]] ByteStream::Interest interest(bool reads) const { return {handle(), reads, !m_queue.isEmpty()}; }
    /// Makes every later call fail at once, so that nothing waits for a dead peer.
    void abandon();

    [[nodiscard]] ByteStream::Handle handle() const { return m_stream.handle(); }
    [[nodiscard]] qsizetype queuedBytes() const { return m_queue.size(); }
    [[nodiscard]] quint64 receivedBytes() const { return m_receivedBytes; }
    [[nodiscard]] bool isBroken() const { return m_isBroken; }

private:
    ByteStream m_stream;
    QByteArray m_queue;
    std::atomic<quint64> m_receivedBytes = 0;
    std::atomic<bool> m_isBroken = false;
};

} // namespace slipway::ssh
