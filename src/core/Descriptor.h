#pragma once

#include <QDeadlineTimer>
#include <QSize>

#include <functional>
#include <memory>
#include <utility>

namespace slipway {

/// Owns a file descriptor.
class Descriptor
{
public:
    Descriptor() = default;
    explicit Descriptor(int number)
        : m_number(number)
    {}
    Descriptor(Descriptor &&other) noexcept
        : m_number(std::exchange(other.m_number, -1))
    {}
    Descriptor &operator=(Descriptor other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();

    [[nodiscard]] int number() const { return m_number; }
    explicit operator bool() const { return m_number >= 0; }

    // For one that does not block. Both give a count of bytes, 0 if it would have to wait, or -1 at its end.
    [[nodiscard]] qsizetype read(char *buffer, qsizetype size) const;
    [[nodiscard]] qsizetype write(const char *bytes, qsizetype size) const;
    /// Like read(), but for a socket only, and the bytes stay to be read.
    [[nodiscard]] qsizetype peek(char *buffer, qsizetype size) const;
    /// For a TCP connection within this machine: whether its other end is known to be another ordinary user's.
    [[nodiscard]] bool leadsToAnotherUser() const;
    /// False if the deadline comes first.
    [[nodiscard]] bool awaitInput(QDeadlineTimer deadline) const;

private:
    int m_number = -1;
};

/// A program that runs on a terminal of the login node. Closing the stream hangs up on it.
struct RemoteTerminal
{
    static constexpr QSize firstSize{80, 24};

    Descriptor stream;
    /// Takes columns and rows, on any thread.
    std::function<void(QSize)> resize;
};
using RemoteTerminalPtr = std::shared_ptr<RemoteTerminal>;

} // namespace slipway
