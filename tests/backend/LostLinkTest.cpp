#include "backend/LiveBackend.h"
#include "core/Token.h"
#include "session/Submitter.h"
#include "tests/support/Lab.h"
#include "tests/support/Suite.h"
#include "transport/SshTransport.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

/// The real connection, with shell text put around the scripts that it runs.
struct TamperingTransport final : Transport
{
    Result<CommandOutput> execute(const Call &call) override
    {
        return ssh.run(always + std::exchange(before, {}) + '(' + call.script + "\n)\n" + std::exchange(after, {}),
                       call.timeout);
    }

    ScriptedPrompter prompter;
    SshTransport ssh{labTarget("labtcsh"), prompter, {}};
    QByteArray always;
    QByteArray before; ///< For the next script only, as is the one after.
    QByteArray after;
};

} // namespace

class LostLinkTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        REQUIRE_LAB();
        auto transport = std::make_unique<TamperingTransport>();
        m_transport = transport.get();
        m_backend = LiveBackend::open(std::move(transport)).value();
        m_database = Database::open(scratchPath("slipway.sqlite")).value();
    }

    void findsAJobWhoseAnswerWasLostAndNeverSendsItAgain()
    {
        const QString name = QString::fromLatin1(randomToken());
        m_transport->after = findOwnSshd + QByteArray("kill -9 $sshd; sleep 2");
        const Submitter::Attempt attempt =
            submitter().submit({"#!/bin/sh\n#SBATCH --comment=billing -J " + name.toUtf8() + "\ntrue\n"});
        QCOMPARE(kindOf(attempt.jobId), ErrorKind::OutcomeUnknown);

        // Another Submitter, as after a restart.
        const QList<SubmissionResult> settled = submitter().settle().value();
        QCOMPARE(settled.size(), 1);
        QCOMPARE(outputOf("squeue", {"-h", "-t", "all", "-n", name, "-o", "%i %k"}),
                 *settled[0].jobId + " billing " + attempt.submission.tag);
        QVERIFY(submitter().settle()->isEmpty());
        QCOMPARE(submitter().settle({attempt.submission})->value(0).jobId, settled[0].jobId);
    }

    void saysOnlyLateThatAJobNeverArrived()
    {
        m_transport->before = findOwnSshd + QByteArray("kill -9 $sshd; exit\n");
        QCOMPARE(kindOf(submitter().submit({"#!/bin/sh\ntrue\n"}).jobId), ErrorKind::OutcomeUnknown);
        QVERIFY(submitter().settle()->isEmpty());
        m_now += Submitter::arrivalTime + 1s;
        m_transport->always = "timeout() { return 1; }\n"; // Which is how sacct is run.
        QCOMPARE(kindOf(submitter().settle()), ErrorKind::Unreachable);
        m_transport->always.clear();
        const QList<SubmissionResult> settled = submitter().settle().value();
        QCOMPARE(settled.size(), 1);
        QVERIFY(!settled[0].jobId);
    }

    void waitsForASlowSbatchWhateverTheClockSays()
    {
        const QString gate = "/tmp/slipway-test-" + QString::fromLatin1(randomToken());
        const auto tidy = qScopeGuard([&gate] { outputOf("rm", {"-rf", gate}); });
        m_transport->before =
            "mkdir " + gate.toUtf8() + "; cd " + gate.toUtf8() + "; PATH=$PWD:$PATH\n" + findOwnSshd + R"(
cat >sbatch <<END
#!/bin/sh
kill -9 $sshd; until [ -e go ]; do sleep 0.2; done; exec /usr/bin/sbatch "\$@"
END
chmod +x sbatch
)";
        QCOMPARE(kindOf(submitter().submit({"#!/bin/sh\ntrue\n"}).jobId), ErrorKind::OutcomeUnknown);
        m_now += 6min;
        const qsizetype settledEarly = submitter().settle()->size();
        outputOf("touch", {gate + "/go"});
        QCOMPARE(settledEarly, 0);
        QList<SubmissionResult> settled;
        QVERIFY(QTest::qWaitFor([&] { return !(settled = submitter().settle().value()).isEmpty(); }, labTimeoutMs));
        QVERIFY(settled.first().jobId);
    }

    void guessesNoLogWhileTheControllerIsSilent()
    {
        const QString id = m_backend->submit({"#!/bin/sh\ntrue\n"}, "tag").value();
        m_transport->before = "squeue() { echo 'Socket timed out' >&2; return 1; }\n";
        QCOMPARE(kindOf(m_backend->readLog({id})), ErrorKind::Unreachable);
        VERIFY_OK(m_backend->readLog({id}));
    }

    /// The controller forgets a job minutes after its end; hiding it from squeue stands in for that wait.
    void asksAccountingAboutAJobThatLeftTheQueue()
    {
        const QString id =
            m_backend->submit({"#!/bin/sh\n#SBATCH -H -o custom-%j.log\necho hello; exit 4\n"}, "left-the-queue")
                .value();
        QCOMPARE(m_backend->pollCluster().value()->findJob(id)->state, JobState::Held);
        m_transport->always = "squeue() { command squeue \"$@\" --name=none; }; sacct() { return 1; }\n";
        QCOMPARE(m_backend->pollCluster().value()->findJob(id)->state, JobState::Unknown);

        outputOf("scontrol", {"release", id});
        QTRY_VERIFY_WITH_TIMEOUT(outputOf("sacct", {"-naXP", "-o", "jobid,state"}).split('\n').contains(id + "|FAILED"),
                                 labTimeoutMs);
        m_transport->always = "squeue() { command squeue \"$@\" --name=none; }\n";
        QCOMPARE(m_backend->pollCluster().value()->findJob(id)->exitCode, 4);
        QCOMPARE(m_backend->readLog({id})->bytes, "hello\n");
        QCOMPARE(m_backend->findByTag("left-the-queue", 60s).value(), id);
    }

private:
    Submitter submitter()
    {
        return {*m_backend, m_database.get(), "lab", [this] { return m_now; }};
    }

    TamperingTransport *m_transport = nullptr;
    std::unique_ptr<ClusterBackend> m_backend;
    std::unique_ptr<Database> m_database;
    Instant m_now = systemTime();
};

SLIPWAY_SUITE(LostLinkTest)
#include "LostLinkTest.moc"
