#pragma once

#include "core/CommandOutput.h"
#include "core/Time.h"
#include "platform/Streams.h"
#include "transport/ssh/KnownHosts.h"
#include "transport/ssh/QueuedSocket.h"
#include "transport/ssh/Relay.h"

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
/// Once it is authenticated, several threads may use it: each holds the lock for one step, and waits without it.
/// Terminals and tunnels are served inside every call, and between calls by a thread of its own.
class Session
{
public:
    /// Answers one of the server's keyboard-interactive prompts.
    using Answerer = std::function<QByteArray(const QString &prompt, bool echo)>;

    /// A server that sends nothing for `patience`, although it is asked to, counts as gone.
    Session(ByteStream socket, Seconds patience, std::stop_token stop);
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    /// libssh2 gives up on an answer that it has been without for a minute. So while a login may wait for a push or for
    /// the user, reading blocks for this long instead. Empty ends that.
    void setLoginPatience(std::optional<Seconds> patience) { m_loginPatience = patience; }

    /// Sends no credential. LoginFailed means that the two share no algorithm.
    Result<HostKey> handshake(QByteArrayList hostKeyAlgorithms);

    /// Repeats a libssh2 call until it no longer asks to be called again, and gives its last return code.
    int call(const std::function<int(LIBSSH2_SESSION *)> &step);
    void authenticateInteractively(const QByteArray &user, Answerer answerer);
    [[nodiscard]] bool isAuthenticated() const;

    /// See Client.
    Result<std::optional<CommandOutput>> exec(const QByteArray &command, const Streams &streams, Seconds timeout,
                                              const std::stop_token &stop);

    Result<RemoteTerminalPtr> openTerminal(const QByteArray &command, const std::optional<Display> &display);
    Result<> forward(ByteStream socket, const QString &host, int port);

    [[nodiscard]] bool isAlive() const { return !m_socket.isBroken(); }
    /// Whether the server ended it on purpose, as after too many wrong keys.
    [[nodiscard]] bool wasHungUpOn() const { return m_wasHungUpOn; }
    /// Ends it at once, sending nothing more.
    void giveUp(const QString &reason);
    /// Why it has ended or, before it is shared, why the last call failed.
    [[nodiscard]] QString problem() const;

private:
    struct Command;
    static constexpr qsizetype maxQueuedBytes = 256 << 10;

    static Session &from(void **abstract) { return *static_cast<Session *>(*abstract); }
    void installCallbacks();
    qint64 receive(std::span<char> buffer);
    /// Null if the server refuses it, which leaves the connection as it is.
    LIBSSH2_CHANNEL *openChannel(const std::function<LIBSSH2_CHANNEL *(LIBSSH2_SESSION *)> &open);
    LIBSSH2_CHANNEL *openSession();
    /// As call(), for a request that the server answers.
    int request(const std::function<int(LIBSSH2_SESSION *)> &step);
    int start(LIBSSH2_CHANNEL *channel, const QByteArray &command);
    int exchange(Command &command);
    bool sendInput(Command &command);

    void addRelay(Relay relay);
    /// Whether anything moved, or came from the server.
    bool stepRelays();
    [[nodiscard]] std::vector<ByteStream::Interest> interests(bool listensToTheServer) const;
    /// In turn, since a thread that moves a file would otherwise take the lock again before any other woke.
    [[nodiscard]] std::unique_lock<std::mutex> takeTurn();
    void pumpWhileIdle(const std::stop_token &stop);

    QueuedSocket m_socket;
    Seconds m_patience;
    std::optional<Seconds> m_loginPatience;
    std::stop_token m_stop;
    LIBSSH2_SESSION *m_handle;
    Answerer m_answerer;
    bool m_wasHungUpOn = false;

    std::list<Relay> m_relays;
    bool m_hasMoved = false; ///< Set by a step that should be repeated without a wait.
    std::mutex m_mutex;      ///< Over libssh2 and the members above.
    std::mutex m_nextInTurn;
    std::atomic<int> m_calls = 0;
    std::mutex m_opening;    ///< libssh2 opens one channel at a time.
    std::mutex m_requesting; ///< libssh2 fails a request when the answer to another channel's comes first.
    mutable std::mutex m_endMutex;
    QString m_endReason;
    std::jthread m_pump;
};

} // namespace slipway::ssh
