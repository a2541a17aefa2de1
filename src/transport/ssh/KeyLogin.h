#pragma once

#include "transport/ssh/AgentKey.h"
#include "transport/ssh/Certificate.h"
#include "transport/ssh/Client.h"
#include "transport/ssh/Session.h"

#include <QHash>
#include <QSet>

namespace slipway::ssh {

/// Offers the user's keys in the order that ssh does, since a server hangs up after a few wrong ones. It keeps in
/// memory the passphrases that worked, so that a reconnection asks nothing.
class KeyLogin
{
public:
    /// Takes libssh2's code, and gives whether the server accepted the key.
    using Judge = std::function<bool(int code)>;

    explicit KeyLogin(const ClientSetup &setup);

    void beginLogin();
    /// Stops at the first that is accepted. No key is offered twice in one login.
    bool offer(Session &session, const Judge &wasAccepted);

    /// Why a key could not be used, if one could not.
    [[nodiscard]] QString problem() const
    {
        return m_problem.isEmpty() ? expiryAmong(m_config.certificateFiles) : m_problem;
    }
    /// Why a key was left for the system's ssh, if one was.
    [[nodiscard]] const QString &untriedWay() const { return m_untriedWay; }

private:
    bool isBeyondUs(const QByteArray &key);
    bool offerAgent(Session &session, const Judge &wasAccepted);
    /// It shows the server `blob`, which is the key's own or a certificate for it.
    int signWith(Session &session, const AgentKey &key, const QByteArray &blob);
    bool offerFile(Session &session, const QString &path, const Judge &wasAccepted);
    /// libssh2's code, or none if the key does not open.
    std::optional<int> signWith(Session &session, const QString &path, bool isLocked, const QString &certificateFile);
    [[nodiscard]] QList<Certificate> certificatesFor(const QByteArray &publicKey) const;

    const Config &m_config;
    QByteArray m_user;
    Prompter &m_prompter;
    std::stop_token m_stop;
    QHash<QString, QString> m_passphrases;
    QSet<QByteArray> m_offeredKeys;
    QSet<QString> m_offeredFiles;
    QString m_problem;
    QString m_untriedWay;
};

bool isRsaKeyFile(const QString &path);

} // namespace slipway::ssh
