#include "tests/support/AppLab.h"
#include "tests/support/Chromium.h"
#include "tests/support/LabCluster.h"

#include <QCoreApplication>

#include <list>

using namespace slipway;
using namespace slipway::test;

namespace {

constexpr auto apart = "partition=pt";

QStringList overSsh(const QString &command, const QString &user)
{
    return {command,
            "--ssh",
            labTarget(user).address(),
            "--identity",
            labFile("client_key"),
            "--known-hosts",
            labFile("known_hosts"),
            "--json"};
}

class Launch : public QProcess
{
public:
    Launch(const QString &launcher, const QStringList &settings, const QString &user = "labtcsh",
           const QStringList &more = {})
    {
        QStringList words = overSsh("launch", user) + more << launcher;
        for (const QString &setting : settings)
            words += {"--set", setting};
        setProcessChannelMode(MergedChannels);
        start(QCoreApplication::applicationDirPath() + "/slipway-cli", words);
    }
    ~Launch() override { interrupt(); }
    Q_DISABLE_COPY_MOVE(Launch)

    QString output() { return m_output += QString::fromUtf8(readAll()); }

    bool prints(const QString &text)
    {
        return QTest::qWaitFor([&] { return output().contains(text) || state() == NotRunning; }, labTimeoutMs) &&
               output().contains(text);
    }

    QJsonObject answer()
    {
        prints("}\n");
        return QJsonDocument::fromJson('{' + output().section('{', 1).section('\n', 0, 0).toUtf8()).object();
    }

    int interrupt()
    {
        terminate();
        waitForFinished();
        return exitStatus() == NormalExit ? exitCode() : -1;
    }

private:
    QString m_output;
};

} // namespace

