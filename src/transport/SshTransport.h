#pragma once

#include "transport/LoginShell.h"
#include "transport/Transport.h"
#include "transport/ssh/Client.h"
#include "transport/ssh/SessionSlots.h"

#include <atomic>
#include <memory>
#include <shared_mutex>
#include <stop_token>

namespace slipway {

struct SshOptions
{
    QString password;     ///< One that the user has already typed. It stays in memory until it is refused.
    Seconds patience{20}; ///< How long a silent server is waited for, except during a login.
};

/// Reaches the login node through libssh2 or, where that cannot do the job, the system's ssh. It logs in at the first
/// script, and again after the link was lost. One login carries everything.
class SshTransport final : public Transport
{
public:
    SshTransport(SshTarget target, Prompter &prompter, std::stop_token stop, SshOptions options = {});

    [[nodiscard]] QString description() const override;
    Result<CommandOutput> execute(const Call &call) override;
    Result<RemoteTerminalPtr> openTerminal(const QByteArray &script, X11 x11) override;
    Result<> forward(ByteStream socket, const QString &host, int port) override;

private:
    /// Logs in unless that has been done, or tried by another thread, since `seenLogins`. Gives the output of a fixed
    /// query if it could run as part of that.
    Result<std::optional<CommandOutput>> connect(int seenLogins, const Call &call);
    Result<> logIn();
    LoginShell::Exec exec(const Call &call);

    SshTarget m_target;
    ssh::ClientSetup m_setup;
    std::unique_ptr<ssh::Client> m_client;
    LoginShell m_shell;
    ssh::SessionSlots m_slots;
    std::atomic<int> m_logins = 0; ///< Counts the failed ones too.
    Result<> m_lastLogin = fail(ErrorKind::Unreachable, {});
    mutable std::shared_mutex m_login; ///< Commands share it. A login, which changes the members above, has it alone.
};

} // namespace slipway
