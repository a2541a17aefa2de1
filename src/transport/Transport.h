#pragma once

#include "core/CommandOutput.h"
#include "core/Descriptor.h"
#include "core/Result.h"
#include "core/Time.h"
#include "transport/Streams.h"

namespace slipway {

/// Runs POSIX shell scripts on a cluster's login node, in the environment that the user has in a terminal there.
/// Calls block, and belong to one thread.
class Transport
{
public:
    enum class X11 {
        No,
        Untrusted, ///< Programs can show windows, and cannot see other windows or the keyboard.
        Trusted,
    };

    virtual ~Transport() = default;

    /// How it is connected, for the user.
    [[nodiscard]] virtual QString description() const { return {}; }

    /// Connects first if need be. A script that ran gives its output, whatever its status.
    /// The error is OutcomeUnknown if any of the script may have run; after any other error none of it did.
    Result<CommandOutput> run(const QByteArray &script, Seconds timeout) { return feed(script, {}, timeout); }
    /// The same, with the script's input and output as they come.
    virtual Result<CommandOutput> feed(const QByteArray &script, const Streams &streams, Seconds timeout) = 0;

    /// These two return at once, and what they begin goes on beside later calls.
    virtual Result<RemoteTerminalPtr> openTerminal(const QByteArray &script, X11 x11);
    /// Joins the socket to a port that the login node can reach.
    virtual Result<> forward(Descriptor socket, const QString &host, int port);

protected:
    /// A terminal's input is the user's, so its script waits in a private file, which it removes as it starts. Gives a
    /// path that any shell takes as it is.
    Result<QByteArray> leaveScript(const QByteArray &script);
};

} // namespace slipway
