#pragma once

#include "core/SshTarget.h"

#include <QStringList>

#include <memory>
#include <stop_token>

namespace slipway::ssh {

/// What `ssh HOST` would do, by ~/.ssh/config and the system's. Where ssh can take over, it reads them itself, so
/// nothing is missed.
struct Config
{
    SshTarget target;                       ///< With the real host name, port, user and known_hosts.
    std::shared_ptr<const Config> jumpHost; ///< The last before the target, which may have one of its own.
    QStringList identityFiles;              ///< Those that exist.
    bool usesOtherAgentKeys = true;         ///< Also those that are not among the files.
    bool usesKerberos = false;
    bool isProxied = false;
    bool isJumpHost = false;
    /// Not on Windows, whose OpenSSH cannot share a login, nor where ssh is missing or SLIPWAY_SSH is "built-in".
    bool hasSystemClient = false;
    QString beyondTheLibrary;   ///< What it asks for that only the system's ssh can do, if anything.
    QStringList arguments;      ///< For ssh, ending with the host.
    QStringList sessionOptions; ///< What of the configuration each command that shares a login needs too.
    QString controlPath;        ///< Where the user's own ControlMaster would be.
    QStringList certificateFiles;

    QStringList otherKnownHostsFiles; ///< They are only read.
    QString hostKeyAlias;
    bool asksAboutNewHosts = true;
    QByteArrayList refusedMethods;       ///< Of logging in, as SSH names them.
    std::optional<QString> agentAddress; ///< In place of the usual agents.
    QStringList ignoredSettings;         ///< Those that libssh2 cannot follow, and that a login can do without.

    /// Whether the user has logged in already, with a ControlMaster.
    [[nodiscard]] bool hasOpenMaster() const;

    static Result<Config> resolve(const SshTarget &typed, const std::stop_token &stop);
};

} // namespace slipway::ssh
