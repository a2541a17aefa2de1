#pragma once

#include "transport/ssh/Display.h"

#include <QList>

#include <libssh2.h>

#include <atomic>

namespace slipway::ssh {

/// Moves bytes between a channel and a local socket, until either ends. It never waits.
class Relay
{
public:
    using WantedSize = std::shared_ptr<std::atomic<QSize>>;

    /// With a size, the channel is a terminal that follows it. Its display's cookie is good while it lasts.
    Relay(LIBSSH2_CHANNEL *channel, ByteStream socket, WantedSize size = {}, std::optional<Display> display = {});
    /// One that only closes the channel, which takes a round trip that nobody need wait for.
    explicit Relay(LIBSSH2_CHANNEL *channel)
        : m_channel(channel)
        , m_isClosing(true)
    {}
    /// A program's connection to the display, which is reached only once the program has shown one of these cookies.
    Relay(LIBSSH2_CHANNEL *channel, QList<Display> displays);

    [[nodiscard]] const std::optional<Display> &terminalDisplay() const { return m_terminalDisplay; }

    /// Whether anything moved.
    bool step(bool maySend);
    [[nodiscard]] bool isDone() const { return !m_channel; }
    /// Otherwise bytes from the server are no reason to wake.
    [[nodiscard]] bool listensToTheServer() const { return m_toSocket.isEmpty() || m_awaitedDisplays; }
    [[nodiscard]] ByteStream::Interest interest() const
    {
        return {m_socket.handle(), m_toChannel.isEmpty(), !m_toSocket.isEmpty()};
    }

private:
    bool receive();
    bool send();
    void greet();

    LIBSSH2_CHANNEL *m_channel;
    ByteStream m_socket;
    std::optional<Display> m_terminalDisplay;
    std::optional<QList<Display>> m_awaitedDisplays; ///< Until the greeting.
    WantedSize m_wantedSize;
    QSize m_size = RemoteTerminal::firstSize;
    QByteArray m_toSocket;
    QByteArray m_toChannel;
    bool m_isClosing = false;
};

} // namespace slipway::ssh
