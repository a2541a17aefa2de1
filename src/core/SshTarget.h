#pragma once

#include "core/Result.h"

namespace slipway {

/// Where and as whom to log in. Holds no secret, so it may be stored and shown.
struct SshTarget
{
    static constexpr int defaultPort = 22;

    QString host;
    int port = defaultPort;
    QString user;
    bool usesPassword = false; ///< No key is offered, since a server may hang up after a few wrong ones.
    QString identityFile;      ///< Empty for the agent and the usual keys in ~/.ssh.
    QString knownHostsFile;    ///< Empty for ~/.ssh/known_hosts.

    /// "user@host", with the port if it is not the default.
    [[nodiscard]] QString address() const;
    bool operator==(const SshTarget &) const = default;
};

/// Reads "[USER@]HOST[:PORT]". The user defaults to this machine's.
Result<SshTarget> parseSshTarget(const QString &text);

/// The login name on this machine.
QString localUserName();

} // namespace slipway
