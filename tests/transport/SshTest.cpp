#include "core/ShellQuote.h"
#include "tests/support/Lab.h"
#include "tests/support/Suite.h"
#include "transport/SshTransport.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

QByteArray publicKey(const QString &name)
{
    return contentOf(labFile(name + ".pub")).split(' ').first(2).join(' ');
}

} // namespace

class SshTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_LAB(); }
    void init() { m_prompter = {}; }

    void carriesLargeScriptsAndBothStreams()
    {
        const QByteArray text = QByteArray("a|b '$(x)' é!\n").repeated(30'000);
        for (const char *user : {"labtcsh", "labbash"}) {
            SshTransport transport(labTarget(user), m_prompter, {});
            const auto output =
                transport.run("head -c 5000000 /dev/zero >&2; sinfo >/dev/null && printf %s " + shellQuote(text), 60s);
            VERIFY_OK(output);
            QCOMPARE(output->out, text);
            QCOMPARE(output->err.size(), 5'000'000);
        }
    }

    void asksAboutANewHostAndOnlyAppends()
    {
        SshTarget target = labTarget("labbash");
        target.knownHostsFile = scratchFile("known_hosts", "# no line end");
        VERIFY_CONTAINS(messageOf(logIn(target)), "not trusted");
        m_prompter.trusts = true;
        VERIFY_OK(logIn(target));
        VERIFY_OK(logIn(target));
        const QString fingerprint = outputOf("ssh-keygen", {"-lf", labFile("host_key.pub")}).section(' ', 1, 1);
        QCOMPARE(m_prompter.fingerprints, QStringList({fingerprint, fingerprint}));
        QCOMPARE(contentOf(target.knownHostsFile), "# no line end\n[127.0.0.1]:2222 " + publicKey("host_key") + '\n');
    }

    void sendsNothingToAChangedOrRevokedHost()
    {
        const QByteArray trusted = contentOf(labFile("known_hosts"));
        m_prompter.trusts = true;
        m_prompter.answers.append(labPassword());
        for (const auto &[knownHosts, cause] :
             {std::pair<QByteArray, const char *>("[127.0.0.1]:2222 " + publicKey("client_key") + '\n', "has changed"),
              {trusted + "@revoked * " + publicKey("host_key") + '\n', "is revoked"}}) {
            // The server logs a name that it does not know as soon as any login is tried with it.
            const SshTarget target{"127.0.0.1", 2222, "never-sent", true, {}, scratchFile("known_hosts", knownHosts)};
            const Result<CommandOutput> refused = logIn(target);
            VERIFY_CONTAINS(messageOf(refused), cause);
            QCOMPARE(kindOf(refused), ErrorKind::LoginFailed);
            QCOMPARE(contentOf(target.knownHostsFile), knownHosts);
        }
        QVERIFY(m_prompter.questions.isEmpty() && m_prompter.fingerprints.isEmpty());
        VERIFY_OK(logIn(labTarget("labbash")));
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(labFile("log/sshd.log"))), "labbash");
        QVERIFY(!contentOf(labFile("log/sshd.log")).contains("never-sent"));
    }

    void keepsAGoodPasswordAndForgetsABadOne()
    {
        SshTarget target = labTarget("labtcsh");
        target.usesPassword = true;
        m_prompter.answers.append(labPassword());
        SshTransport transport(target, m_prompter, {}, {"wrong"});
        VERIFY_CONTAINS(messageOf(transport.run("true", 30s)), "was refused");
        QCOMPARE(kindOf(transport.run(QByteArray(findOwnSshd) + "kill -9 $sshd; sleep 2", 30s)),
                 ErrorKind::OutcomeUnknown);
        VERIFY_OK(transport.run("true", 30s));
        QCOMPARE(m_prompter.questions.size(), 1);
    }

    void opensAKeyWithItsPassphrase()
    {
        SshTarget target = labTarget("labbash");
        target.identityFile = scratchFile("key", contentOf(labFile("client_key")));
        QFile::setPermissions(target.identityFile, QFile::ReadOwner | QFile::WriteOwner);
        outputOf("ssh-keygen", {"-p", "-N", "sésame", "-f", target.identityFile});
        m_prompter.answers = QStringList{"wrong", "sésame"};
        VERIFY_OK(logIn(target));
        QCOMPARE(m_prompter.questions.filter("Passphrase").size(), 2);
    }

    void namesTheCauseOfAFailedLogin()
    {
        SshTarget target = labTarget("labbash");
        target.identityFile = labFile("host_key");
        VERIFY_CONTAINS(messageOf(logIn(target)), "No key was accepted");
        target.identityFile = labFile("client_key.pub");
        VERIFY_CONTAINS(messageOf(logIn(target)), "is not a private key");
        target.port = 1;
        QCOMPARE(kindOf(logIn(target)), ErrorKind::Unreachable);
    }

    void tellsASlowCommandFromAFrozenServer()
    {
        SshTransport transport(labTarget("labbash"), m_prompter, {}, {.patience = 4s});
        VERIFY_OK(transport.run("sleep 6", 60s));
        const auto frozen = transport.run(QByteArray(findOwnSshd) + "kill -STOP $sshd; sleep 8; kill -9 $sshd", 60s);
        VERIFY_CONTAINS(messageOf(frozen), "stopped answering");
        QCOMPARE(kindOf(frozen), ErrorKind::OutcomeUnknown);
        QCOMPARE(transport.run("echo back", 30s)->out, "back\n");
    }

private:
    Result<CommandOutput> logIn(const SshTarget &target)
    {
        return SshTransport(target, m_prompter, {}).run("true", 30s);
    }

    ScriptedPrompter m_prompter;
};

SLIPWAY_SUITE(SshTest)
#include "SshTest.moc"
