#pragma once

#include "core/Prompter.h"
#include "transport/Transport.h"
#include "transport/ssh/Config.h"
#include "transport/ssh/Display.h"
#include "transport/ssh/Password.h"

namespace slipway::ssh {

/// What all the clients of one transport share. It must outlive them.
struct ClientSetup
{
    Prompter &prompter;
    std::stop_token stop;
    Seconds patience;
    Password password;
    Config config;
};

/// One way of speaking SSH. Commands go to the account's own shell as they are. Calls block, and all but
/// logIn() may be made by several threads at once.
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

    /// The error is Unreachable if the command was not started, and OutcomeUnknown if it may have been. There is no
    /// output if the server allows no further session at the moment. A timeout or a stop ends only this command.
    virtual Result<std::optional<CommandOutput>> exec(const QByteArray &command, const Streams &streams,
                                                      Seconds timeout, const std::stop_token &stop) = 0;
    /// If the server will not forward the display, the command runs without one.
    virtual Result<RemoteTerminalPtr> openTerminal(const QByteArray &command,
                                                   const std::optional<Display> &display) = 0;
    virtual Result<> forward(ByteStream socket, const QString &host, int port) = 0;
};

} // namespace slipway::ssh
