#include "ui/system/Keychain.h"

#include "tests/support/Lab.h"
#include "tests/ui/Window.h"

#include <QDir>
#include <QProcess>
#include <QSettings>

#include <csignal>

using namespace slipway;
using namespace slipway::test;
using namespace slipway::ui;
using namespace std::chrono_literals;

/// Against GNOME's keyring, on a bus of the test's own.
class KeychainTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_LAB();
        m_bus.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        QVERIFY(m_bus.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_bus.readAll().trimmed());
        qputenv("XDG_CURRENT_DESKTOP", "GNOME");
        qputenv("XDG_RUNTIME_DIR", QDir::homePath().toUtf8());
        m_keyring.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
        m_keyring.write("keyring password");
        m_keyring.closeWriteChannel();
        QTRY_VERIFY(outputOf("dbus-send",
                             {"--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames"})
                        .contains("secrets"));
    }

    void cleanupTestCase()
    {
        std::signal(SIGTERM, SIG_IGN); // GLib raises it when its bus has gone.
        for (QProcess *process : {&m_keyring, &m_bus}) {
            process->kill();
            process->waitForFinished();
        }
    }

    void usesARememberedPasswordAndForgetsARefusedOne()
    {
        SshTarget target = labTarget("labbash");
        target.usesPassword = true;
        const auto remember = [&target](const QString &password) {
            keychain::remember(target.address(), password,
                               [](const Error &error) { QFAIL(qPrintable(error.fullText())); });
            QTRY_VERIFY(QSettings().value("accountsInKeychain").toStringList().contains(target.address()));
        };
        remember("wrong");
        {
            Window app;
            app.workspace.open(ClusterSource::ofConnection({"lab", target}));
            QTRY_VERIFY_WITH_TIMEOUT(app.workspace.session()->problem(), labTimeoutMs);
            QVERIFY(QSettings().value("accountsInKeychain").toStringList().isEmpty());
        }
        remember(labPassword());
        Window app;
        app.workspace.open(ClusterSource::ofConnection({"lab", target}));
        QTRY_VERIFY_WITH_TIMEOUT(app.workspace.snapshot(), labTimeoutMs);
        QSettings().sync();
        QCOMPARE(outputOf("grep", {"-rlF", "-e", labPassword(), QDir::homePath()}), "");
    }

private:
    QProcess m_bus;
    QProcess m_keyring;
};

SLIPWAY_SUITE(KeychainTest)
#include "KeychainTest.moc"
