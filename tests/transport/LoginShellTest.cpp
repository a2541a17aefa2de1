#include "core/ShellQuote.h"
#include "tests/support/Suite.h"
#include "transport/LocalTransport.h"

#include <QDir>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

class LoginShellTest : public QObject
{
    Q_OBJECT

private slots:
    void runsScriptsUnderAnyLoginShell()
    {
        QFile::copy(scratchFile("a", "printf 'Banner with no line end'\nsetenv ONLY_AT_LOGIN 'x \\! y'\n"),
                    QDir::home().filePath(".login"));
        QFile::copy(scratchFile("b", "echo Banner; read answer\nexport ONLY_AT_LOGIN='x ! y'\n"),
                    QDir::home().filePath(".bash_profile"));
        const QByteArray awkward = "a|b '$(x)' \xe9!\n\"`\\";
        for (const char *shell : {"/bin/bash", "/bin/tcsh"}) {
            qputenv("SHELL", shell);
            LocalTransport transport(LocalTransport::Environment::Login, {});
            const auto output = transport.run(
                "cat; printf %s \"$ONLY_AT_LOGIN\" " + shellQuote(awkward) + "; echo oops >&2; exit 7", 30s);
            VERIFY_OK(output);
            QCOMPARE(output->out, "x ! y" + awkward);
            QCOMPARE(output->err, "oops\n");
            QCOMPARE(output->status, 7);
        }
    }

    void callsACutOffScriptUnknown()
    {
        LocalTransport transport(LocalTransport::Environment::Inherited, {});
        QCOMPARE(kindOf(transport.run("kill -9 $$", 30s)), ErrorKind::OutcomeUnknown);
        QCOMPARE(kindOf(transport.run("sleep 600", 1s)), ErrorKind::OutcomeUnknown);
        QCOMPARE(kindOf(transport.run(QByteArray("a\0b", 3), 1s)), ErrorKind::BadInput);
    }
};

SLIPWAY_SUITE(LoginShellTest)
#include "LoginShellTest.moc"