/// slipway-cli launch, with the real programs.
class LaunchTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { cancelApps(); }

    void jupyterInAContainerRunsACellForItsOwnerAlone()
    {
        REQUIRE_SOFTWARE();
        const auto apptainer = realProgram("apptainer");
        const LabCluster lab("labtcsh");
        lab.write("a.ipynb", emptyNotebook);
        Launch launch("jupyter", {apart, QString("image=") + labImage, "environment=/opt/jupyter",
                                  "folder=" + lab.folder, "clean_environment=yes"});
        const QJsonObject answer = launch.answer();
        QVERIFY2(answer["node"] == "speed-37", qPrintable(launch.output()));
        const QUrl url(answer["url"].toString());
        Chromium browser(url);
        QVERIFY2(browser.shows("a.ipynb"), qPrintable(browser.text()));
        browser.evaluate("location = '/lab/tree/a.ipynb'");
        QVERIFY2(browser.shows("Idle"), qPrintable(browser.text()));
        browser.runCell(
            "import os; print(os.uname()[1], os.environ['SLURM_JOB_ID'], open('/etc/debian_version').read()[:3])");
        QVERIFY2(browser.shows("speed-37 " + answer["id"].toString() + " 13."), qPrintable(browser.text()));
        // The kernel's one port takes the output of processes that it forks, if they know its secret, and sends
        // nothing.
        browser.runCell("import sys; print('pipe', sys.stdout.pub_thread._pipe_port, 'port')");
        const QRegularExpression pipe("pipe (\\d+) port");
        QTRY_VERIFY(browser.text().contains(pipe));
        QCOMPARE(whatAStrangerGets("/api/contents", true, pipe.match(browser.text()).captured(1).toInt()), "403");
        QCOMPARE(runBeside(asStranger("curl -s --noproxy '*' -w '%{http_code}' " + url.toString())), "403");
    }

    void codeServerOpensTheFolderForItsOwnerAlone()
    {
        REQUIRE_SOFTWARE();
        const auto server = realProgram("code-server");
        const LabCluster lab("labtcsh");
        lab.write("a.txt", "written-on-the-cluster");
        Launch launch("code-server", {apart, "folder=" + lab.folder});
        Chromium browser(launch.answer()["url"].toString());
        QVERIFY2(browser.shows("EXPLORER", 30'000), qPrintable(launch.output() + browser.text()));
        browser.evaluate(
            "location.search += '&payload=' + JSON.stringify([['openFile', 'vscode-remote://' + location.host + '" +
            lab.folder + "/a.txt']])");
        QVERIFY2(browser.shows("written-on-the-cluster", 30'000), qPrintable(browser.text()));
        VERIFY_CONTAINS(browser.evaluate("decodeURIComponent(location.search)"), "folder=" + lab.folder);
        QCOMPARE(outputOf("stat", {"-c", "%a", "/home/labtcsh/.local/share/code-server"}), "700");
        QCOMPARE(whatAStrangerGets("/", true), "403");
    }

    void sshLandsInsideTheJob_data()
    {
        QTest::addColumn<QString>("user");
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QString>("variable");
        QTest::newRow("Slurm") << "labtcsh" << QStringList{apart} << "SLURM_JOB_ID";
        QTest::newRow("in an image") << "labtcsh" << QStringList{apart, QString("image=") + labImage} << "SLURM_JOB_ID";
        QTest::newRow("Grid Engine") << "labge" << QStringList() << "JOB_ID";
    }

    void sshLandsInsideTheJob()
    {
        REQUIRE_SOFTWARE();
        QFETCH(const QString, user);
        QFETCH(const QStringList, settings);
        QFETCH(const QString, variable);
        const auto apptainer = realProgram("apptainer");
        Launch launch("vscode", settings, user);
        const QJsonObject answer = launch.answer();
        const QString config = answer["ssh_config"].toString();
        const QString host = QUrl(answer["url"].toString()).host();
        QVERIFY2(!host.isEmpty(), qPrintable(launch.output()));
        const auto tidy =
            qScopeGuard([&] { runProgram("slipway-cli", overSsh("cancel", user) << answer["id"].toString()); });
        // As VS Code does it: a script on the standard input, and a SOCKS proxy.
        QCOMPARE(runBeside({"ssh", "-F", config, "-T", "-D", "127.0.0.1:2399", host, "sh"},
                           "echo $" + variable.toUtf8() + "  $(ls /opt | grep -c jupyter)"),
                 answer["id"].toString() + (settings.size() > 1 ? " 1" : " 0"));
        const QByteArray large = QByteArray(32, 'x').repeated(1 << 18);
        QCOMPARE(runBeside({"ssh", "-F", config, host, "wc -c"}, large), QString::number(large.size()));
        VERIFY_CONTAINS(runBeside({"sftp", "-F", config, host}, "pwd"), "/home/" + user);
        if (user == "labtcsh")
            QCOMPARE(whatAStrangerGets("/", true), "403");
        if (user == "labtcsh")
            VERIFY_CONTAINS(runBeside({"ssh", "-F", config, "-tt", host, "tty"}), "/dev/pts/");
        const QString port = QString::fromUtf8(contentOf(config)).section("Port ", 1).section('\n', 0, 0);
        QCOMPARE(runBeside(asStranger("timeout 5 head -n 1 </dev/tcp/127.0.0.1/" + port)), "");
        VERIFY_CONTAINS(runBeside({"bash", "-c", "head -n 1 </dev/tcp/127.0.0.1/" + port}), "SSH-2.0");
        QCOMPARE(launch.interrupt(), 0);
        QVERIFY(!QFile::exists(config));
    }

    void aWebProgramGoesOnAndKeepsItsAddress_data()
    {
        QTest::addColumn<QString>("user");
        QTest::newRow("Slurm") << "labtcsh";
        QTest::newRow("Grid Engine") << "labge";
    }

    void aWebProgramGoesOnAndKeepsItsAddress()
    {
        REQUIRE_LAB();
        QFETCH(const QString, user);
        Launch first("web", {"command=python3 -m http.server 8123 &", "name=files"}, user);
        const QJsonObject answer = first.answer();
        const QString id = answer["id"].toString();
        const auto tidy = qScopeGuard([&] { runProgram("slipway-cli", overSsh("cancel", user) << id); });
        QNetworkAccessManager browser;
        const QUrl url(answer["url"].toString());
        VERIFY_CONTAINS(fetch(browser, url) + first.output(), "Directory listing");
        QCOMPARE(first.interrupt(), 0);
        VERIFY_CONTAINS(first.output(), "listens on port 8123, not on $PORT");
        VERIFY_CONTAINS(first.output(), "launch --job " + id);
        Launch second("web", {}, user, {"--job", id});
        QCOMPARE(second.answer()["id"], id);
        VERIFY_CONTAINS(fetch(browser, url.resolved({"/"})), "Directory listing");
    }

    void aShellIsLeftAndTakenUpAgain_data() { aWebProgramGoesOnAndKeepsItsAddress_data(); }

    void aShellIsLeftAndTakenUpAgain()
    {
        REQUIRE_LAB();
        QFETCH(const QString, user);
        Launch first("shell", {"folder=/usr/share"}, user);
        QVERIFY2(first.prints("share"), qPrintable(first.output()));
        first.write("cd doc; echo in-$cwd$PWD\r");
        QVERIFY2(first.prints("in-/usr/share/doc"), qPrintable(first.output()));
        const QString id = first.output().section("[Job ", 1).section(']', 0, 0);
        first.kill();
        first.waitForFinished();
        Launch second("shell", {}, user, {"--job", id});
        QVERIFY2(second.prints("in-/usr/share/doc"), qPrintable(second.output()));
        second.write("echo still-$PWD; exit\r");
        QVERIFY2(second.prints("still-/usr/share/doc") && second.waitForFinished(labTimeoutMs),
                 qPrintable(second.output()));
        QCOMPARE(second.exitCode(), 0);
    }

    void aFailureSaysItsCause()
    {
        REQUIRE_LAB();
        // All at once, since each waits for a poll.
        std::list<Launch> launches;
        QList<std::pair<int, QString>> expected;
        const auto row = [&](const char *launcher, const QStringList &settings, int status, const char *cause) {
            launches.emplace_back(launcher, settings);
            expected.emplaceBack(status, cause);
            QTest::qWait(300); // sshd drops logins when too many begin together.
        };
        row("jupyter", {"environment=~/no env"}, 2, "/home/labtcsh/no env does not exist");
        row("jupyter", {"folder=~/nowhere"}, 2, "/home/labtcsh/nowhere does not exist");
        row("jupyter", {"environment=/etc"}, 1, "There is no Jupyter in /etc.");
        row("web", {"command=setenv A b && serve"}, 1, "runs in bash");
        row("web", {"command=echo Goodbye"}, 1, "ended before it answered.\nIts last line was: Goodbye");
        row("rstudio", {}, 1, "no command rserver");
        row("tensorboard", {"logs=/etc", "environment=/etc"}, 1, "no command /etc/bin/tensorboard");
        row("web", {"memory=9T"}, 1, "Nothing was submitted");
        row("web", {"colour=red"}, 2, "Its fields are: account, binds");
        row("web", {"time=soon"}, 2, "no value for time");
        row("container-shell", {}, 2, "Choose an image");
        row("notebook", {}, 2, "jupyter, vscode");
        for (Launch &launch : launches) {
            const auto [status, cause] = expected.takeFirst();
            QVERIFY2(launch.prints(cause), qPrintable(cause + " is not in: " + launch.output()));
            launch.waitForFinished();
            QCOMPARE(launch.exitCode(), status);
        }
    }

    void saysThatAFirewallHidesTheNodeAndGoesOnTrying()
    {
        REQUIRE_LAB();
        const auto firewall = [](const char *verb) {
            outputOf("ip", {"-n", "speed-37", "rule", verb, "sport", "20000-31999", "blackhole"});
        };
        firewall("add");
        auto lift = qScopeGuard([&firewall] { firewall("delete"); });
        Launch launch("web", {apart});
        QVERIFY2(launch.prints("of speed-37, where the program waits"), qPrintable(launch.output()));
        firewall("delete");
        lift.dismiss();
        QCOMPARE(launch.answer()["node"], "speed-37");
    }

    void anInterruptCancelsAJobThatStillWaits()
    {
        REQUIRE_LAB();
        outputOf("scontrol", {"update", "partition=pt", "state=down"});
        const auto tidy = qScopeGuard([] { outputOf("scontrol", {"update", "partition=pt", "state=up"}); });
        Launch launch("web", {apart});
        QVERIFY2(launch.prints("is in the queue"), qPrintable(launch.output()));
        QCOMPARE(launch.interrupt(), 0);
        QCOMPARE(activeJobs(), "");
    }

    void buildsAnImageInAJob()
    {
        REQUIRE_SOFTWARE();
        const auto apptainer = realProgram("apptainer");
        const LabCluster lab("labtcsh");
        lab.write("a.def", "Bootstrap: scratch\n%files\n/bin/busybox /bin/sh\n%labels\nmade here\n");
        Launch launch("container-build", {"definition=" + lab.folder + "/a.def", "cache=" + lab.folder + "/cache"});
        const QString id = launch.answer()["id"].toString();
        QVERIFY2(!id.isEmpty() && LabCluster::awaitEnd({id}), qPrintable(launch.output()));
        VERIFY_CONTAINS(outputOf(labFile("bin/apptainer"), {"inspect", lab.folder + "/a.sif"}) +
                            lab.read("../slurm-" + id + ".out"),
                        "made: here");
    }
};

SLIPWAY_SUITE(LaunchTest)
#include "LaunchTest.moc"
