#pragma once

#include "tests/support/Lab.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QProcess>

namespace slipway::test {

/// Gives the private key's path.
inline QString makeKey(const QString &type, const QString &passphrase = {})
{
    QString path = scratchPath("id_" + type);
    outputOf("ssh-keygen", {"-q", "-t", type, "-b", type == "rsa" ? "2048" : "256", "-N", passphrase, "-f", path});
    return path;
}

/// An sshd of the test's own on loopback, for the lab's accounts.
class Sshd
{
public:
    /// The settings come first, so they win. Rules for PAM take the place of the machine's, for this server alone.
    explicit Sshd(const QByteArray &settings = {}, const QString &hostKeyType = "ed25519", const QByteArray &pam = {})
        : hostKey(makeKey(hostKeyType))
    {
        const QString config = scratchFile(
            "sshd_config", settings + "\nHostKey " + hostKey.toUtf8() + "\nAuthorizedKeysCommand /bin/cat " +
                               m_keys.toUtf8() +
                               "\nAuthorizedKeysCommandUser root\nAuthorizedKeysFile none\nAllowUsers labbash "
                               "labtcsh\nPidFile none\nAddressFamily inet\nListenAddress 127.0.0.1:" +
                               QByteArray::number(port) + '\n');
        QStringList command{"/usr/sbin/sshd", "-D", "-f", config, "-E", m_log};
        if (!pam.isEmpty())
            command = QStringList{"unshare",
                                  "-m",
                                  "sh",
                                  "-c",
                                  R"(mount --bind "$0" /etc/pam.d && exec "$@")",
                                  QFileInfo(scratchFile("sshd", pam)).path()} +
                      command;
        m_process.start(command.first(), command.mid(1));
        QVERIFY2(QTest::qWaitFor([this] { return log().contains("Server listening"); }, labTimeoutMs),
                 qPrintable(log()));
    }

    ~Sshd()
    {
        m_process.terminate();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Sshd)

    void authorise(const QString &key) const
    {
        QFile file(m_keys);
        QVERIFY(file.open(QFile::Append) && file.write(contentOf(key + ".pub")) > 0);
    }

    [[nodiscard]] QByteArray knownHostsLine(const QString &key = {}) const
    {
        return "[127.0.0.1]:" + QByteArray::number(port) + ' ' + contentOf((key.isEmpty() ? hostKey : key) + ".pub");
    }

    [[nodiscard]] SshTarget target(const QString &key = {}) const
    {
        return {"127.0.0.1", port, "labtcsh", false, key, scratchFile("known_hosts", knownHostsLine())};
    }

    [[nodiscard]] QString log() const { return QString::fromUtf8(contentOf(m_log)); }

    const QString hostKey;
    const int port = nextPort();

private:
    static int nextPort()
    {
        static int last = 2300;
        return ++last;
    }

    QString m_keys = scratchFile("authorized_keys", contentOf(labFile("client_key.pub")));
    QString m_log = scratchPath("sshd.log");
    QProcess m_process;
};

/// Rows for a suite's initTestCase_data(), and what its init() does with them.
inline void addBothClients()
{
    QTest::addColumn<QByteArray>("client");
    QTest::newRow("built-in") << QByteArray();
    QTest::newRow("system") << QByteArray("system");
}

inline bool chooseClient()
{
    QFETCH_GLOBAL(const QByteArray, client);
    qputenv("SLIPWAY_SSH", client);
    return !client.isEmpty();
}

} // namespace slipway::test
