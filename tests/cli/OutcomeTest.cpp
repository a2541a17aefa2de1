#include "core/Token.h"
#include "tests/support/Lab.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/Suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>

using namespace slipway;
using namespace slipway::test;

namespace {

ProgramRun local(const QString &command, const QStringList &arguments = {})
{
    return runProgram("slipway-cli", QStringList{command, "--local"} + arguments);
}

QStringList overSsh(const QString &command, const QStringList &arguments, int port = 2222)
{
    const QByteArray host = "[127.0.0.1]:" + QByteArray::number(port) + ' ' + contentOf(labFile("host_key.pub"));
    return QStringList{command,
                       "--ssh",
                       "labbash@127.0.0.1:" + QString::number(port),
                       "--identity",
                       labFile("client_key"),
                       "--known-hosts",
                       scratchFile("known_hosts", host)} +
           arguments;
}

ProgramRun remote(const QString &command, const QStringList &arguments = {})
{
    return runProgram("slipway-cli", overSsh(command, arguments));
}

QString script(const QByteArray &options, const QByteArray &commands = "true")
{
    return scratchFile("job.sh", "#!/bin/sh\n#SBATCH " + options + '\n' + commands + '\n');
}

QString idOf(const ProgramRun &submission)
{
    return submission.status == 0 ? QString::fromUtf8(submission.out.trimmed()) : submission.err;
}

/// The lab's configuration for its commands, which then give up sooner. A port that is changed has nobody behind it.
QString impatientConf(const QByteArray &port = "=no port", const QByteArray &closedPort = {})
{
    return scratchFile("slurm.conf",
                       contentOf(labFile("slurm.conf")).replace(port + '\n', closedPort + '\n') + "MessageTimeout=2\n");
}

/// Carries connections to the lab's sshd, until it is cut.
class Relay : public QTcpServer
{
public:
    Relay() { listen(QHostAddress::LocalHost); }

    void cut(int milliseconds)
    {
        m_isCut = true;
        for (QTcpSocket *socket : findChildren<QTcpSocket *>())
            socket->abort();
        QTest::qWait(milliseconds);
        m_isCut = false;
    }

protected:
    void incomingConnection(qintptr descriptor) override
    {
        auto *near = new QTcpSocket(this);
        near->setSocketDescriptor(descriptor);
        if (m_isCut) {
            near->abort();
            return;
        }
        auto *far = new QTcpSocket(this);
        far->connectToHost(QHostAddress::LocalHost, 2222);
        for (const auto &ends : {std::pair(near, far), {far, near}})
            connect(ends.first, &QTcpSocket::readyRead, this, [ends] { ends.second->write(ends.first->readAll()); });
    }

private:
    bool m_isCut = false;
};

} // namespace

