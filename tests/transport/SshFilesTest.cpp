#include "core/Files.h"
#include "tests/support/Lab.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/Suite.h"
#include "transport/ssh/ConfigFile.h"
#include "transport/ssh/KnownHosts.h"

#include <QDir>
#include <QStandardPaths>

using namespace slipway;
using namespace slipway::test;

namespace {

#define REQUIRE_OPENSSH() \
    if (QStandardPaths::findExecutable("ssh").isEmpty()) \
    QSKIP("needs OpenSSH")

const ssh::HostKey key{QByteArray("\0\0\0\x0bssh-ed25519\0\0\0\x20", 19) + QByteArray(32, 'k')};

QString verdictOf(const QString &file, int port = 22)
{
    ScriptedPrompter prompter;
    const ssh::Config config{{.host = "lab.example.edu", .port = port, .knownHostsFile = file}};
    return messageOf(ssh::KnownHosts::lookUp(config).and_then(
        [&](const ssh::KnownHosts &known) { return known.verify(key, prompter); }));
}

} // namespace

/// Slipway's own readers of OpenSSH's files, for computers without OpenSSH. Where that is there, it is the oracle.
class SshFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAConfigurationAsSshDoes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("the first value wins")
            << QByteArray("Host lab\n HostName Login.Example.EDU\n User ana\nHost *\n User bo\n Port 2022\n");
        QTest::newRow("as Notepad saves it") << QByteArray(
            "host other lab\r\n\thostname=login.example.edu\r\n\r\n  PORT = 7 # of old\r\n identitiesonly Yes");
        QTest::newRow("patterns") << QByteArray(
            "Host l?b !lab\n User no\nHost LAB\n User no\nHost *a*\n HostName %h.example.edu\n");
        QTest::newRow("keys add up") << QByteArray(
            "IdentityFile \"/my keys/a\"\nHost lab\n IdentityFile C:\\Users\\ana\\b\n"
            " IdentityFile /my\\ keys/c\n CertificateFile '/d e'\n");
        QTest::newRow("the first way wins")
            << QByteArray("Host lab\n ProxyJump a@b:23,c\nHost *\n ProxyCommand nc %h %p\n");
        QTest::newRow("no jump") << QByteArray("Host lab\n ProxyJump none\nHost *\n ProxyJump gate\n");
        QTest::newRow("a command") << QByteArray("ProxyCommand \"/my tools/nc\" %h %p\n");
        QTest::newRow("Match") << QByteArray(
            "Host lab\n HostName real\nMatch host lab\n Port 1\nMatch host a,re* !user x\n Port 2\n"
            "Match originalhost other exec false\n User no\nMatch all\n User ana\n");
        QTest::newRow("Include")
            << "Host other\n Include " + scratchFile("no", "User no\n").toUtf8() + "\nHost lab\n Include " +
                   scratchFile("a.conf", "Port 3\nHost other\n").toUtf8().replace("a.conf", "*.conf") +
                   " /missing\n User ana\n";
    }

    void readsAConfigurationAsSshDoes()
    {
        REQUIRE_OPENSSH();
        QFETCH(const QByteArray, text);
        const QString file = scratchFile("config", text);
        const ScopedVariable user("USER", outputOf("id", {"-un"}));
        const Result<ssh::HostSettings> settings = ssh::readConfigFiles({file}, {"lab"});
        VERIFY_OK(settings);
        const QStringList printed = outputOf("ssh", {"-G", "-T", "-F", file, "lab"}).split('\n');
        QVERIFY(printed.size() > 20);
        for (const QString name : {"hostname", "port", "user", "proxyjump", "proxycommand", "identitiesonly",
                                   "identityfile", "certificatefile"}) {
            QStringList expected = printed.filter(QRegularExpression('^' + name + ' '));
            expected.replaceInStrings(name + ' ', QString()).removeIf([](const QString &value) {
                return value == "no" || value.endsWith("id_dsa") || value.endsWith("id_xmss");
            });
            QCOMPARE(settings->values(name), expected);
        }
    }

    void followsJumpHostsWithoutSsh()
    {
        const ScopedVariable alone("SLIPWAY_SSH", "built-in");
        const auto wayTo = [](const QByteArray &text, const SshTarget &typed) {
            QDir::home().mkpath(".ssh");
            const Result<ssh::Config> config =
                writeFile(QDir::home().filePath(".ssh/config"), text + "\nHost *\nUser me\n").and_then([&] {
                    return ssh::Config::resolve(typed, {});
                });
            QStringList way;
            for (const ssh::Config *hop = config ? &*config : nullptr; hop; hop = hop->jumpHost.get())
                way.prepend(hop->target.address() + hop->beyondTheLibrary);
            return messageOf(config) + way.join(' ');
        };
        QCOMPARE(wayTo("\xef\xbb\xbfHost lab\nProxyJump a:23,b\nHost b\nHostName gate", {"lab"}),
                 "me@a:23 me@gate me@lab");
        QCOMPARE(wayTo("Host lab\nProxyJump b\nHost b\nProxyJump ana@a", {"lab"}), "ana@a me@b me@lab");
        QCOMPARE(wayTo("Host lab\nProxyJump b", {.host = "lab", .jumpHosts = "c, d"}), "me@c me@d me@lab");
        for (const QByteArray command :
             {R"(C:\Windows\System32\OpenSSH\ssh.exe -q -W %h:%p ana@gate)", "ssh ana@gate -W [%h]:%p"})
            QCOMPARE(wayTo("Host lab\nProxyCommand " + command, {"lab"}), "ana@gate me@lab");
        VERIFY_CONTAINS(wayTo("ProxyCommand ssh -i key -W %h:%p gate", {"lab"}),
                        "your configuration sets ProxyCommand");
        VERIFY_CONTAINS(wayTo("ProxyJump gate", {"lab"}), "lead in a circle");
        VERIFY_CONTAINS(wayTo("\nMatch host lab exec true", {"lab"}), "config:2: Only OpenSSH's ssh");
        VERIFY_CONTAINS(wayTo("Include config", {"lab"}), "include one another");
    }

    void findsHostKeysAsSshKeygenDoes_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<int>("port");
        QTest::addColumn<bool>("isKnown");
        QTest::newRow("plain") << QByteArray("other,lab.example.edu") << 22 << true;
        QTest::newRow("another case") << QByteArray("LAB.example.edu") << 22 << true;
        QTest::newRow("a longer name") << QByteArray("lab.example.education") << 22 << false;
        QTest::newRow("port") << QByteArray("[lab.example.edu]:23") << 23 << true;
        QTest::newRow("another port") << QByteArray("lab.example.edu") << 23 << false;
        QTest::newRow("wildcard") << QByteArray("[*.example.ed?]:23") << 23 << true;
        QTest::newRow("negated") << QByteArray("*.edu,!lab.*") << 22 << false;
        QTest::newRow("comment") << QByteArray("#x,lab.example.edu") << 22 << false;
        QTest::newRow("after a broken line")
            << "broken " + QByteArray(5000, 'x') + "\r\n\r\n\tlab.example.edu" << 22 << true;
    }

    void findsHostKeysAsSshKeygenDoes()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const int, port);
        QFETCH(const bool, isKnown);
        const QString file = scratchFile("known_hosts", before + " ssh-ed25519 " + key.blob.toBase64() + "\r\n");
        QCOMPARE(verdictOf(file, port).isEmpty(), isKnown);
        REQUIRE_OPENSSH();
        const QString name = port == 22 ? "lab.example.edu" : "[lab.example.edu]:23";
        QCOMPARE(!outputOf("ssh-keygen", {"-F", name, "-f", file}).isEmpty(), isKnown);
    }

    void aRevocationWinsAndAnAuthorityIsNoHostKey()
    {
        const QByteArray entry = " ssh-ed25519 " + key.blob.toBase64() + '\n';
        VERIFY_CONTAINS(verdictOf(scratchFile("known", "lab.example.edu" + entry + "@revoked *" + entry)),
                        "is revoked");
        VERIFY_CONTAINS(verdictOf(scratchFile("known", "@cert-authority *" + entry)), "is not trusted");
    }
};

SLIPWAY_SUITE(SshFilesTest)
#include "SshFilesTest.moc"
