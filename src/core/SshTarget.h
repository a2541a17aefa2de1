#pragma once

#include "core/Result.h"

#include <QList>

namespace slipway {

/// Where and as whom to log in. Holds no secret, so it may be stored and shown.
struct SshTarget
{
    static constexpr int defaultPort = 22;

    QString host; ///< May be an alias in ~/.ssh/config, which also decides what is left at its default here.
    int port = defaultPort;
    QString user;
    bool usesPassword = false; ///< No key is offered, since a server may hang up after a few wrong ones.
    QString identityFile;      ///< Empty for the agent and the usual keys in ~/.ssh.
    QString knownHostsFile;    ///< Empty for ~/.ssh/known_hosts.
    QString jumpHosts;         ///< As ssh -J takes them. Empty for what ~/.ssh/config says.

    /// "user@host:port", without what is left at its default.
    [[nodiscard]] QString address() const;
    bool operator==(const SshTarget &) const = default;
};

/// Reads "[USER@]HOST[:PORT]".
Result<SshTarget> parseSshTarget(const QString &text);

/// Reads a list of those, with commas between. The first is the nearest.
Result<QList<SshTarget>> parseJumpHosts(const QString &text);

/// The login name on this machine.
QString localUserName();

} // namespace slipway
