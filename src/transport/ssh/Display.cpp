#include "transport/ssh/Display.h"

#include "core/Tr.h"
#include "platform/Network.h"
#include "platform/Process.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QtEndian>

namespace slipway::ssh {
namespace {

constexpr qsizetype headerBytes = 12;
constexpr qsizetype nameSizeAt = 6;
constexpr qsizetype cookieSizeAt = 8;

qsizetype padded(qsizetype size)
{
    return (size + 3) / 4 * 4;
}

QByteArray listCookie(const QStringList &xauthArguments)
{
    static const QRegularExpression cookie(R"(MIT-MAGIC-COOKIE-1 +([0-9a-f]{32})\b)");
    const CommandOutput listed = runTool(QStringList{"xauth"} + xauthArguments);
    return QByteArray::fromHex(cookie.match(QString::fromLatin1(listed.out)).captured(1).toLatin1());
}

/// It never expires. A server that no longer knew it would let the connection in as its own user's, and trust it.
QByteArray makeUntrustedCookie(const QString &display)
{
    const QTemporaryDir folder;
    const QString file = folder.filePath("authority");
    if (!folder.isValid() ||
        runTool({"xauth", "-f", file, "generate", display, ".", "untrusted", "timeout", "0"}).status < 0)
        return {};
    return listCookie({"-f", file, "list"});
}

} // namespace

Result<Display> Display::find(Transport::X11 access)
{
    static const QRegularExpression syntax(R"(\A(.*):(\d{1,4})(?:\.(\d{1,3}))?\z)");
    const QString name = displayName();
    const QRegularExpressionMatch match = syntax.match(name);
    Display display;
    display.m_host = match.captured(1) == "unix" ? QString() : match.captured(1);
    display.m_number = match.captured(2).toInt();
    display.m_screen = match.captured(3).toInt();
    if (!match.hasMatch() || !display.connect())
        return fail(ErrorKind::Refused,
                    name.isEmpty() ? Tr::tr("This computer has no X display.")
                                   : Tr::tr("This computer's X display, %1, does not answer.").arg(name),
                    displayAdvice());

    // Without an entry the server is greeted with no cookie, which it may accept from its own user.
    const QString entry = display.m_host == "localhost" ? "unix:" + match.captured(2) : name;
    display.m_access = access;
    display.m_realCookie = access == Transport::X11::Trusted ? listCookie({"list", entry}) : makeUntrustedCookie(name);
    if (access != Transport::X11::Trusted && display.m_realCookie.isEmpty())
        return fail(ErrorKind::NeedsConsent, Tr::tr("This computer's display cannot restrict what a program sees."),
                    Tr::tr("That needs the program xauth, and an X server with the SECURITY extension."));
    std::array<quint32, 4> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    display.m_madeUpCookie = QByteArray(reinterpret_cast<const char *>(random.data()), sizeof random).toHex();
    return display;
}

ByteStream Display::connect() const
{
    constexpr int firstPort = 6000;
    // XQuartz names its display by the path of its socket.
    if (m_host.isEmpty() || m_host.startsWith('/'))
        return connectToDisplay(m_number);
    return connectTo(m_host, firstPort + m_number, QDeadlineTimer(Seconds(2)), {}).value_or(ByteStream());
}

Display::Greeting Display::admit(QByteArray &bytes) const
{
    if (bytes.size() < headerBytes)
        return Greeting::Incomplete;
    const bool isBigEndian = bytes.startsWith('B');
    const auto sizeAt = [&](qsizetype at) {
        return isBigEndian ? qFromBigEndian<quint16>(bytes.constData() + at)
                           : qFromLittleEndian<quint16>(bytes.constData() + at);
    };
    const qsizetype cookieAt = headerBytes + padded(sizeAt(nameSizeAt));
    const qsizetype end = cookieAt + padded(sizeAt(cookieSizeAt));
    if (bytes.size() < end)
        return Greeting::Incomplete;
    if (bytes.mid(headerBytes, sizeAt(nameSizeAt)) != protocol ||
        bytes.mid(cookieAt, sizeAt(cookieSizeAt)).toHex() != m_madeUpCookie)
        return Greeting::Refused;
    if (m_realCookie.isEmpty())
        bytes.replace(nameSizeAt, end - nameSizeAt, QByteArray(headerBytes - nameSizeAt, '\0'));
    else
        bytes.replace(cookieAt, m_realCookie.size(), m_realCookie);
    return Greeting::Admitted;
}

} // namespace slipway::ssh