/// What the command line says when Slurm is slow, down or elsewhere.
class OutcomeTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { REQUIRE_LAB(); }

    void aCancelThatAFrozenControllerMayStillDoIsNotRefused()
    {
        const QString id = idOf(local("submit", {script("-H")}));
        const QString controller = QString::fromUtf8(contentOf(labFile("run/slurmctld.pid")).trimmed());
        const ScopedVariable conf("SLURM_CONF", impatientConf());
        outputOf("kill", {"-STOP", controller});
        const ProgramRun cancel = local("cancel", {id});
        outputOf("kill", {"-CONT", controller});
        QCOMPARE(cancel.status, 3);
        VERIFY_CONTAINS(cancel.err, "It is not known whether");
    }

    void aControllerThatIsDownRefusesNothing()
    {
        const ScopedVariable conf("SLURM_CONF", impatientConf("=16817", "=16"));
        for (const ProgramRun &run : {local("submit", {script("-H")}), local("cancel", {"1"}), local("hold", {"1"})}) {
            QVERIFY2(run.status == 3, qPrintable(run.err));
            QVERIFY2(!run.err.contains("Change the request"), qPrintable(run.err));
        }
    }

    void saysThatAccountingIsDownRatherThanThatAJobIsUnknown()
    {
        const ScopedVariable conf("SLURM_CONF", impatientConf("=16819", "=16"));
        const ProgramRun jobs = local("jobs");
        QCOMPARE(jobs.status, 0);
        VERIFY_CONTAINS(jobs.err, "Finished jobs may be missing");
        const ProgramRun log = local("log", {"999999"});
        QCOMPARE(log.status, 3);
        VERIFY_CONTAINS(log.err, "accounting did not answer");
    }

    void aScriptThatOnlyTestsIsNotAnUnknownOutcome()
    {
        const ProgramRun tested = local("submit", {script("--test-only")});
        QCOMPARE(tested.status, 1);
        VERIFY_CONTAINS(tested.err, "only tests the request");
    }

    void cancelsAnArrayByAVeryWideId()
    {
        const QString id = idOf(remote("submit", {script("-M annex -H -a 0-100000")}));
        const ProgramRun cancel = remote("cancel", {id + "_[0-100000]"});
        QVERIFY2(cancel.status == 0, qPrintable(cancel.err.left(300)));
        QCOMPARE(outputOf("squeue", {"-M", "annex", "-h", "-o", "%i", "-j", id.section('/', 1)}).count("_["), 0);
    }

    void keepsAJobsClusterInItsIdentity()
    {
        const QString own = idOf(remote("submit", {script("-M lab -H")}));
        const auto tidy = qScopeGuard([] { outputOf("scancel", {"-M", "lab,annex", "-u", "labbash"}); });
        QVERIFY2(own.toInt() > 0, qPrintable(own));
        // The other cluster is brought to the same number.
        while (outputOf("sbatch", {"--parsable", "-M", "annex", "-o", "/dev/null", "--wrap", "true"})
                   .section(';', 0, 0)
                   .toInt() < own.toInt() - 1) {
        }
        const QString theirs = script("--clusters=annex -p theirs -t 5", "echo elsewhere; sleep 200");
        const QString id = idOf(remote("submit", {theirs}));
        QVERIFY2(id.startsWith("annex/"), qPrintable(id));

        const ProgramRun checked = remote("check", {theirs});
        QVERIFY2(checked.status == 0 && checked.out.contains("not checked"), checked.out.constData());
        QTRY_COMPARE_WITH_TIMEOUT(remote("log", {id}).out, "elsewhere\n", labTimeoutMs);
        QCOMPARE(stateOf(id), "running");
        QCOMPARE(remote("cancel", {id}).status, 0);
        QTRY_COMPARE_WITH_TIMEOUT(stateOf(id), "cancelled", labTimeoutMs);
        QCOMPARE(stateOf(own), "held");
    }

    void offersOnlyThisClustersAccounts()
    {
        const QString file = scratchPath("snapshot.json");
        QCOMPARE(remote("snapshot", {file}).status, 0);
        QCOMPARE(QJsonDocument::fromJson(contentOf(file))["accounts"].toArray(), QJsonArray{"speed1"});
    }

    void pollsWhateverClustersTheEnvironmentNames()
    {
        for (const auto &[names, node] : {std::pair("lab,annex", "speed-05"), {"annex", "annex-01"}}) {
            const ScopedVariable clusters("SLURM_CLUSTERS", names);
            VERIFY_CONTAINS(QString::fromUtf8(local("nodes").out), node);
        }
    }

    void followsALogAcrossACut_data()
    {
        QTest::addColumn<QString>("client");
        QTest::addColumn<QByteArray>("cutAfter");
        QTest::newRow("built-in") << "" << QByteArray("two");
        QTest::newRow("system") << "system" << QByteArray("two");
        QTest::newRow("as it starts") << "" << QByteArray("one");
    }

    void followsALogAcrossACut()
    {
        QFETCH(const QString, client);
        QFETCH(const QByteArray, cutAfter);
        const ScopedVariable chosen("SLIPWAY_SSH", client);
        const QString id = idOf(remote("submit", {script("-t 5", "echo one; sleep 4; echo two; sleep 5; echo three")}));
        Relay relay;
        QProcess follower;
        follower.start(QCoreApplication::applicationDirPath() + "/slipway-cli",
                       overSsh("log", {id, "--follow", "--poll", "5"}, relay.serverPort()));
        QByteArray printed;
        QTRY_VERIFY_WITH_TIMEOUT(printed.append(follower.readAllStandardOutput()).contains(cutAfter), labTimeoutMs);
        relay.cut(3000);
        QTRY_COMPARE_WITH_TIMEOUT(follower.state(), QProcess::NotRunning, labTimeoutMs);
        QVERIFY2(follower.exitCode() == 0, follower.readAllStandardError().constData());
        QCOMPARE(printed + follower.readAllStandardOutput(), "one\ntwo\nthree\n");
    }

    void readsTheEndOfALogAfterACutJustAsTheJobEnds()
    {
        // Once squeue has said that the job is over, the next read of its file drops the link.
        const QByteArray flag = "/tmp/slipway-test-" + randomToken();
        const QByteArray squeue = "said=$(/usr/bin/squeue \"$@\"); status=$?; echo \"$said\"\necho \"$said\" | grep -q "
                                  "cut-at-end.*COMPLETED && mkdir -p " +
                                  flag + "; exit $status";
        const QByteArray tail =
            findOwnSshd + ("mkdir " + flag + "/cut 2>/dev/null && kill -9 $sshd; exec /usr/bin/tail \"$@\"");
        const auto tidy = qScopeGuard([&flag] {
            outputOf("rm", {"-rf", QString::fromLatin1(flag), labFile("bin/squeue"), labFile("bin/tail")});
        });
        for (const auto &[name, commands] : {std::pair("bin/squeue", squeue), {"bin/tail", tail}})
            outputOf("install", {scratchFile("program", "#!/bin/sh\n" + commands), labFile(name)});
        const auto asTcsh = [](QStringList words) {
            return runProgram("slipway-cli", words.replaceInStrings("labbash@", "labtcsh@"));
        };
        const QString id = idOf(asTcsh(overSsh("submit", {script("-J cut-at-end -t 5", "sleep 2; echo end")})));
        const ProgramRun followed = asTcsh(overSsh("log", {id, "--follow", "--poll", "5"}));
        QVERIFY2(followed.status == 0 && QFile::exists(QString::fromLatin1(flag + "/cut")), qPrintable(followed.err));
        QCOMPARE(followed.out, "end\n");
    }

private:
    static QString stateOf(const QString &id)
    {
        for (const QJsonValue job : QJsonDocument::fromJson(remote("jobs", {"--json"}).out).array()) {
            if (job["id"] == id)
                return job["state"].toString();
        }
        return {};
    }
};

SLIPWAY_SUITE(OutcomeTest)
#include "OutcomeTest.moc"
