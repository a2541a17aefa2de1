#pragma once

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
    [[nodiscard]] const QString &problem() const { return m_problem; }
    /// Why a key was left for the system's ssh, if one was.
    [[nodiscard]] const QString &untriedWay() const { return m_untriedWay; }

private:
    bool isBeyondUs(const QByteArray &key);
    bool offerAgent(Session &session, const Judge &wasAccepted);
    bool offerFile(Session &session, const QString &path, const Judge &wasAccepted);

    const Config &m_config;
    QByteArray m_user;
    Prompter &m_prompter;
    QHash<QString, QString> m_passphrases;
    QSet<QByteArray> m_offeredKeys;
    QSet<QString> m_offeredFiles;
    QString m_problem;
    QString m_untriedWay;
};

} // namespace slipway::ssh
