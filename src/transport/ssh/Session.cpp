#include "transport/ssh/Session.h"

#include "core/Limits.h"
#include "core/Tr.h"

#include <QScopeGuard>

#include <array>
#include <cstring>

namespace slipway::ssh {
namespace {

LIBSSH2_SESSION *createHandle(void *owner)
{
    // A static, because libssh2_init() is not thread-safe.
    [[maybe_unused]] static const int initialised = libssh2_init(0);
    return libssh2_session_init_ex(nullptr, nullptr, nullptr, owner);
}

template <typename Function>
void setCallback(LIBSSH2_SESSION *handle, int kind, Function *function)
{
#if LIBSSH2_VERSION_NUM >= 0x010b01
    libssh2_session_callback_set2(handle, kind, reinterpret_cast<libssh2_cb_generic *>(function));
#else
    libssh2_session_callback_set(handle, kind, reinterpret_cast<void *>(function));
#endif
}

} // namespace

struct Session::Command
{
    LIBSSH2_CHANNEL *channel;
    const Streams &streams;
    CommandOutput output;
    QByteArray unsent;
    bool hasMoreInput = static_cast<bool>(streams.input);
    bool isInputClosed = false;
};

Session::Session(ByteStream socket, Seconds patience, std::stop_token stop)
    : m_socket(std::move(socket))
    , m_patience(patience)
    , m_stop(std::move(stop))
    , m_handle(createHandle(this))
{
    libssh2_session_set_blocking(m_handle, 0);
    libssh2_keepalive_config(m_handle, 1, static_cast<unsigned>(std::max<qint64>(patience.count() / 4, 2)));
    installCallbacks();
}

Session::~Session()
{
    std::unique_lock lock = takeTurn();
    if (isAlive())
        libssh2_session_disconnect(m_handle, "Closed by Slipway");
    m_socket.abandon();
    lock.unlock();
    m_pump = {};
    libssh2_session_free(m_handle);
}

void Session::installCallbacks()
{
    // It comes in the midst of reading a packet, so the channel must not be used yet.
    setCallback(
        m_handle, LIBSSH2_CALLBACK_X11, +[](LIBSSH2_SESSION *, LIBSSH2_CHANNEL *channel, char *, int, void **abstract) {
            // libssh2 does not say which terminal the program came from. Its cookie does.
            QList<Display> displays;
            for (const Relay &relay : from(abstract).m_relays) {
                if (relay.terminalDisplay())
                    displays.append(*relay.terminalDisplay());
            }
            from(abstract).m_relays.emplace_back(channel, displays);
        });
    setCallback(
        m_handle, LIBSSH2_CALLBACK_SEND,
        +[](libssh2_socket_t, const void *bytes, size_t size, int, void **abstract) -> ssize_t {
            return from(abstract).m_socket.send({static_cast<const char *>(bytes), size});
        });
    setCallback(
        m_handle, LIBSSH2_CALLBACK_RECV,
        +[](libssh2_socket_t, void *buffer, size_t size, int, void **abstract) -> ssize_t {
            return from(abstract).receive({static_cast<char *>(buffer), size});
        });
    setCallback(
        m_handle, LIBSSH2_CALLBACK_DISCONNECT,
        +[](LIBSSH2_SESSION *, int, const char *message, int size, const char *, int, void **abstract) {
            from(abstract).m_wasHungUpOn = true;
            from(abstract).giveUp(Tr::tr("The server hung up: %1").arg(QString::fromUtf8(message, size)));
        });
}

qint64 Session::receive(std::span<char> buffer)
{
    qint64 count = m_socket.receive(buffer);
    if (!m_loginPatience)
        return count;
    for (const QDeadlineTimer silence(*m_loginPatience); count == -EAGAIN; count = m_socket.receive(buffer)) {
        if (m_stop.stop_requested() || silence.hasExpired())
            giveUp(silence.hasExpired() ? Tr::tr("The server stopped answering.") : Tr::tr("Cancelled."));
        m_socket.flush();
        ByteStream::waitForAny(std::array{m_socket.interest(true)});
    }
    return count;
}

Result<HostKey> Session::handshake(QByteArrayList hostKeyAlgorithms)
{
    // libssh2 1.10 would drop those that it lacks by itself, but with a memcpy() onto its own source.
    const char **names = nullptr;
    const int count = libssh2_session_supported_algs(m_handle, LIBSSH2_METHOD_HOSTKEY, &names);
    const QByteArrayList supported(names, names + std::max(count, 0));
    libssh2_free(m_handle, static_cast<void *>(names));
    hostKeyAlgorithms.removeIf([&supported](const QByteArray &name) { return !supported.contains(name); });
    libssh2_session_method_pref(m_handle, LIBSSH2_METHOD_HOSTKEY, hostKeyAlgorithms.join(',').constData());

    const int code = call([this](LIBSSH2_SESSION *handle) {
        return libssh2_session_handshake(handle, static_cast<libssh2_socket_t>(m_socket.handle()));
    });
    if (code == LIBSSH2_ERROR_KEX_FAILURE && isAlive()) {
        return fail(ErrorKind::LoginFailed,
                    Tr::tr("the server offers no encryption that libssh2 %1 supports").arg(libssh2_version(0)));
    }
    size_t size = 0;
    const char *blob = code == 0 ? libssh2_session_hostkey(m_handle, &size, nullptr) : nullptr;
    if (!blob)
        return fail(ErrorKind::Unreachable, problem());
    return HostKey{QByteArray(blob, static_cast<qsizetype>(size))};
}

int Session::call(const std::function<int(LIBSSH2_SESSION *)> &step)
{
    ++m_calls;
    const auto leave = qScopeGuard([this] { --m_calls; });
    QDeadlineTimer silence(m_patience);
    quint64 heard = m_socket.receivedBytes();
    while (isAlive()) {
        std::unique_lock lock = takeTurn();
        if (const int code = step(m_handle); code != LIBSSH2_ERROR_EAGAIN)
            return code;
        // A frozen server still acknowledges TCP, so only bytes from sshd itself show that it lives.
        if (std::exchange(heard, m_socket.receivedBytes()) != m_socket.receivedBytes())
            silence.setRemainingTime(m_patience);

        if (m_stop.stop_requested())
            giveUp(Tr::tr("Cancelled."));
        else if (silence.hasExpired())
            giveUp(Tr::tr("The server stopped answering."));
        else if (isAuthenticated())
            libssh2_keepalive_send(m_handle, nullptr);
        m_socket.flush();
        if (const bool relaysMoved = stepRelays(); !std::exchange(m_hasMoved, false) && !relaysMoved) {
            const std::vector<ByteStream::Interest> awaited = interests(true);
            lock.unlock();
            ByteStream::waitForAny(awaited);
        }
    }
    return LIBSSH2_ERROR_SOCKET_DISCONNECT;
}

void Session::authenticateInteractively(const QByteArray &user, Answerer answerer)
{
    m_answerer = std::move(answerer);
    const auto respond = [](const char *, int, const char *instruction, int instructionSize, int count,
                            const LIBSSH2_USERAUTH_KBDINT_PROMPT *prompts, LIBSSH2_USERAUTH_KBDINT_RESPONSE *responses,
                            void **abstract) {
        for (int i = 0; i < count; ++i) {
            const QByteArrayView text(prompts[i].text, static_cast<qsizetype>(prompts[i].length));
            const QString prompt = QString::fromUtf8(instruction, instructionSize) + '\n' + QString::fromUtf8(text);
            const QByteArray answer = from(abstract).m_answerer(prompt.trimmed(), prompts[i].echo != 0);
            responses[i].text = ::strdup(answer.constData()); // libssh2 frees it.
            responses[i].length = static_cast<unsigned>(qstrlen(responses[i].text));
        }
    };
    call([&](LIBSSH2_SESSION *handle) {
        return libssh2_userauth_keyboard_interactive_ex(handle, user.constData(), static_cast<unsigned>(user.size()),
                                                        respond);
    });
    m_answerer = {};
}

bool Session::isAuthenticated() const
{
    return libssh2_userauth_authenticated(m_handle) != 0;
}

LIBSSH2_CHANNEL *Session::openChannel(const std::function<LIBSSH2_CHANNEL *(LIBSSH2_SESSION *)> &open)
{
    const std::scoped_lock lock(m_opening);
    LIBSSH2_CHANNEL *channel = nullptr;
    const int code = call([&](LIBSSH2_SESSION *handle) {
        channel = open(handle);
        return channel ? 0 : libssh2_session_last_errno(handle);
    });
    if (!channel && code != LIBSSH2_ERROR_CHANNEL_FAILURE)
        giveUp(Tr::tr("The connection was lost."));
    return channel;
}

LIBSSH2_CHANNEL *Session::openSession()
{
    return openChannel([](LIBSSH2_SESSION *handle) { return libssh2_channel_open_session(handle); });
}

int Session::request(const std::function<int(LIBSSH2_SESSION *)> &step)
{
    const std::scoped_lock lock(m_requesting);
    return call(step);
}

int Session::start(LIBSSH2_CHANNEL *channel, const QByteArray &command)
{
    return request([&](LIBSSH2_SESSION *) {
        return libssh2_channel_process_startup(channel, "exec", 4, command.constData(),
                                               static_cast<unsigned>(command.size()));
    });
}

Result<std::optional<CommandOutput>> Session::exec(const QByteArray &command, const Streams &streams, Seconds timeout,
                                                   const std::stop_token &stop)
{
    const QDeadlineTimer deadline(timeout);
    LIBSSH2_CHANNEL *channel = openSession();
    if (!channel && isAlive())
        return std::nullopt;
    if (!channel || start(channel, command) != 0) {
        giveUp(Tr::tr("The connection was lost."));
        return fail(ErrorKind::Unreachable, problem());
    }

    Command running{channel, streams};
    const int code = call([&](LIBSSH2_SESSION *) {
        return deadline.hasExpired() || stop.stop_requested() ? LIBSSH2_ERROR_TIMEOUT : exchange(running);
    });
    addRelay(Relay(channel));
    if (code == 0)
        return std::move(running.output);
    if (code == LIBSSH2_ERROR_TIMEOUT)
        return fail(ErrorKind::OutcomeUnknown, Tr::tr("The command did not finish in time."));
    giveUp(Tr::tr("The connection was lost."));
    return fail(ErrorKind::OutcomeUnknown, problem());
}

/// Whether any was sent.
bool Session::sendInput(Command &command)
{
    if (command.unsent.isEmpty() && command.hasMoreInput) {
        command.unsent = command.streams.input();
        command.hasMoreInput = !command.unsent.isEmpty();
    }
    if (!command.hasMoreInput && !command.isInputClosed)
        command.isInputClosed = libssh2_channel_send_eof(command.channel) != LIBSSH2_ERROR_EAGAIN;
    if (!command.hasMoreInput || m_socket.queuedBytes() >= maxQueuedBytes)
        return false;
    const ssize_t count = libssh2_channel_write(command.channel, command.unsent.constData(), command.unsent.size());
    // A shell that has stopped reading may still have said why.
    command.hasMoreInput = count >= 0 || count == LIBSSH2_ERROR_EAGAIN;
    command.unsent.remove(0, std::max<ssize_t>(count, 0));
    return count > 0 || !command.hasMoreInput;
}

/// Moves some bytes each way. Both outputs are drained, since a full stderr would stall stdout.
int Session::exchange(Command &command)
{
    CommandOutput &output = command.output;
    std::array<char, 128 << 10> buffer;
    const quint64 heard = m_socket.receivedBytes();
    // Several packets for each look at the outputs, which costs as much as one.
    constexpr int packetsAtOnce = 8;
    for (int packet = 0; packet < packetsAtOnce && sendInput(command); ++packet)
        m_hasMoved = true;
    for (const int stream : {0, SSH_EXTENDED_DATA_STDERR}) {
        const ssize_t count = libssh2_channel_read_ex(command.channel, stream, buffer.data(), buffer.size());
        if (count < 0 && count != LIBSSH2_ERROR_EAGAIN)
            return static_cast<int>(count);
        const QByteArrayView bytes(buffer.data(), std::max<ssize_t>(count, 0));
        if (stream == 0 && command.streams.output)
            command.streams.output(bytes);
        else
            (stream == 0 ? output.out : output.err).append(bytes);
        m_hasMoved |= count > 0;
    }
    // Reading one stream can take the other's data off the socket.
    m_hasMoved |= m_socket.receivedBytes() != heard;
    if (output.out.size() + output.err.size() > maxCommandOutputBytes) {
        giveUp(Tr::tr("The command printed more than %1 MiB.").arg(maxCommandOutputBytes >> 20));
        return LIBSSH2_ERROR_BUFFER_TOO_SMALL;
    }
    return libssh2_channel_eof(command.channel) == 1 ? 0 : LIBSSH2_ERROR_EAGAIN;
}

void Session::giveUp(const QString &reason)
{
    const std::scoped_lock lock(m_endMutex);
    if (m_endReason.isEmpty())
        m_endReason = reason;
    m_socket.abandon();
}

QString Session::problem() const
{
    const std::scoped_lock lock(m_endMutex);
    if (!m_endReason.isEmpty())
        return m_endReason;
    if (!isAlive())
        return Tr::tr("The connection was lost.");
    char *message = nullptr;
    libssh2_session_last_error(m_handle, &message, nullptr, 0);
    return QString::fromUtf8(message);
}

} // namespace slipway::ssh
