#pragma once

#include "transport/LoginShell.h"
#include "transport/Transport.h"

#include <mutex>
#include <stop_token>

namespace slipway {

/// For Slipway running on the login node itself.
class LocalTransport final : public Transport
{
public:
    enum class Environment {
        Inherited, ///< That of the terminal which started Slipway, with its modules and its virtual environment.
        Login,     ///< That of a fresh login, for when Slipway was not started from one.
    };

    LocalTransport(Environment environment, std::stop_token stop);

    [[nodiscard]] QString description() const override;
    Result<CommandOutput> execute(const Call &call) override;
    Result<RemoteTerminalPtr> openTerminal(const QByteArray &script, X11 x11) override;
    Result<> forward(ByteStream socket, const QString &host, int port) override;

private:
    std::mutex m_capturing;
    std::optional<LoginShell> m_shell;
    std::stop_token m_stop;
};

} // namespace slipway
