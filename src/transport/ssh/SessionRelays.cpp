// The channels of a Session that outlast a call: terminals, tunnels and X11.

#include "core/Tr.h"
#include "transport/ssh/Refusals.h"
#include "transport/ssh/Session.h"

namespace slipway::ssh {

Result<RemoteTerminalPtr> Session::openTerminal(const QByteArray &command, const std::optional<Display> &display)
{
    auto [own, theirs] = ByteStream::connectedPair();
    if (!own)
        return fail(ErrorKind::Refused, qt_error_string());
    const auto size = std::make_shared<std::atomic<QSize>>(RemoteTerminal::firstSize);
    auto terminal = std::make_shared<RemoteTerminal>(std::move(theirs), [size](QSize wanted) { *size = wanted; });

    LIBSSH2_CHANNEL *channel = nullptr;
    for (std::size_t refusals = 0; !channel && isAlive() && refusals < sessionRetryPausesMs.size(); ++refusals) {
        std::this_thread::sleep_for(std::chrono::milliseconds(sessionRetryPausesMs[refusals]));
        channel = openSession();
    }
    if (!channel)
        return fail(ErrorKind::Refused, isAlive() ? noFreeSession().message : problem());
    if (display) {
        request([&](LIBSSH2_SESSION *) {
            return libssh2_channel_x11_req_ex(channel, 0, Display::protocol, display->madeUpCookie().constData(),
                                              display->screen());
        });
    }
    const auto askForTerminal = [channel](LIBSSH2_SESSION *) {
        libssh2_channel_handle_extended_data2(channel, LIBSSH2_CHANNEL_EXTENDED_DATA_MERGE);
        return libssh2_channel_request_pty(channel, "xterm-256color");
    };
    const bool hasStarted = request(askForTerminal) == 0 && start(channel, command) == 0;
    // If it failed, the terminal's end is closed on return, and the relay frees the channel.
    addRelay({channel, std::move(own), size, display});
    if (!hasStarted)
        return fail(ErrorKind::Refused, isAlive() ? Tr::tr("The server does not allow a terminal.") : problem());
    return terminal;
}

Result<> Session::forward(ByteStream socket, const QString &host, int port)
{
    const QByteArray name = host.toUtf8();
    LIBSSH2_CHANNEL *channel = openChannel(
        [&](LIBSSH2_SESSION *handle) { return libssh2_channel_direct_tcpip(handle, name.constData(), port); });
    if (!channel)
        return fail(ErrorKind::Refused,
                    isAlive() ? Tr::tr("The login node cannot open a tunnel to %1.").arg(host) : problem());
    addRelay({channel, std::move(socket)});
    return {};
}

void Session::addRelay(Relay relay)
{
    const std::unique_lock lock = takeTurn();
    m_relays.push_back(std::move(relay));
    stepRelays();
    m_socket.flush();
    if (!m_pump.joinable())
        m_pump = std::jthread([this](const std::stop_token &stop) { pumpWhileIdle(stop); });
}

bool Session::stepRelays()
{
    const quint64 heard = m_socket.receivedBytes();
    bool hasMoved = false;
    // A step may add a relay, as when a program connects to the display, which a list allows.
    for (Relay &relay : m_relays)
        hasMoved |= relay.step(m_socket.queuedBytes() < maxQueuedBytes);
    m_relays.remove_if(std::mem_fn(&Relay::isDone));
    return hasMoved || m_socket.receivedBytes() != heard;
}

std::vector<ByteStream::Interest> Session::interests(bool listensToTheServer) const
{
    std::vector<ByteStream::Interest> awaited;
    for (const Relay &relay : m_relays) {
        listensToTheServer |= relay.listensToTheServer();
        if (m_socket.queuedBytes() < maxQueuedBytes)
            awaited.push_back(relay.interest());
    }
    awaited.push_back(m_socket.interest(listensToTheServer));
    return awaited;
}

std::unique_lock<std::mutex> Session::takeTurn()
{
    const std::scoped_lock next(m_nextInTurn);
    return std::unique_lock(m_mutex);
}

void Session::pumpWhileIdle(const std::stop_token &stop)
{
    while (!stop.stop_requested()) {
        std::unique_lock lock = takeTurn();
        if (!isAlive()) {
            m_relays.clear();
            return;
        }
        // A call serves the relays itself, and bytes that are taken off the socket here would not wake it.
        const bool isIdle = m_calls == 0;
        m_socket.flush();
        if (isIdle && stepRelays())
            continue;
        const std::vector<ByteStream::Interest> awaited =
            isIdle ? interests(false) : std::vector<ByteStream::Interest>();
        lock.unlock();
        ByteStream::waitForAny(awaited);
    }
}

} // namespace slipway::ssh
