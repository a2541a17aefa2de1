#pragma once

#include "core/SshTarget.h"

#include <QStringList>

#include <stop_token>

namespace slipway::ssh {

/// What `ssh HOST` would do, by ~/.ssh/config and the system's. ssh itself reads them, so nothing is missed.
struct Config
{
    SshTarget target;          ///< With the real host name, port, user and known_hosts.
    QStringList identityFiles; ///< Those that exist.
    bool usesAgent = true;
    bool usesKerberos = false;
    bool isProxied = false;
    QString beyondTheLibrary; ///< What it asks for that only the system's ssh can do, if anything.
    QStringList arguments;    ///< For ssh, ending with the host.

    static Result<Config> resolve(const SshTarget &typed, const std::stop_token &stop);
};

} // namespace slipway::ssh
