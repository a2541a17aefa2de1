#include "tests/support/Sshd.h"
#include "transport/SshTransport.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

// The first codes of RFC 4226's example.
constexpr auto firstCode = "755224";
constexpr auto secondCode = "287082";
constexpr auto bothMethods = "UsePAM yes\nPasswordAuthentication yes\nKbdInteractiveAuthentication yes\n";

/// `control` says whether a wrong password ends the login at once, or only after the code.
QByteArray passwordThenCode(const QByteArray &control = "requisite", const QByteArray &more = {})
{
    const QString users = scratchFile("users.oath", "HOTP labtcsh - 3132333435363738393031323334353637383930\n");
    return "auth " + control + " pam_unix.so nodelay\nauth requisite pam_oath.so usersfile=" + users.toUtf8() + '\n' +
           more + "\naccount required pam_permit.so\nsession required pam_permit.so\n";
}

} // namespace

/// Against a real sshd with PAM, with each client.
class TwoFactorTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addBothClients(); }

    void init()
    {
        REQUIRE_LAB();
        m_isSystem = chooseClient();
        m_prompter = {};
    }

    void givesAPasswordAndACodeAndWaitsAMinuteForApproval()
    {
        const Sshd server(bothMethods, "ed25519",
                          passwordThenCode("requisite", "auth optional pam_exec.so /bin/sleep 62"));
        m_prompter.answers = QStringList{labPassword(), firstCode};
        SshTransport transport(server.target(), m_prompter, {});
        VERIFY_OK(transport.run("true", 30s));
        VERIFY_CONTAINS(transport.description(), m_isSystem ? "the system's ssh" : "built-in");
        QCOMPARE(m_prompter.questions.size(), 2);
        QVERIFY(!server.log().contains("Failed"));
    }

    void asksOnlyForANewCodeWhenItConnectsAgain()
    {
        const Sshd server(bothMethods, "ed25519", passwordThenCode());
        m_prompter.answers = QStringList{labPassword(), firstCode, secondCode};
        SshTransport transport(server.target(), m_prompter, {});
        QCOMPARE(kindOf(transport.run(QByteArray(findOwnSshd) + "kill -9 $sshd; sleep 2", 30s)),
                 ErrorKind::OutcomeUnknown);
        VERIFY_OK(transport.run("true", 30s));
        QCOMPARE(m_prompter.questions.size(), 3);
    }

    void keepsAStoredPasswordAfterAWrongCodeAndNotAfterItsOwnRefusal()
    {
        const Sshd server(bothMethods, "ed25519", passwordThenCode());
        m_prompter.keychain = labPassword();
        m_prompter.answers = QStringList{"000000", firstCode};
        VERIFY_CONTAINS(logIn(server), "was refused");
        QCOMPARE(m_prompter.keychain, labPassword());
        QCOMPARE(logIn(server), "");

        m_prompter.keychain = "wrong";
        VERIFY_CONTAINS(logIn(server), "was refused");
        QCOMPARE(m_prompter.keychain, "");
    }

    void asksForThePasswordInTheEndWhereTheServerHidesWhichWasWrong()
    {
        const Sshd server(bothMethods, "ed25519", passwordThenCode("required"));
        m_prompter.keychain = "outdated";
        m_prompter.answers = QStringList{"000000", "000000", labPassword(), firstCode};
        VERIFY_CONTAINS(logIn(server), "was refused");
        VERIFY_CONTAINS(logIn(server), "was refused");
        QCOMPARE(logIn(server), "");
        QCOMPARE(m_prompter.keychain, "");
    }

    void goesOnUntilTheServerIsSatisfied()
    {
        for (const char *methods :
             {"password,publickey", "keyboard-interactive,publickey", "password,keyboard-interactive"}) {
            const Sshd server(bothMethods + QByteArray("AuthenticationMethods ") + methods);
            m_prompter.keychain = labPassword();
            QCOMPARE(methods + logIn(server, labFile("client_key")), methods);
        }
    }

    void keepsAPasswordThatWasTakenWhenTheKeyIsNot()
    {
        const Sshd server(bothMethods + QByteArray("AuthenticationMethods password,publickey"));
        m_prompter.keychain = labPassword();
        VERIFY_CONTAINS(logIn(server, makeKey("ed25519")), "No key was accepted");
        QCOMPARE(m_prompter.keychain, labPassword());
    }

    void stopsKeepingAPasswordThatWorksOnlyOnce()
    {
        const Sshd server("UsePAM yes\nKbdInteractiveAuthentication no", "ed25519",
                          passwordThenCode().replace("auth requisite pam_unix.so nodelay\n", ""));
        m_prompter.answers = QStringList{firstCode, secondCode, "359152"};
        SshTransport transport(server.target(), m_prompter, {});
        const QByteArray dropLink = QByteArray(findOwnSshd) + "kill -9 $sshd; sleep 2";
        QCOMPARE(kindOf(transport.run(dropLink, 30s)), ErrorKind::OutcomeUnknown);
        QCOMPARE(kindOf(transport.run("true", 30s)), ErrorKind::LoginFailed);
        QCOMPARE(kindOf(transport.run(dropLink, 30s)), ErrorKind::OutcomeUnknown);
        VERIFY_OK(transport.run("true", 30s));
    }

private:
    /// Gives why it failed.
    QString logIn(const Sshd &server, const QString &key = {})
    {
        return messageOf(SshTransport(server.target(key), m_prompter, {}).run("true", 30s));
    }

    ScriptedPrompter m_prompter;
    bool m_isSystem = false;
};

SLIPWAY_SUITE(TwoFactorTest)
#include "TwoFactorTest.moc"
