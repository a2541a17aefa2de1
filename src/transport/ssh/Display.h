#pragma once

#include "core/Result.h"
#include "platform/ByteStream.h"

namespace slipway::ssh {

/// This machine's X display, for programs on the cluster. They are given a made-up cookie, which is swapped for the
/// real one here, so the real one never leaves this machine.
class Display
{
public:
    static constexpr auto protocol = "MIT-MAGIC-COOKIE-1";

    enum class Access {
        Untrusted, ///< The X server keeps such programs from other windows and from the keyboard.
        Trusted,
    };

    /// That of $DISPLAY, if it answers. The error is NeedsConsent if it has no untrusted access to give.
    static Result<Display> find(Access access);

    [[nodiscard]] Access access() const { return m_access; }
    /// In hexadecimal. It may be empty for trusted access.
    [[nodiscard]] QByteArray realCookie() const { return m_realCookie.toHex(); }
    [[nodiscard]] int screen() const { return m_screen; }
    /// In hexadecimal.
    [[nodiscard]] const QByteArray &madeUpCookie() const { return m_madeUpCookie; }
    /// A socket that does not block, or none.
    [[nodiscard]] ByteStream connect() const;

    enum class Greeting { Incomplete, Admitted, Refused };
    /// Checks the cookie in the first bytes that a program sent, and puts the real one in its place.
    Greeting admit(QByteArray &bytes) const;

private:
    Access m_access = Access::Untrusted;
    QString m_host;
    int m_number = 0;
    int m_screen = 0;
    QByteArray m_realCookie;
    QByteArray m_madeUpCookie;
};

} // namespace slipway::ssh
