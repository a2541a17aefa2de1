#include "tests/support/Campus.h"

#include "core/Log.h"
#include "history/HistorySync.h"
#include "session/ClusterSession.h"
#include "tests/support/Sshd.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

/// While it lasts, accounting takes connections and never answers.
[[nodiscard]] auto freezeAccounting()
{
    const QString daemon = QString::fromUtf8(contentOf(campusFile("run/slurmdbd.pid")).trimmed());
    outputOf("kill", {"-STOP", daemon});
    return qScopeGuard([daemon] { outputOf("kill", {"-CONT", daemon}); });
}

/// How many requests the controller has had from the user.
int requestsOf(const QString &user)
{
    return onCampus("sdiag | sed -nE 's/^\\s*" + user + " .*count:([0-9]+) .*/\\1/p'").toInt();
}

Result<QByteArray> sleepForLong(RemoteFiles &files)
{
    return files.query("sleep 987");
}

} // namespace

/// Lanes and the load on the scheduler, on Slurm 24.11 with a university's policies.
class CampusTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addBothClients(); }
    void initTestCase() { startLog(false); }

    void init()
    {
        REQUIRE_CAMPUS();
        chooseClient();
    }

    void cleanup()
    {
        if (hasCampus())
            onCampus("scancel -u chem2");
    }

    void frozenAccountingCostsOnlyItsOwnFeatures()
    {
        const QString id = submitOnCampus("chem2", "-H");
        auto thaw = std::optional(freezeAccounting());
        const QString database = scratchPath("slipway.sqlite");
        HistoryRepository histories(database);
        ClusterSession session(campusSource("chem2"), {.databasePath = database});
        const HistorySync *sync = new HistorySync(session, histories);
        AWAIT(session.snapshot());
        QCOMPARE(session.snapshot()->findJob(id)->waitReason, WaitReason::HeldByUser);
        VERIFY_CONTAINS(session.snapshot()->accountingProblem, "Finished jobs may be missing");

        AWAIT(sync->progress());
        session.control(JobAction::Cancel, {id}, &session, [](const Result<> &done) { VERIFY_OK(done); });
        AWAIT(session.snapshot()->findJob(id)->state == JobState::Cancelled);
        QCOMPARE(sync->progress(), 0);

        thaw.reset();
        AWAIT(session.snapshot()->accountingProblem.isEmpty());
        AWAIT(session.snapshot()->accounts == QStringList{"chem"});
    }

    void aRequestEndsOnTheClusterWhenNobodyWaitsForIt()
    {
        ClusterSession session(campusSource("chem2"), {.databasePath = scratchPath("slipway.sqlite")});
        AWAIT(session.snapshot());
        const auto isRunning = [] { return !outputOf("pgrep", {"-fx", "sleep 987"}).isEmpty(); };
        auto receiver = std::make_unique<QObject>();
        for (int request = 0; request < 2; ++request)
            session.ask(Lane::Files, ClusterSession::onFiles(sleepForLong), receiver.get(), [](const auto &) {});
        bool hasListed = false;
        session.ask(Lane::Files, ClusterSession::onFiles([](RemoteFiles &files) { return files.list("~"); }), &session,
                    [&hasListed](const Result<FolderListing> &listing) { hasListed = listing.has_value(); });
        AWAIT(isRunning());
        receiver.reset();
        AWAIT(hasListed && !isRunning());
    }

    void pollsOwnJobsCheaplyAndKeepsTheRest()
    {
        const QString id = submitOnCampus("chem2", "-p gpu --gres=gpu:l40s:1");
        const auto backend = openBackend(campusSource("chem2"), {}).value();
        AWAIT(backend->pollCluster().value()->ownGpus.size() == 1);
        const SnapshotPtr whole = backend->pollCluster().value();
        const int before = requestsOf("chem2");
        const SnapshotPtr own = backend->poll(PollScope::OwnJobs).value();
        QCOMPARE(requestsOf("chem2") - before, 3); // One squeue asks for the federation, the partitions and the jobs.
        QVERIFY(own->layout == whole->layout && own->ownGpus == whole->ownGpus);
        QCOMPARE(own->clusterReadAt, whole->time);
        AWAIT(backend->memoryInUse({*own->findJob(id)})->contains(id));
    }

    void holdsManyJobsInOneCommandAndLogsNoSecret()
    {
        const auto backend = openBackend(campusSource("chem2"), {}).value();
        QStringList ids;
        for (int job = 0; job < 3; ++job)
            ids.append(backend->submit({"#!/bin/sh\n#SBATCH --begin=now+1hour --wait\nKEY=hunter2\n"}, "tag").value());
        QVERIFY(!backend->submit({"#!/bin/sh\n#SBATCH --exprot=KEY=hunter2\ntrue\n"}, "tag"));
        VERIFY_OK(backend->control(JobAction::Hold, ids));
        QCOMPARE(onCampus("squeue -h -o %r -j " + ids.join(',') + " | uniq"), "JobHeldUser");
        VERIFY_CONTAINS(diagnostics(), "scontrol uhold '" + ids.join(',') + '\'');
        VERIFY_CONTAINS(diagnostics(), "unrecognized option");
        QVERIFY(!diagnostics().contains("hunter2"));
    }

    void listsTheJobsWhereTheSiteHidesItsNodes()
    {
        const QString id = submitOnCampus("chem2", "-H");
        const auto restore =
            qScopeGuard([] { onCampus("sed -i /^PrivateData=nodes/d $SLURM_CONF; scontrol reconfigure"); });
        onCampus("echo PrivateData=nodes,partitions >>$SLURM_CONF; scontrol reconfigure");
        const auto backend = openBackend(campusSource("chem2"), {}).value();
        AWAIT(backend->pollCluster()
                  .map([](const SnapshotPtr &snapshot) { return snapshot->hidesLayout; })
                  .value_or(false));
        QVERIFY(backend->pollCluster().value()->findJob(id));
    }
};

SLIPWAY_SUITE(CampusTest)
#include "CampusTest.moc"
