#pragma once

#include "core/CommandOutput.h"
#include "core/Time.h"
#include "transport/Streams.h"
#include "transport/ssh/KnownHosts.h"
#include "transport/ssh/Relay.h"
#include "transport/ssh/Socket.h"

#include <libssh2.h>

#include <functional>
#include <list>
#include <mutex>
#include <thread>

namespace slipway::ssh {

/// Before 1.11, libssh2 signs with RSA in a way that current servers refuse.
inline bool canUseRsa()
{
    return libssh2_version(0x010b00) != nullptr;
}

/// One libssh2 connection, in non-blocking mode so that every wait can be cancelled and can time out.
/// The legal order is handshake(), authentication through call(), then exec(). After isAlive() turns false it is spent.
/// Terminals and tunnels are served inside every call, and between calls by a thread of its own.
class Session
{
public:
    /// Answers one of the server's keyboard-interactive prompts.
    using Answerer = std::function<QByteArray(const QString &prompt, bool echo)>;

    /// A server that sends nothing for `patience`, although it is asked to, counts as gone.
    Session(std::unique_ptr<Socket> socket, Seconds patience, std::stop_token stop);
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    void setPatience(Seconds patience) { m_patience = patience; }

    /// Sends no credential. LoginFailed means that the two share no algorithm.
    Result<HostKey> handshake(QByteArrayList hostKeyAlgorithms);

    /// Repeats a libssh2 call until it no longer asks to be called again, and gives its last return code.
    int call(const std::function<int(LIBSSH2_SESSION *)> &step, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    int authenticateInteractively(const QByteArray &user, Answerer answerer);
    [[nodiscard]] bool isAuthenticated() const;

    /// The error is Unreachable if the command was not started, and OutcomeUnknown if it was.
    Result<CommandOutput> exec(const QByteArray &command, const Streams &streams, Seconds timeout);

    Result<RemoteTerminalPtr> openTerminal(const QByteArray &command, const std::optional<Display> &display);
    Result<> forward(Descriptor socket, const QString &host, int port);

    [[nodiscard]] bool isAlive() const { return !m_socket->isBroken(); }
    /// Whether the server ended it on purpose, as after too many wrong keys.
    [[nodiscard]] bool wasHungUpOn() const { return m_wasHungUpOn; }
    /// Ends it at once, sending nothing more.
    void giveUp(const QString &reason);
    /// Why the last call failed.
    [[nodiscard]] QString problem() const;

private:
    struct Command;
    static constexpr qsizetype mostQueuedBytes = 256 << 10;

    static Session &from(void **abstract) { return *static_cast<Session *>(*abstract); }
    void installCallbacks();
    LIBSSH2_CHANNEL *openChannel(const std::function<LIBSSH2_CHANNEL *(LIBSSH2_SESSION *)> &open,
                                 QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Null if the server allows no more at the moment, which leaves the connection as it is.
    LIBSSH2_CHANNEL *openSession(QDeadlineTimer deadline = QDeadlineTimer::Forever);
    int start(LIBSSH2_CHANNEL *channel, const QByteArray &command, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    int exchange(Command &command);
    bool sendInput(Command &command);

    void addRelay(Relay relay);
    /// Whether anything moved, or came from the server.
    bool stepRelays();
    [[nodiscard]] std::vector<pollfd> awaited(bool listensToTheServer) const;
    [[nodiscard]] std::unique_lock<std::recursive_mutex> lockAheadOfThePump() const;
    void pumpWhileIdle(const std::stop_token &stop);

    std::unique_ptr<Socket> m_socket;
    Seconds m_patience;
    std::stop_token m_stop;
    LIBSSH2_SESSION *m_handle;
    Answerer m_answerer;
    QString m_endReason;
    bool m_wasHungUpOn = false;

    std::list<Relay> m_relays;
    mutable std::recursive_mutex m_mutex; ///< Over all the rest, once the pump runs.
    mutable std::atomic<int> m_waitingCalls = 0;
    std::jthread m_pump;
};

} // namespace slipway::ssh
