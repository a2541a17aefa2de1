#pragma once

#include "core/CommandOutput.h"
#include "core/Result.h"
#include "core/Time.h"
#include "platform/ByteStream.h"
#include "platform/Streams.h"

#include <stop_token>

namespace slipway {

/// Runs POSIX shell scripts on a cluster's login node, in the environment that the user has in a terminal there.
/// Calls block. Several threads may make them at once.
class Transport
{
public:
    enum class X11 {
        No,
        Untrusted, ///< Programs can show windows, and cannot see other windows or the keyboard.
        Trusted,
    };

    struct Call
    {
        QByteArray script;
        Seconds timeout{60};
        Streams streams;
        QByteArray shownAs;   ///< What the log has in place of a script that may hold secrets.
        bool isQuery = false; ///< It changes nothing, so it may be cut off or sent again.
        bool isFixed = false; ///< A query that holds none of the user's text, so a login shell may be handed it.
        std::stop_token stop; ///< Of a query.
    };

    virtual ~Transport() = default;

    /// How it is connected, for the user.
    [[nodiscard]] virtual QString description() const { return {}; }

    /// Connects first if need be. A script that ran gives its output, whatever its status.
    /// The error is OutcomeUnknown if any of the script may have run; after any other error none of it did.
    Result<CommandOutput> run(const Call &call);
    Result<CommandOutput> run(const QByteArray &script, Seconds timeout, const Streams &streams = {})
    {
        return run({script, timeout, streams});
    }
    /// For a script that changes nothing, and so has no unknown outcome. The thread's CancellationScope ends it, also
    /// on the login node.
    Result<CommandOutput> query(Call call);
    /// As run(), but without the log.
    virtual Result<CommandOutput> execute(const Call &call) = 0;

    /// These two return at once, and what they begin goes on beside later calls.
    virtual Result<RemoteTerminalPtr> openTerminal(const QByteArray &script, X11 x11);
    /// Joins the socket to a port that the login node can reach.
    virtual Result<> forward(ByteStream socket, const QString &host, int port);

protected:
    /// A terminal's input is the user's, so its script waits in a private file, which it removes as it starts. Gives a
    /// path that any shell takes as it is.
    Result<QByteArray> leaveScript(const QByteArray &script);
};

} // namespace slipway
