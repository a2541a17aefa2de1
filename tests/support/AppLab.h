#pragma once

#include "core/Files.h"
#include "tests/support/Lab.h"
#include "tests/support/Suite.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QProcess>

namespace slipway::test {

/// The partition whose node has a network of its own.
inline constexpr auto partitionApart = "pt";
/// A Debian 13 with JupyterLab in /opt/jupyter, which this machine itself lacks.
inline constexpr auto labImage = "/var/tmp/root-trixie";

inline QString softwareFolder()
{
    return qEnvironmentVariable("SLIPWAY_SOFTWARE");
}

inline QString activeJobs()
{
    return outputOf("squeue", {"-h", "-u", "labtcsh", "-o", "%j"});
}

inline void cancelApps()
{
    if (!hasLab())
        return;
    outputOf("scancel", {"-u", "labtcsh"});
    QTRY_VERIFY_WITH_TIMEOUT(activeJobs().isEmpty(), labTimeoutMs);
}

/// A program of that name, first on the PATH of the lab's tcsh account while this lasts.
[[nodiscard]] inline auto standIn(const QString &name, const QByteArray &commands)
{
    const QString path = labFile("bin/" + name);
    std::ignore = writeFile(path, "#!/bin/sh\n" + commands + '\n');
    outputOf("chmod", {"755", path});
    return qScopeGuard([path] { QFile::remove(path); });
}

[[nodiscard]] inline auto realProgram(const QString &name)
{
    return standIn(name, "PATH=" + softwareFolder().toUtf8() + "/bin:$PATH exec " + name.toUtf8() + " \"$@\"");
}

/// Gives what the commands print. The event loop runs meanwhile, since a tunnel may need it.
inline QString runBeside(const QStringList &command, const QByteArray &input = {})
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(command.first(), command.mid(1));
    process.write(input);
    process.closeWriteChannel();
    std::ignore = QTest::qWaitFor([&process] { return process.state() == QProcess::NotRunning; }, labTimeoutMs);
    return QString::fromUtf8(process.readAll()).trimmed();
}

inline QStringList asStranger(const QString &commands)
{
    return {"runuser", "-u", "labbash", "--", "bash", "-c", commands};
}

/// Tries, as another user of the node, each port that a process of the app's owner listens on, and each socket of
/// Slipway's. Gives the statuses, each once, or "other" for an answer that is not HTTP.
inline QString whatAStrangerGets(const QString &path, bool onTheNodeApart = false, int leftOut = 0)
{
    const QString ports =
        "awk -v owner=$(id -u labtcsh) '$4 == \"0A\" && $8 == owner { print $2 }' /proc/net/tcp{,6} | cut -d: -f2";
    const QString ask =
        "ask() { curl -s -m 5 --noproxy '*' -o /dev/null -w '%{http_code}\\n' \"$@\"; [ $? != 1 ] || echo other; }; ";
    return runBeside((onTheNodeApart ? QStringList{"nsenter", "--net=/run/netns/speed-37"} : QStringList()) +
                     asStranger(ask + "{ for port in $(" + ports + "); do [ $((16#$port)) = " +
                                QString::number(leftOut) + " ] || ask http://127.0.0.1:$((16#$port))" + path +
                                "; done; for socket in $(grep -o '/tmp/slipway-[^/]*/socket' /proc/net/unix); do "
                                "ask --unix-socket $socket http://localhost/; done; } | grep -v 000 | sort -u"));
}

/// The status and the body.
inline QString fetch(QNetworkAccessManager &browser, const QUrl &url)
{
    browser.setProxy(QNetworkProxy::NoProxy);
    const std::unique_ptr<QNetworkReply> reply(browser.get(QNetworkRequest(url)));
    std::ignore = QTest::qWaitFor([&reply] { return reply->isFinished(); }, 20'000);
    return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toString() + ' ' +
           QString::fromUtf8(reply->readAll());
}

} // namespace slipway::test

#define REQUIRE_SOFTWARE() \
    if (slipway::test::softwareFolder().isEmpty()) \
    QSKIP("needs SLIPWAY_SOFTWARE")
