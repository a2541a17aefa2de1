// The channels of a Session that outlast a call: terminals, tunnels and X11.

#include "core/Tr.h"
#include "transport/ssh/Session.h"

#include <fcntl.h>
#include <sys/socket.h>

namespace slipway::ssh {

Result<RemoteTerminalPtr> Session::openTerminal(const QByteArray &command, const std::optional<Display> &display)
{
    const auto lock = lockAheadOfThePump();
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return fail(ErrorKind::Refused, qt_error_string());
    Descriptor own(ends[0]);
    const auto size = std::make_shared<std::atomic<QSize>>(RemoteTerminal::firstSize);
    auto terminal = std::make_shared<RemoteTerminal>(Descriptor(ends[1]), [size](QSize wanted) { *size = wanted; });

    LIBSSH2_CHANNEL *channel = openSession();
    if (!channel)
        return fail(ErrorKind::Refused, Tr::tr("The server opens no further terminal: %1").arg(problem()));
    if (display) {
        call([&](LIBSSH2_SESSION *) {
            return libssh2_channel_x11_req_ex(channel, 0, Display::protocol, display->madeUpCookie().constData(),
                                              display->screen());
        });
    }
    const auto askForTerminal = [channel](LIBSSH2_SESSION *) {
        libssh2_channel_handle_extended_data2(channel, LIBSSH2_CHANNEL_EXTENDED_DATA_MERGE);
        return libssh2_channel_request_pty(channel, "xterm-256color");
    };
    const bool hasStarted = call(askForTerminal) == 0 && start(channel, command) == 0;
    const QString cause = problem();
    // If it failed, the terminal's end is closed on return, and the relay frees the channel.
    addRelay({channel, std::move(own), size, display});
    if (!hasStarted)
        return fail(ErrorKind::Refused, Tr::tr("The server gives no terminal: %1").arg(cause));
    return terminal;
}

Result<> Session::forward(Descriptor socket, const QString &host, int port)
{
    const auto lock = lockAheadOfThePump();
    const QByteArray name = host.toUtf8();
    LIBSSH2_CHANNEL *channel = openChannel(
        [&](LIBSSH2_SESSION *handle) { return libssh2_channel_direct_tcpip(handle, name.constData(), port); });
    if (!channel)
        return fail(ErrorKind::Refused, Tr::tr("The login node opens no tunnel to %1: %2").arg(host, problem()));
    ::fcntl(socket.number(), F_SETFL, O_NONBLOCK);
    addRelay({channel, std::move(socket)});
    return {};
}

void Session::addRelay(Relay relay)
{
    m_relays.push_back(std::move(relay));
    if (!m_pump.joinable())
        m_pump = std::jthread([this](const std::stop_token &stop) { pumpWhileIdle(stop); });
}

bool Session::stepRelays()
{
    const quint64 heard = m_socket->receivedBytes();
    bool hasMoved = false;
    // A step may add a relay, as when a program connects to the display, which a list allows.
    for (Relay &relay : m_relays)
        hasMoved |= relay.step(m_socket->queuedBytes() < mostQueuedBytes);
    m_relays.remove_if(std::mem_fn(&Relay::isDone));
    return hasMoved || m_socket->receivedBytes() != heard;
}

std::vector<pollfd> Session::awaited(bool listensToTheServer) const
{
    std::vector<pollfd> descriptors;
    for (const Relay &relay : m_relays) {
        listensToTheServer |= relay.listensToTheServer();
        if (m_socket->queuedBytes() < mostQueuedBytes)
            descriptors.push_back(relay.awaited());
    }
    descriptors.push_back(m_socket->awaited(listensToTheServer));
    return descriptors;
}

std::unique_lock<std::recursive_mutex> Session::lockAheadOfThePump() const
{
    ++m_waitingCalls;
    std::unique_lock lock(m_mutex);
    --m_waitingCalls;
    return lock;
}

void Session::pumpWhileIdle(const std::stop_token &stop)
{
    while (!stop.stop_requested()) {
        while (m_waitingCalls > 0)
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        std::unique_lock lock(m_mutex);
        if (!isAlive()) {
            m_relays.clear();
            return;
        }
        m_socket->flush();
        if (stepRelays())
            continue;
        std::vector<pollfd> descriptors = awaited(false);
        lock.unlock();
        Socket::waitForAny(descriptors);
    }
}

} // namespace slipway::ssh
