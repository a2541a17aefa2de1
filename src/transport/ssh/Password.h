#pragma once

#include "core/Prompter.h"
#include "core/Time.h"

#include <QElapsedTimer>

namespace slipway::ssh {

/// How long a server may be silent during a login. A push or a call for a second factor waits about a minute.
inline constexpr Seconds approvalTime{150};

/// Whether a server's question is for the lasting password. Any other answer may be a one-time code.
bool asksForPassword(const QString &question);

/// An account's password, kept in memory so that a reconnection asks nothing. It is forgotten, here and in the
/// keychain, when it was at fault, and only then.
class Password
{
public:
    /// `typed` is one that the user has already given.
    Password(QString account, Prompter &prompter, QString typed = {});

    void beginLogin();
    /// The one that is kept, or else the user's answer. Empty if the user declines.
    std::optional<QString> toSend(const QString &question);
    [[nodiscard]] bool wasSent() const { return m_verdict != Verdict::NotSent; }

    /// The server went on to ask for something else. Some do so after a wrong password too.
    void noteFurtherQuestion();
    /// The server took it, and wants another method as well.
    void noteAccepted();
    void noteLoggedIn();
    /// The server turned the login down. Silence and a lost link are no verdict.
    void noteRefused();

private:
    enum class Verdict { NotSent, LastSent, Followed, Accepted };

    QString m_account;
    Prompter &m_prompter;
    QString m_text;
    std::optional<QString> m_stored; ///< The keychain's, once it has been asked.
    Verdict m_verdict = Verdict::NotSent;
    QElapsedTimer m_sinceSent;
    bool m_hasWorked = false;
    bool m_worksOnce = false;
};

} // namespace slipway::ssh
