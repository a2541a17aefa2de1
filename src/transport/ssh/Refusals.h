#pragma once

#include "core/Result.h"
#include "core/Tr.h"

#include <array>

/// Why a login failed, in the same words whichever client tried it.
namespace slipway::ssh {

inline Error hostKeyRevoked(const QString &host, const QString &fingerprint)
{
    return {ErrorKind::LoginFailed,
            Tr::tr("The host key of %1 is revoked%2. Nothing was sent.")
                .arg(host, fingerprint.isEmpty() ? QString() : " (" + fingerprint + ')'),
            Tr::tr("Tell the cluster's staff.")};
}

inline Error hostKeyChanged(const QString &host, const QString &fingerprint, const QString &forgetCommand)
{
    return {
        ErrorKind::LoginFailed,
        Tr::tr(
            "The host key of %1 has changed; it is now %2. Someone may be posing as the cluster, so nothing was sent.")
            .arg(host, fingerprint),
        Tr::tr("If the cluster's staff confirm the new key, remove the old one with: %1").arg(forgetCommand)};
}

inline Error hostKeyNotTrusted(const QString &host, const QString &fingerprint)
{
    return {ErrorKind::LoginFailed,
            Tr::tr("The host key of %1 (%2) is not trusted. Nothing was sent.").arg(host, fingerprint),
            Tr::tr("Compare it with the one that the cluster's staff publish, then connect again and accept it.")};
}

inline Error passwordRefused(const QString &account, const QString &advice = {})
{
    return {ErrorKind::LoginFailed, Tr::tr("The password or code for %1 was refused.").arg(account), advice};
}

inline Error keyRefused(const QString &account, const QString &advice = {})
{
    return {ErrorKind::LoginFailed, Tr::tr("No key was accepted for %1.").arg(account),
            advice.isEmpty()
                ? Tr::tr("Check the user name, and that your public key is in ~/.ssh/authorized_keys there.")
                : advice};
}

/// Before each try to open a session.
inline constexpr std::array sessionRetryPausesMs{0, 0, 50, 200, 500, 1000, 1000};

inline Error noFreeSession()
{
    return {ErrorKind::Unreachable, Tr::tr("The server allows no further session on this connection."),
            Tr::tr("Each open terminal takes one. Slipway goes on when one is closed.")};
}

} // namespace slipway::ssh
