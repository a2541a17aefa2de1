#include "apps/AppMemory.h"
#include "apps/Diagnosis.h"
#include "apps/HostEntry.h"
#include "apps/TerminalScripts.h"
#include "core/Files.h"
#include "tests/support/Lab.h"
#include "tests/support/Suite.h"
#include "transport/LocalTransport.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>

using namespace slipway;
using namespace slipway::test;

namespace {

bool comesFrom(const ByteStream &stream, const QByteArray &expected)
{
    QByteArray heard;
    return QTest::qWaitFor([&] {
        std::array<char, 64 << 10> buffer{};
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
        const QString folder =
            QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/slipway/launchers";
        QDir().mkpath(folder);
        VERIFY_OK(writeFile(folder + "/own-app.toml",
                            "version = 1\r\ntitle = 'Own'\r\nkind = 'X11'\r\ncommands = 'xclock'\r\n"));
        VERIFY_OK(writeFile(folder + "/bad.toml", "version = 1\ntitle = 'Bad'\nkind = 'window'\ncommands = 'x'\n"));
        const LauncherBook book = loadLaunchers();
        QCOMPARE(orderOfJob(book, "slipway-own-app")->kind(), Launcher::Kind::X11);
        QCOMPARE(orderOfJob(book, "slipway-own-app-desktop.mine")->kind(), Launcher::Kind::Desktop);
        QCOMPARE(orderOfJob(book, "slipway-own-app.mine")->title(), "mine · Own");
        QVERIFY(!orderOfJob(book, "own-app") && !orderOfJob(book, "slipway-own-application"));
        VERIFY_CONTAINS(book.faults.first().message, "bad.toml:3: \"kind\" must be one of");
    }

    void opensWhatWasRememberedAndLeavesADamagedFileAlone()
    {
        const KeptJobs kept(scratchPath("data"), "cluster");
        const AppMemory memory(kept);
        const QByteArray stored = contentOf(sourcePath("tests/fixtures/formats/apps-1.json"));
        VERIFY_OK(writeFile(kept.pathFor("apps.json"), stored));
        QCOMPARE(memory.load()->find("jupyter", "GPU")->container.variables, "KEY=secret");
        VERIFY_OK(memory.change([](Remembered &) {}));
        QCOMPARE(QJsonDocument::fromJson(contentOf(kept.pathFor("apps.json"))), QJsonDocument::fromJson(stored));
        QVERIFY(!QFile::permissions(kept.pathFor("apps.json")).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));

        VERIFY_OK(writeFile(kept.pathFor("apps.json"), stored.first(100)));
        VERIFY_CONTAINS(messageOf(memory.change([](Remembered &) {})), "is damaged");
        QCOMPARE(contentOf(kept.pathFor("apps.json")), stored.first(100));
    }

    void aHostEntryTakesNoOptionsFromTheClusterAndAddsOneLine()
    {
        const QString folder = scratchPath("a folder");
        Settings details{{"user", "ada"}, {"host_key", "ssh-ed25519 AAAA"}};
        const auto first = HostEntry::create(folder, "slipway-vscode-My Lab", "7", 1234, details);
        const auto second = HostEntry::create(folder, "slipway-vscode-My Lab", "8", 1235, details);
        QCOMPARE((*second)->host(), "slipway-vscode-my-lab-8");

        const QByteArray own = "Host other\r\n  Port 5\r\nHost *\r\n  User me\r\n  ProxyJump gateway";
        QDir::home().mkdir(".ssh");
        VERIFY_OK(writeFile(HostEntry::userConfigPath(), own));
        QVERIFY(!(*first)->isIncluded());
        VERIFY_OK((*first)->include());
        QVERIFY((*second)->isIncluded());
        QCOMPARE(contentOf(HostEntry::userConfigPath()), (*first)->includeLine().toUtf8() + '\n' + own);
        const auto settingsOf = [](const QString &host) {
            return outputOf("ssh", {"-G", "-F", HostEntry::userConfigPath(), host});
        };
        VERIFY_CONTAINS(settingsOf("slipway-vscode-my-lab"), "user ada\nhostname 127.0.0.1\nport 1234\n");
        QVERIFY(!settingsOf("slipway-vscode-my-lab").contains("proxyjump"));
        VERIFY_CONTAINS(settingsOf("other"), "user me\nhostname other\nport 5\n");

        details["user"] = "ada\rLocalCommand id";
        QCOMPARE(kindOf(HostEntry::create(folder, "third", "9", 1236, details)), ErrorKind::Refused);
    }

    void aShellOutlastsItsTerminalAndOnlyOneHasIt()
    {
        LocalTransport transport(LocalTransport::Environment::Inherited, {});
        const auto open = [&transport](const QByteArray &script) {
            return transport.openTerminal(script, Transport::X11::No).value();
        };
        const auto type = [](const RemoteTerminalPtr &terminal, QByteArrayView line) {
            QCOMPARE(terminal->stream.write(line.data(), line.size()), line.size());
        };
        const QByteArray attach = keeperScript(KeeperAction::Attach, "test");
        const QString flag = scratchPath("printed");
        RemoteTerminalPtr first = open(lastingScript("PS1='ready> ' exec sh", "test", false));
        QVERIFY(comesFrom(first->stream, "ready> "));
        // Far more than any buffer holds, and nobody reads it.
        type(first, "kept=yes; seq 300000; printf '\\033[6n'; touch " + flag.toUtf8() + '\r');
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(flag), 30'000);
        first.reset();

        const RemoteTerminalPtr second = open(attach);
        QVERIFY(comesFrom(second->stream, "300000\r\nready> "));
        second->resize({100, 30});
        QTest::qWait(200);
        type(second, "echo $kept $(stty size)\r");
        QVERIFY(comesFrom(second->stream, "yes 30 100"));
        const RemoteTerminalPtr third = open(attach);
        QVERIFY(comesFrom(second->stream, takenMarker));
        VERIFY_OK(transport.run(keeperScript(KeeperAction::Stop, "test"), Seconds(10)));
        QVERIFY(comesFrom(open(attach)->stream, goneMarker));
        QCOMPARE(QDir(QDir::home().filePath(".slipway")).entryList({"test*"}), QStringList());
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
        auto [own, theirs] = ByteStream::connectedPair();
        VERIFY_OK(transport.forward(std::move(theirs), "127.0.0.1", server.serverPort()));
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
