#pragma once

#include "core/Prompter.h"
#include "core/SshTarget.h"
#include "transport/Transport.h"

#include <memory>
#include <stop_token>

namespace slipway {

struct SshOptions
{
    QString password;     ///< One that the user has already typed. It stays in memory.
    Seconds patience{20}; ///< How long a silent server is waited for.
};

/// Reaches the login node through libssh2. It logs in at the first script, and again after the link was lost.
class SshTransport final : public Transport
{
public:
    SshTransport(const SshTarget &target, Prompter &prompter, std::stop_token stop, const SshOptions &options = {});
    ~SshTransport() override;

    Result<CommandOutput> feed(const QByteArray &script, const Streams &streams, Seconds timeout) override;

private:
    class Connection;
    std::unique_ptr<Connection> m_connection;
};

} // namespace slipway
