#include "core/SshTarget.h"

#include "core/Tr.h"

#include <QDir>
#include <QRegularExpression>

namespace slipway {

QString SshTarget::address() const
{
    const QString bracketed = host.contains(':') ? '[' + host + ']' : host;
    return (user.isEmpty() ? QString() : user + '@') + bracketed +
           (port == defaultPort ? "" : ':' + QString::number(port));
}

Result<SshTarget> parseSshTarget(const QString &text)
{
    constexpr int largestPort = 65535;
    static const QRegularExpression syntax(R"(\A(?:(\S+)@)?(?:(\w[\w.-]*)|\[([\da-fA-F:]+)\])(?::(\d{1,5}))?\z)");
    const QRegularExpressionMatch match = syntax.match(text.trimmed());
    const int port = match.hasCaptured(4) ? match.captured(4).toInt() : SshTarget::defaultPort;
    if (!match.hasMatch() || port < 1 || port > largestPort)
        return fail(ErrorKind::BadInput,
                    Tr::tr("\"%1\" is not an address such as user@login.example.edu:22.").arg(text));
    return SshTarget{.host = match.captured(2) + match.captured(3), .port = port, .user = match.captured(1)};
}

Result<QList<SshTarget>> parseJumpHosts(const QString &text)
{
    QList<SshTarget> hosts;
    for (const QString &part : text.split(',', Qt::SkipEmptyParts)) {
        const Result<SshTarget> host = parseSshTarget(part.trimmed().remove("ssh://"));
        if (!host)
            return fail(host.error());
        hosts.append(*host);
    }
    return hosts;
}

QString localUserName()
{
    return qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", QDir::home().dirName()));
}

} // namespace slipway
