#pragma once

#include "transport/Transport.h"

namespace slipway::ssh {

/// This machine's X display, for programs on the cluster. They are given a made-up cookie, which is swapped for the
/// real one here, so the real one never leaves this machine.
class Display
{
public:
    static constexpr auto protocol = "MIT-MAGIC-COOKIE-1";

    /// That of $DISPLAY, if it answers. The error is NeedsConsent if it has no untrusted access to give.
    static Result<Display> find(Transport::X11 access);

    [[nodiscard]] Transport::X11 access() const { return m_access; }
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
    Transport::X11 m_access = Transport::X11::Untrusted;
    QString m_host;
    int m_number = 0;
    int m_screen = 0;
    QByteArray m_realCookie;
    QByteArray m_madeUpCookie;
};

} // namespace slipway::ssh
