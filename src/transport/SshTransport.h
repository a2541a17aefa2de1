#pragma once

#include "core/Prompter.h"
#include "transport/LoginShell.h"
#include "transport/Transport.h"
#include "transport/ssh/Config.h"
#include "transport/ssh/Password.h"

#include <memory>
#include <stop_token>

namespace slipway {

namespace ssh {
class Client;
}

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
    ~SshTransport() override;
    Q_DISABLE_COPY_MOVE(SshTransport)

    [[nodiscard]] QString description() const override;
    Result<CommandOutput> feed(const QByteArray &script, const Streams &streams, Seconds timeout) override;
    Result<RemoteTerminalPtr> openTerminal(const QByteArray &script, X11 x11) override;
    Result<> forward(Descriptor socket, const QString &host, int port) override;

private:
    Result<> logIn();
    Result<> connect();
    LoginShell::Exec exec(Seconds timeout);

    SshTarget m_target;
    Prompter &m_prompter;
    std::stop_token m_stop;
    Seconds m_patience;
    ssh::Password m_password;
    ssh::Config m_config;
    std::unique_ptr<ssh::Client> m_client;
    LoginShell m_shell;
    bool m_isLoggedIn = false;
};

} // namespace slipway
