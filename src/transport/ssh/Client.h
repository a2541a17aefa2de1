#pragma once

#include "core/CommandOutput.h"
#include "core/Prompter.h"
#include "core/Time.h"
#include "transport/Streams.h"
#include "transport/ssh/Config.h"
#include "transport/ssh/Display.h"
#include "transport/ssh/Password.h"

namespace slipway::ssh {

/// What it refers to must outlive the client.
struct ClientSetup
{
    const Config &config;
    Prompter &prompter;
    std::stop_token stop;
    Seconds patience;
    Password &password;
};

/// One way of speaking SSH. Commands go to the account's own shell as they are. Calls block.
class Client
{
public:
    virtual ~Client() = default;

    /// Also after the link was lost.
    virtual Result<> logIn() = 0;
    /// After a login that failed for a lack of this client's own. Never after a refusal of the host's key or a
    /// password.
    [[nodiscard]] virtual QString whyAnotherMustTakeOver() const { return {}; }
    [[nodiscard]] virtual bool isAlive() = 0;
    [[nodiscard]] virtual QString description() const = 0;

    /// The error is Unreachable if the command was not started, and OutcomeUnknown if it may have been.
    virtual Result<CommandOutput> exec(const QByteArray &command, const Streams &streams, Seconds timeout) = 0;
    /// If the server will not forward the display, the command runs without one.
    virtual Result<RemoteTerminalPtr> openTerminal(const QByteArray &command,
                                                   const std::optional<Display> &display) = 0;
    virtual Result<> forward(Descriptor socket, const QString &host, int port) = 0;
};

} // namespace slipway::ssh
