#pragma once

#include "core/Result.h"

#include <QDeadlineTimer>

#include <poll.h>

#include <atomic>
#include <memory>
#include <span>
#include <stop_token>

namespace slipway::ssh {

/// A TCP connection that never blocks and never takes only part of a write. libssh2 cannot recover from a half-sent
/// packet, so what the kernel will not take yet is queued here.
class Socket
{
public:
    static Result<std::unique_ptr<Socket>> connect(const QString &host, int port, QDeadlineTimer deadline,
                                                   const std::stop_token &stop);

    explicit Socket(int descriptor);
    ~Socket();
    Q_DISABLE_COPY_MOVE(Socket)

    // Both give a count of bytes or a negated errno, as libssh2's callbacks do.
    qint64 send(std::span<const char> bytes);
    qint64 receive(std::span<char> buffer);

    /// Sends what it can of the queue.
    void flush();
    [[nodiscard]] pollfd awaited(bool wantsToReceive) const;
    /// Only briefly, so that stops and deadlines are noticed.
    static void waitForAny(std::span<pollfd> descriptors);
    /// Makes every later call fail at once, so that nothing waits for a dead peer.
    void abandon();

    [[nodiscard]] int descriptor() const { return m_descriptor; }
    [[nodiscard]] qsizetype queuedBytes() const { return m_queue.size(); }
    [[nodiscard]] quint64 receivedBytes() const { return m_receivedBytes; }
    [[nodiscard]] bool isBroken() const { return m_isBroken; }

private:
    [[nodiscard]] int finishConnecting(QDeadlineTimer deadline, const std::stop_token &stop) const;

    int m_descriptor;
    QByteArray m_queue;
    quint64 m_receivedBytes = 0;
    std::atomic<bool> m_isBroken = false;
};

} // namespace slipway::ssh
