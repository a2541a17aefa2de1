#include "core/Files.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/Sshd.h"
#include "transport/SshTransport.h"
#include "transport/ssh/Session.h"

#include <future>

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

QByteArray takeFrom(const ByteStream &stream)
{
    std::array<char, 4096> buffer{};
    return {buffer.data(), std::max<qsizetype>(stream.read(buffer.data(), buffer.size()), 0)};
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

    void offersTheConfiguredKeyBeforeTheAgentsOthers()
    {
        const Sshd server;
        const ScopedVariable socket("SSH_AUTH_SOCK", scratchPath("agent"));
        QProcess agent;
        agent.start("ssh-agent", {"-D", "-a", qEnvironmentVariable("SSH_AUTH_SOCK")});
        const auto tidy = qScopeGuard([&agent] {
            agent.terminate();
            agent.waitForFinished();
        });
        QTRY_VERIFY(QFile::exists(qEnvironmentVariable("SSH_AUTH_SOCK")));
        for (int count = 0; count < 6; ++count)
            outputOf("ssh-add", {makeKey("ed25519")});
        outputOf("ssh-add", {labFile("client_key")});
        writeHome("config", hostEntry("lab", server));
        writeHome("known_hosts", server.knownHostsLine());
        VERIFY_CONTAINS(logIn(*parseSshTarget("lab")), client(false));
    }

    void sharesTheUsersOwnControlMaster()
    {
        const Sshd server;
        const QString socket = scratchPath("master");
        writeHome("config", hostEntry("lab", server, " ControlMaster auto\n ControlPath " + socket.toUtf8()));
        writeHome("known_hosts", server.knownHostsLine());
        QProcess own;
        own.start("ssh", {"-F", QDir::home().filePath(".ssh/config"), "-N", "lab"});
        const auto tidy = qScopeGuard([&own] {
            own.terminate();
            own.waitForFinished();
        });
        QTRY_VERIFY(QFile::exists(socket));
        VERIFY_CONTAINS(logIn(*parseSshTarget("lab")), client(true));
        SshTransport transport(*parseSshTarget("lab"), m_prompter, {});
        VERIFY_OK(transport.run("true", 30s));
        QCOMPARE(server.log().count("Accepted"), 1);

        QCOMPARE(own.waitForFinished(0), false);
        own.terminate();
        own.waitForFinished();
        VERIFY_OK(transport.run("true", 30s));
    }

    void logsInOnceForEachRunWhereOneSessionIsAllowed()
    {
        const Sshd server("MaxSessions 1\nSetEnv SLURM_CONF=" + labFile("slurm.conf").toUtf8());
        const SshTarget target = server.target(labFile("client_key"));
        for (int run = 0; run < 20; ++run) {
            const ProgramRun jobs =
                runProgram("slipway-cli", {"jobs", "--ssh", target.address(), "--identity", target.identityFile,
                                           "--known-hosts", target.knownHostsFile});
            QVERIFY2(jobs.status == 0, qPrintable(jobs.err));
        }
        QCOMPARE(server.log().count("Accepted"), 20);
    }

    void keepsATerminalThatHasTheOnlySession()
    {
        const Sshd server("MaxSessions 1");
        SshTransport transport(server.target(labFile("client_key")), m_prompter, {});
        const RemoteTerminalPtr terminal = transport.openTerminal("echo ready; read line", Transport::X11::No).value();
        QVERIFY(terminal->stream.awaitInput(QDeadlineTimer(labTimeoutMs)));
        const Result<CommandOutput> refused = transport.run("true", 30s);
        QCOMPARE(kindOf(refused), ErrorKind::Unreachable);
        VERIFY_CONTAINS(messageOf(refused), "no further session");
        QCOMPARE(terminal->stream.write("\n", 1), 1);
        QTRY_COMPARE_WITH_TIMEOUT(transport.run("cat", 30s, {Streams::of("in")}).value_or(CommandOutput()).out, "in",
                                  labTimeoutMs);
        QCOMPARE(server.log().count("Accepted"), 1);
    }

    void passesOnWhatTheConfigurationSetsForASession()
    {
        const Sshd server("AcceptEnv PROJECT");
        writeHome("config", hostEntry("lab", server, " SetEnv \"PROJECT=a b\""));
        writeHome("known_hosts", server.knownHostsLine());
        QCOMPARE(SshTransport(*parseSshTarget("lab"), m_prompter, {}).run("echo $PROJECT", 30s)->out, "a b\n");
    }

    void worksUnderAStartUpFileThatStartsAnotherShell()
    {
        for (const QString shell : {"zsh", "tcsh"}) {
            const QString home = "/tmp/slipway-test-" + QString::number(QCoreApplication::applicationPid());
            outputOf("sh", {"-c", R"(mkdir "$0" && cd "$0" && echo "exec $1" >.bashrc && touch .zshrc &&
                            echo 'export AT_LOGIN=yes; . ~/.bashrc' >.bash_profile && chown -R labbash .)",
                            home, shell});
            const auto tidy = qScopeGuard([&home] { outputOf("rm", {"-rf", home}); });
            const Sshd server("SetEnv HOME=" + home.toUtf8());
            SshTarget target = server.target(labFile("client_key"));
            target.user = "labbash";
            SshTransport transport(target, m_prompter, {});
            const Result<CommandOutput> output =
                transport.run("status=0; echo $AT_LOGIN '!'; cat", 30s, {Streams::of("in")});
            VERIFY_OK(output);
            QCOMPARE(output->out, "yes !\nin");
            const RemoteTerminalPtr terminal = transport.openTerminal("echo $((6 * 7))s", Transport::X11::No).value();
            QByteArray heard;
            QTRY_VERIFY2(heard.append(takeFrom(terminal->stream)).contains("42s"), heard.constData());
        }
    }

    void saysThatACertificateHasExpired()
    {
        const QString authority = makeKey("ed25519");
        const QString key = makeKey("ed25519");
        outputOf("ssh-keygen", {"-s", authority, "-I", "test", "-n", "labtcsh", "-V", "-2d:-1d", key + ".pub"});
        const Sshd server("TrustedUserCAKeys " + authority.toUtf8() + ".pub");
        VERIFY_CONTAINS(logIn(server.target(key)), "has expired");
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
        QCOMPARE(transport.run("cat", 30s, {Streams::of("file")})->out, "file");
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
        VERIFY_CONTAINS(logIn(*parseSshTarget("two")), client(false));
        QCOMPARE(second.log().count("Accepted"), 1);
        QCOMPARE(m_prompter.fingerprints.last(),
                 outputOf("ssh-keygen", {"-lf", second.hostKey + ".pub"}).section(' ', 1, 1));
    }

    void asksOnceAtATypedJumpHostForAllThatFollows()
    {
        const Sshd gate("UsePAM yes\nAuthenticationMethods publickey,keyboard-interactive");
        const Sshd last;
        SshTarget target = last.target(labFile("client_key"));
        target.knownHostsFile = scratchFile("it's 100% known", gate.knownHostsLine() + last.knownHostsLine());
        target.jumpHosts = "labbash@127.0.0.1:" + QString::number(gate.port);
        m_prompter.answers.append(labPassword());
        SshTransport transport(target, m_prompter, {});
        const QByteArray large(8 << 20, 'x');
        QCOMPARE(transport.run("cat", 60s, {Streams::of(large)}).value_or(CommandOutput()).out, large);
        VERIFY_CONTAINS(transport.description(), client(false));
        const RemoteTerminalPtr terminal = transport.openTerminal("echo $((6 * 7))s", Transport::X11::No).value();
        QByteArray heard;
        QTRY_VERIFY2(heard.append(takeFrom(terminal->stream)).contains("42s"), heard.constData());
        QCOMPARE(gate.log().count("Accepted keyboard-interactive"), 1);

        QCOMPARE(kindOf(transport.run(QByteArray(findOwnSshd) + "kill -9 $sshd; sleep 2", 30s)),
                 ErrorKind::OutcomeUnknown);
        VERIFY_OK(transport.run("true", 30s));
        QCOMPARE(m_prompter.questions.size(), 1);
        VERIFY_CONTAINS(m_prompter.questions.first(), "(labbash@127.0.0.1");
        QCOMPARE(gate.log().count("Accepted keyboard-interactive"), m_isSystem ? 2 : 1);
    }

    void logsInWhereThereIsNoSsh()
    {
        const Sshd gate;
        const Sshd last("UsePAM yes");
        writeHome("config", hostEntry("gate", gate) + hostEntry("lab", last, " ProxyJump gate\n ForwardAgent yes") +
                                hostEntry("strict", last, " HostKeyAlias new\n StrictHostKeyChecking yes") +
                                hostEntry("proxied", last, " ProxyCommand nc %h %p"));
        writeHome("known_hosts", gate.knownHostsLine() + last.knownHostsLine());
        const QString hardwareKey =
            scratchFile("id_sk", "-----\n" + QByteArray("sk-ssh-ed25519@openssh.com").toBase64());
        const ScopedVariable nothing("PATH", scratchPath("bin"));
        VERIFY_CONTAINS(logIn(*parseSshTarget("lab")), "It does not follow ForwardAgent");
        QCOMPARE(gate.log().count("Accepted"), 1);
        VERIFY_CONTAINS(logIn(*parseSshTarget("lab:1")), "The jump host 127.0.0.1 cannot reach 127.0.0.1 on port 1");
        m_prompter.trusts = true;
        VERIFY_CONTAINS(logIn(*parseSshTarget("strict")), "sets StrictHostKeyChecking");
        VERIFY_CONTAINS(logIn(*parseSshTarget("proxied")), "because your configuration sets ProxyCommand");
        VERIFY_CONTAINS(logIn(last.target(hardwareKey)), "you have a hardware key");
        VERIFY_CONTAINS(logIn(last.target(scratchFile("id.ppk", "PuTTY-User-Key-File-3: ssh-ed25519\r\n"))), "Pageant");
        m_prompter.answers.append(labPassword());
        VERIFY_CONTAINS(logIn(last.target(hardwareKey)), "the built-in SSH (");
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

    void aChangeGoesAheadOfASlowQueryWhereThereIsOnlyOneSession()
    {
        const Sshd server("MaxSessions 1");
        SshTransport transport(server.target(labFile("client_key")), m_prompter, {});
        VERIFY_OK(transport.run("true", 30s));
        auto slow = std::async(std::launch::async, [&transport] { return transport.query({"sleep 986", 300s}); });
        QTRY_VERIFY_WITH_TIMEOUT(!outputOf("pgrep", {"-fx", "sleep 986"}).isEmpty(), labTimeoutMs);
        QCOMPARE(transport.run("echo done", 60s).value_or(CommandOutput()).out, "done\n");
        QCOMPARE(kindOf(slow.get()), ErrorKind::Unreachable);
        QCOMPARE(server.log().count("Accepted"), 1);
    }

    void startsManyCommandsAtOnce()
    {
        const Sshd server;
        SshTransport transport(server.target(labFile("client_key")), m_prompter, {});
        VERIFY_OK(transport.run("true", 30s));
        const auto runMany = [&transport] {
            QStringList failures;
            for (int count = 0; count < 15; ++count) {
                if (const Result<CommandOutput> output = transport.run("true", 30s); !output)
                    failures.append(output.error().message);
            }
            return failures;
        };
        std::array<std::future<QStringList>, 6> threads;
        for (std::future<QStringList> &thread : threads)
            thread = std::async(std::launch::async, runMany);
        for (std::future<QStringList> &thread : threads)
            QCOMPARE(thread.get(), QStringList());
        QCOMPARE(server.log().count("Accepted"), 1);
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
