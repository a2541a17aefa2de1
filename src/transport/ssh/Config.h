#pragma once

#include "core/SshTarget.h"

#include <QStringList>

#include <stop_token>

namespace slipway::ssh {

/// What `ssh HOST` would do, by ~/.ssh/config and the system's. ssh itself reads them, so nothing is missed.
struct Config
{
    SshTarget target;               ///< With the real host name, port, user and known_hosts.
    QStringList identityFiles;      ///< Those that exist.
    bool usesOtherAgentKeys = true; ///< Also those that are not among the files.
    bool usesKerberos = false;
    bool isProxied = false;
    QString beyondTheLibrary;   ///< What it asks for that only the system's ssh can do, if anything.
    QStringList arguments;      ///< For ssh, ending with the host.
    QStringList sessionOptions; ///< What of the configuration each command that shares a login needs too.
    QString controlPath;        ///< Where the user's own ControlMaster would be.
    QStringList certificateFiles;

    /// Whether the user has logged in already, with a ControlMaster.
    [[nodiscard]] bool hasOpenMaster() const;

    static Result<Config> resolve(const SshTarget &typed, const std::stop_token &stop);
};

} // namespace slipway::ssh
