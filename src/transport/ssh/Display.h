#pragma once

#include "core/Descriptor.h"
#include "core/Result.h"

namespace slipway::ssh {

/// This machine's X display, for programs on the cluster. They are given a made-up cookie, which is swapped for the
/// real one here, so the real one never leaves this machine.
class Display
{
public:
    static constexpr auto protocol = "MIT-MAGIC-COOKIE-1";

    /// That of $DISPLAY, if it answers.
    static Result<Display> find();

    [[nodiscard]] int screen() const { return m_screen; }
    /// In hexadecimal.
    [[nodiscard]] const QByteArray &madeUpCookie() const { return m_madeUpCookie; }
    /// A socket that does not block, or none.
    [[nodiscard]] Descriptor connect() const;

    enum class Greeting { Incomplete, Admitted, Refused };
    /// Checks the cookie in the first bytes that a program sent, and puts the real one in its place.
    Greeting admit(QByteArray &bytes) const;

private:
    QString m_host;
    int m_number = 0;
    int m_screen = 0;
    QByteArray m_realCookie;
    QByteArray m_madeUpCookie;
};

} // namespace slipway::ssh
