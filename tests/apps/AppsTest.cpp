#include "apps/Diagnosis.h"
#include "apps/Launcher.h"
#include "core/Files.h"
#include "tests/support/Suite.h"
#include "transport/LocalTransport.h"

#include <QDir>
#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>

#include <sys/socket.h>

using namespace slipway;
using namespace slipway::test;

namespace {

bool comesFrom(const ByteStream &stream, const QByteArray &expected)
{
    QByteArray heard;
    return QTest::qWaitFor([&] {
        std::array<char, 256> buffer{};
        return heard.append(buffer.data(), std::max<qsizetype>(stream.read(buffer.data(), buffer.size()), 0))
            .contains(expected);
    });
}

} // namespace

class AppsTest : public QObject
{
    Q_OBJECT

private slots:
    void namesTheLinkThatIsMissing()
    {
        QProcess guard;
        guard.start("env", {"-i", "PATH=/nowhere", "/bin/sh", "-c", displayGuard()});
        QVERIFY(guard.waitForFinished());
        VERIFY_CONTAINS(diagnoseApp(guard.readAll())->message, "has no xauth");
        VERIFY_CONTAINS(diagnoseApp("srun: error: Unable to allocate resources: X11 forwarding not available")->message,
                        "Slurm is set up without X11");
        VERIFY_CONTAINS(diagnoseApp("bash: line 9: matlab: command not found")->message, "no command matlab.");
        QVERIFY(!diagnoseApp("INFO:    fuse2fs not found, will not be able to mount EXT3 filesystems"));
    }

    void takesTheUsersOwnLaunchersAndNamesABadOne()
    {
        const QString folder = QDir::home().filePath(".config/slipway/launchers");
        QDir().mkpath(folder);
        VERIFY_OK(writeFile(folder + "/own-app.toml",
                            "version = 1\r\ntitle = 'Own'\r\nkind = 'X11'\r\ncommands = 'xclock'\r\n"));
        VERIFY_OK(writeFile(folder + "/bad.toml", "version = 1\ntitle = 'Bad'\nkind = 'window'\ncommands = 'x'\n"));
        const LauncherBook book = loadLaunchers();
        QCOMPARE(launcherOfJob(book, "slipway-own-app-0a1b2c")->kind, Launcher::Kind::X11);
        QVERIFY(!launcherOfJob(book, "own-app"));
        VERIFY_CONTAINS(book.faults.first().message, "bad.toml:3: \"kind\" must be one of");
    }

    void opensTerminalsAndTunnelsOnThisMachine()
    {
        LocalTransport transport(LocalTransport::Environment::Inherited, {});
        const RemoteTerminalPtr terminal = transport.openTerminal("read x; stty size", Transport::X11::No).value();
        terminal->resize({100, 30});
        QCOMPARE(terminal->stream.write("\n", 1), 1);
        QVERIFY(comesFrom(terminal->stream, "30 100"));

        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        std::array<int, 2> ends{};
        QCOMPARE(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, ends.data()), 0);
        const ByteStream own(ends[0]);
        VERIFY_OK(transport.forward(ByteStream(ends[1]), "127.0.0.1", server.serverPort()));
        QCOMPARE(own.write("ping", 4), 4);
        QTRY_VERIFY(server.hasPendingConnections());
        QTcpSocket *far = server.nextPendingConnection();
        QTRY_COMPARE(far->peek(4), "ping");
        far->write("pong");
        QVERIFY(comesFrom(own, "pong"));
    }
};

SLIPWAY_SUITE(AppsTest)
#include "AppsTest.moc"
