#pragma once

#include "core/SshTarget.h"

#include <QStringList>

namespace slipway::ssh {

struct HostKey
{
    QByteArray blob; ///< In SSH's wire format.

    /// Such as "ssh-ed25519".
    [[nodiscard]] QByteArray type() const;
    /// "SHA256:...", as ssh-keygen and sites' web pages show it.
    [[nodiscard]] QString fingerprint() const;
};

/// What the user's and the system's known_hosts files say of one host. They are read by ssh-keygen, because
/// libssh2's own reader accepts revoked keys, and are only ever appended to.
class KnownHosts
{
public:
    enum class Verdict { Trusted, Unknown, Changed, Revoked };

    static Result<KnownHosts> lookUp(const SshTarget &target);

    [[nodiscard]] Verdict judge(const HostKey &key) const;
    [[nodiscard]] bool trustsAnAuthority() const { return m_trustsAnAuthority; }
    [[nodiscard]] bool trustsOnlyRsa() const;
    /// Host key algorithms for the handshake, with those first whose keys are already trusted.
    [[nodiscard]] QByteArrayList preferredAlgorithms() const;
    [[nodiscard]] Result<> remember(const HostKey &key) const;
    /// The command that removes the host's trusted keys.
    [[nodiscard]] QString forgetCommand() const;

private:
    Result<> readEntries(const QString &file);

    QString m_name;
    QString m_userFile;
    QList<QByteArray> m_trusted;
    QList<QByteArray> m_revoked;
    bool m_trustsAnAuthority = false;
};

} // namespace slipway::ssh
