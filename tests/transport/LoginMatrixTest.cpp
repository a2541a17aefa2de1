#include "core/Files.h"
#include "tests/support/Sshd.h"
#include "transport/SshTransport.h"
#include "transport/ssh/Session.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

void writeHome(const QString &name, const QByteArray &content)
{
    QDir::home().mkpath(".ssh");
    VERIFY_OK(writeFile(QDir::home().filePath(".ssh/" + name), content));
}

QByteArray hostEntry(const QByteArray &alias, const Sshd &server, const QByteArray &more = {})
{
    return "Host " + alias + "\n HostName 127.0.0.1\n Port " + QByteArray::number(server.port) +
           "\n User labbash\n IdentityFile " + labFile("client_key").toUtf8() + "\n UserKnownHostsFile " +
           QDir::home().filePath(".ssh/known_hosts").toUtf8() + '\n' + more + '\n';
}

} // namespace

/// Each case runs with the built-in client first in line, and again with the system's alone.
class LoginMatrixTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addBothClients(); }

    void init()
    {
        REQUIRE_LAB();
        m_isSystem = chooseClient();
        m_prompter = {};
        QDir(QDir::home().filePath(".ssh")).removeRecursively();
    }

    void takesEachKindOfKey()
    {
        const Sshd server;
        for (const QString type : {"ed25519", "ecdsa", "rsa"}) {
            for (const QString passphrase : {"", "sésame"}) {
                const QString key = makeKey(type, passphrase);
                server.authorise(key);
                m_prompter = {};
                m_prompter.answers = QStringList{"wrong", passphrase};
                VERIFY_CONTAINS(logIn(server.target(key)), client(type == "rsa" && !ssh::canUseRsa()));
                QCOMPARE(m_prompter.questions.size(), passphrase.isEmpty() ? 0 : 2);
            }
        }
        VERIFY_CONTAINS(logIn(server.target(makeKey("rsa"))), "No key was accepted");
    }

    void takesAKeyFromTheAgent()
    {
        const Sshd server;
        const QString socket = scratchPath("agent");
        QProcess agent;
        agent.start("ssh-agent", {"-D", "-a", socket});
        const auto tidy = qScopeGuard([&agent] {
            qunsetenv("SSH_AUTH_SOCK");
            agent.terminate();
            agent.waitForFinished();
        });
        QTRY_VERIFY(QFile::exists(socket));
        qputenv("SSH_AUTH_SOCK", socket.toUtf8());
        for (const QString type : {"rsa", "ed25519"}) {
            const QString key = makeKey(type);
            server.authorise(key);
            outputOf("ssh-add", {key});
            VERIFY_CONTAINS(logIn(server.target()), client(type == "rsa" && !ssh::canUseRsa()));
        }
        QVERIFY(m_prompter.questions.isEmpty());
    }

    void takesACertificate()
    {
        const QString authority = makeKey("ed25519");
        const QString key = makeKey("ed25519");
        outputOf("ssh-keygen", {"-s", authority, "-I", "test", "-n", "labtcsh", key + ".pub"});
        const Sshd server("TrustedUserCAKeys " + authority.toUtf8() + ".pub");
        VERIFY_CONTAINS(logIn(server.target(key)), client(true));
    }

    void sendsARefusedPasswordOnceAndAGoodOneAgainUnasked()
    {
        const Sshd server("UsePAM yes");
        SshTarget target = server.target();
        target.usesPassword = true;
        SshTransport transport(target, m_prompter, {}, {"wrong"});
        VERIFY_CONTAINS(messageOf(transport.run("true", 30s)), "was refused");
        QVERIFY(m_prompter.questions.isEmpty());
        QTRY_COMPARE(server.log().count(QRegularExpression("Failed password|PAM: Authentication failure")), 1);

        m_prompter.answers.append(labPassword());
        QCOMPARE(kindOf(transport.run(QByteArray(findOwnSshd) + "kill -9 $sshd; sleep 2", 30s)),
                 ErrorKind::OutcomeUnknown);
        VERIFY_OK(transport.run("true", 30s));
        QCOMPARE(m_prompter.questions.size(), 1);
    }

    void asksForTheSecondFactorOnceForAllThatFollows()
    {
        const Sshd server("UsePAM yes\nAuthenticationMethods publickey,keyboard-interactive");
        m_prompter.answers.append(labPassword());
        SshTransport transport(server.target(labFile("client_key")), m_prompter, {});
        VERIFY_OK(transport.run("true", 30s));
        const Result<RemoteTerminalPtr> terminal = transport.openTerminal("sleep 5", Transport::X11::No);
        VERIFY_OK(terminal);
        QCOMPARE(transport.feed("cat", {Streams::of("file")}, 30s)->out, "file");
        QCOMPARE(m_prompter.questions.size(), 1);
        QCOMPARE(server.log().count("Accepted keyboard-interactive"), 1);
    }

    void followsAliasesAndJumps()
    {
        const Sshd first;
        const Sshd second;
        const Sshd last;
        writeHome("config", hostEntry("Direct", last) + hostEntry("first", first) + hostEntry("second", second) +
                                hostEntry("one", last, " ProxyJump first") +
                                hostEntry("two", last, " ProxyJump first,second"));
        writeHome("known_hosts", first.knownHostsLine() + last.knownHostsLine());
        VERIFY_CONTAINS(logIn(*parseSshTarget("Direct")),
                        "labbash@127.0.0.1:" + QString::number(last.port) + " with " + client(false));
        VERIFY_CONTAINS(logIn(*parseSshTarget("labtcsh@one")), "labtcsh@127.0.0.1");
        QCOMPARE(first.log().count("Accepted"), 1);
        VERIFY_CONTAINS(logIn(*parseSshTarget("two")), "is not trusted");
        m_prompter.trusts = true;
        VERIFY_CONTAINS(logIn(*parseSshTarget("two")), client(true));
        QCOMPARE(second.log().count("Accepted"), 1);
        QCOMPARE(m_prompter.fingerprints.last(),
                 outputOf("ssh-keygen", {"-lf", second.hostKey + ".pub"}).section(' ', 1, 1));
    }

    void readsHashedHostKeysAndRefusesChangedOrRevokedOnes()
    {
        const Sshd server;
        // An RSA key would make the system's ssh take over, if a refusal were any reason for that.
        const QString key = makeKey("rsa");
        server.authorise(key);
        SshTarget target = server.target(key);
        const QByteArray revoked = server.knownHostsLine() + "@revoked * " + contentOf(server.hostKey + ".pub");
        m_prompter.trusts = true;
        for (const auto &[known, cause] :
             {std::pair(server.knownHostsLine(makeKey("ed25519")), "has changed"), {revoked, "is revoked"}}) {
            target.knownHostsFile = scratchFile("known_hosts", known);
            VERIFY_CONTAINS(logIn(target), cause);
            QCOMPARE(contentOf(target.knownHostsFile), known);
        }
        QTRY_COMPARE(server.log().count("[preauth]") > 0, true);
        QVERIFY(!server.log().contains("labtcsh") && m_prompter.fingerprints.isEmpty());

        target = server.target(labFile("client_key"));
        outputOf("ssh-keygen", {"-H", "-f", target.knownHostsFile});
        QVERIFY(contentOf(target.knownHostsFile).startsWith("|1|"));
        VERIFY_CONTAINS(logIn(target), client(false));
        QVERIFY(m_prompter.fingerprints.isEmpty());
    }

    void reachesAHardenedServer()
    {
        const Sshd hardened("KexAlgorithms sntrup761x25519-sha512@openssh.com\nCiphers "
                            "chacha20-poly1305@openssh.com\nMACs hmac-sha2-512-etm@openssh.com");
        VERIFY_CONTAINS(logIn(hardened.target(labFile("client_key"))), client(true));
        const Sshd onlyRsa({}, "rsa");
        VERIFY_CONTAINS(logIn(onlyRsa.target(labFile("client_key"))), client(!ssh::canUseRsa()));
    }

    void namesTheCause()
    {
        SshTarget closed = labTarget("labbash");
        closed.port = 1;
        VERIFY_CONTAINS(logIn(closed), "VPN");
        // An empty label, so that no name server is asked.
        VERIFY_CONTAINS(logIn({"no..name"}), "The name no..name was not found");
        writeHome("config", "NoSuchOption yes\n");
        VERIFY_CONTAINS(logIn(closed), "nosuchoption");
    }

private:
    [[nodiscard]] QString client(bool isBeyondTheLibrary) const
    {
        return m_isSystem || isBeyondTheLibrary ? "the system's ssh" : "the built-in SSH";
    }

    /// Gives how it is connected, or why it is not.
    QString logIn(const SshTarget &target)
    {
        SshTransport transport(target, m_prompter, {});
        const Result<CommandOutput> output = transport.run("echo in", 30s);
        return output && output->out == "in\n" ? transport.description() : messageOf(output);
    }

    ScriptedPrompter m_prompter;
    bool m_isSystem = false;
};

SLIPWAY_SUITE(LoginMatrixTest)
#include "LoginMatrixTest.moc"
