#pragma once

#include <QDeadlineTimer>
#include <QSize>

#include <functional>
#include <memory>
#include <span>
#include <utility>

namespace slipway {

/// Owns one end of a socket, a pipe or a terminal. No call on it blocks, unless it says so.
class ByteStream
{
public:
    /// The system's own name for it, as QSocketNotifier and libssh2 take it.
    using Handle = qintptr;

    /// What waitForAny() waits for.
    struct Interest
    {
        Handle handle = -1;
        bool reads = false;
        bool writes = false;
    };

    ByteStream() = default;
    explicit ByteStream(Handle handle);
    ByteStream(ByteStream &&other) noexcept
        : m_number(std::exchange(other.m_number, -1))
    {}
    ByteStream &operator=(ByteStream other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~ByteStream();

    /// Two sockets that no other program can reach. They are not open if that fails.
    static std::pair<ByteStream, ByteStream> connectedPair();

    [[nodiscard]] Handle handle() const { return m_number; }
    explicit operator bool() const { return m_number >= 0; }

    // Both give a count of bytes, 0 if it would have to wait, or -1 at its end.
    [[nodiscard]] qsizetype read(char *buffer, qsizetype size) const;
    [[nodiscard]] qsizetype write(const char *bytes, qsizetype size) const;
    /// Like read(), but for a socket only, and the bytes stay to be read.
    [[nodiscard]] qsizetype peek(char *buffer, qsizetype size) const;
    /// For a TCP connection within this machine: whether its other end is known to be another ordinary user's.
    [[nodiscard]] bool leadsToAnotherUser() const;
    /// False if the deadline comes first.
    [[nodiscard]] bool awaitInput(QDeadlineTimer deadline) const;
    /// Ends a socket's connection, which also wakes whoever waits for it.
    void shutDown() const;
    /// Says on a socket that nothing more will be written.
    void endOutput() const;

    /// Blocks only briefly, so that the caller notices stops and deadlines.
    static void waitForAny(std::span<const Interest> interests);

private:
#ifdef Q_OS_WIN
    Handle m_number = -1;
#else
    int m_number = -1;
#endif
};

/// A program that runs on a terminal of the login node. Closing the stream hangs up on it.
struct RemoteTerminal
{
    static constexpr QSize firstSize{80, 24};

    ByteStream stream;
    /// Takes columns and rows, on any thread.
    std::function<void(QSize)> resize;
};
using RemoteTerminalPtr = std::shared_ptr<RemoteTerminal>;

} // namespace slipway
