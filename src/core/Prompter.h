#pragma once

#include <QString>

#include <optional>

namespace slipway {

/// Asks the user during a login. Called on the connection's thread, which it blocks until there is an answer.
class Prompter
{
public:
    enum class Echo { Hidden, Shown };

    virtual ~Prompter() = default;

    /// Whether to trust and remember the key of a host that has not been seen before.
    virtual bool trustHost(const QString &host, const QString &keyType, const QString &fingerprint) = 0;
    /// The question may come from the server and have several lines. Empty if the user declines.
    virtual std::optional<QString> ask(const QString &question, Echo echo) = 0;

    /// One that the user asked to have kept, or none.
    virtual QString rememberedPassword(const QString & /*account*/) { return {}; }
    /// It was refused.
    virtual void forgetPassword(const QString & /*account*/) {}

    /// Logins in a row that failed after the password and a second factor had both been sent. It is kept here, since a
    /// connection does not outlive a first login that fails.
    int doubtfulLogins = 0;
};

} // namespace slipway
