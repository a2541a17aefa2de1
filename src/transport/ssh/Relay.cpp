#include "transport/ssh/Relay.h"

namespace slipway::ssh {
namespace {

constexpr qsizetype chunkBytes = 32 << 10;

} // namespace

Relay::Relay(LIBSSH2_CHANNEL *channel, ByteStream socket, WantedSize size, std::optional<Display> display)
    : m_channel(channel)
    , m_socket(std::move(socket))
    , m_terminalDisplay(std::move(display))
    , m_wantedSize(std::move(size))
{}

Relay::Relay(LIBSSH2_CHANNEL *channel, QList<Display> displays)
    : m_channel(channel)
    , m_awaitedDisplays(std::move(displays))
{}

bool Relay::step(bool maySend)
{
    if (m_isClosing) {
        m_socket = {};
        m_toSocket.clear();
        if (m_channel && libssh2_channel_free(m_channel) != LIBSSH2_ERROR_EAGAIN)
            m_channel = nullptr;
        return false;
    }
    if (const QSize size = m_wantedSize ? m_wantedSize->load() : m_size;
        size != m_size &&
        libssh2_channel_request_pty_size(m_channel, size.width(), size.height()) != LIBSSH2_ERROR_EAGAIN)
        m_size = size;
    const bool hasReceived = receive();
    return (maySend && m_socket && send()) || hasReceived || m_isClosing;
}

bool Relay::receive()
{
    bool hasMoved = false;
    if (listensToTheServer()) {
        std::array<char, chunkBytes> buffer;
        const ssize_t count = libssh2_channel_read(m_channel, buffer.data(), buffer.size());
        m_toSocket.append(buffer.data(), std::max<ssize_t>(count, 0));
        hasMoved = count > 0;
        m_isClosing =
            count <= 0 && ((count < 0 && count != LIBSSH2_ERROR_EAGAIN) || libssh2_channel_eof(m_channel) == 1);
    }
    if (m_awaitedDisplays)
        greet();
    if (m_socket && !m_toSocket.isEmpty()) {
        const qsizetype count = m_socket.write(m_toSocket.constData(), m_toSocket.size());
        m_toSocket.remove(0, std::max<qsizetype>(count, 0));
        m_isClosing |= count < 0;
        hasMoved |= count > 0;
    }
    return hasMoved;
}

void Relay::greet()
{
    for (const Display &display : std::as_const(*m_awaitedDisplays)) {
        const Display::Greeting greeting = display.admit(m_toSocket);
        if (greeting == Display::Greeting::Incomplete)
            return;
        if (greeting == Display::Greeting::Admitted) {
            m_socket = display.connect();
            break;
        }
    }
    m_isClosing |= !m_socket;
    m_awaitedDisplays.reset();
}

bool Relay::send()
{
    if (m_toChannel.isEmpty()) {
        std::array<char, chunkBytes> buffer;
        const qsizetype count = m_socket.read(buffer.data(), buffer.size());
        m_isClosing |= count < 0;
        if (count <= 0)
            return false;
        m_toChannel.append(buffer.data(), count);
    }
    const ssize_t count = libssh2_channel_write(m_channel, m_toChannel.constData(), m_toChannel.size());
    m_isClosing |= count < 0 && count != LIBSSH2_ERROR_EAGAIN;
    m_toChannel.remove(0, std::max<ssize_t>(count, 0));
    return count > 0;
}

} // namespace slipway::ssh
