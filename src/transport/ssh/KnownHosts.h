#pragma once

#include "core/Prompter.h"
#include "transport/ssh/Config.h"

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

/// What the user's and the system's known_hosts files say of one host. They are read here, because
/// libssh2's own reader accepts revoked keys, and are only ever appended to.
class KnownHosts
{
public:
    static Result<KnownHosts> lookUp(const Config &config);

    /// The user is asked only about a host that has no key yet, and a key that they accept is saved.
    [[nodiscard]] Result<> verify(const HostKey &key, Prompter &prompter) const;
    [[nodiscard]] bool trustsAnAuthority() const { return m_trustsAnAuthority; }
    [[nodiscard]] bool trustsOnlyRsa() const;
    /// Host key algorithms for the handshake, with those first whose keys are already trusted.
    [[nodiscard]] QByteArrayList preferredAlgorithms() const;

private:
    Result<> readEntries(const QString &file);
    [[nodiscard]] Result<> remember(const HostKey &key) const;

    QString m_host;
    QString m_name; ///< As the files have it, with a port that is not the usual one.
    QString m_userFile;
    QList<QByteArray> m_trusted;
    QList<QByteArray> m_revoked;
    bool m_trustsAnAuthority = false;
    bool m_asksAboutNewHosts = true;
};

} // namespace slipway::ssh
