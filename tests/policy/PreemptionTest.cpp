#include "forecast/Forecast.h"
#include "monitor/LimitsOverview.h"
#include "session/OpenBackend.h"
#include "tests/support/Checking.h"
#include "tests/support/OpenedOutput.h"
#include "tests/support/Planning.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

constexpr auto site = R"toml(version = 1
accounts = ["lab"]
[[nodes]]
names = "n1"
cpus = 8
memory = "64G"
[[partitions]]
name = "main"
nodes = "n1"
default = true
[[qos]]
name = "normal"
preempts = ["low", "lowest", "spared"]
[[qos]]
name = "low"
grace_time = "00:05:00"
[[qos]]
name = "lowest"
preempt_mode = "cancel"
[[qos]]
name = "spared"
preempt_mode = "off"
[[associations]]
account = "lab"
qos = ["normal", "low", "lowest", "spared"]
default_qos = "normal"
[slurm]
PreemptType = "preempt/qos"
PreemptMode = "REQUEUE"
)toml";

Snapshot preemptingByQos()
{
    const Profile profile = readProfile(scratchFile("site.toml", site)).value();
    return {.time = planningTime, .user = "me", .accounts = profile.accounts, .layout = profile.layout};
}

Job under(const QString &qos, Job job)
{
    job.account = "lab";
    job.qos = qos;
    return job;
}

/// Of a job that takes the whole node for an hour.
JobEstimate plannedOn(const Snapshot &snapshot, const QString &qos)
{
    JobRequest request{.cpusPerTask = 8, .timeLimit = 1h};
    request.qos = qos;
    return forecast({share(snapshot)}, {{request}}, Effort::First).value()->planned.first();
}

} // namespace

class PreemptionTest : public QObject
{
    Q_OBJECT

private slots:
    void readsTheRulesOfARealSlurm()
    {
        const ClusterLayout layout = opened(sourcePath("tests/fixtures/campus-runs/qos-61/cluster")).layout;
        QVERIFY(layout.config.preemptsByQos);
        // Each partition shows the cluster's mode or its own, and neither counts here.
        const auto facts = overviewOfLimits({.layout = layout}).preemption;
        QCOMPARE(facts.size(), 1);
        QCOMPARE(facts[0].first, "QOS scavenger");
        QCOMPARE(facts[0].second, "Its jobs give way to those of: normal, urgent (requeue) · Grace time: 20 s");
    }

    void keepsThemInProfilesAndSnapshots()
    {
        Profile profile = readProfile(scratchFile("site.toml", site)).value();
        profile.layout.partitions[0].graceTime = 90s;
        const ClusterLayout &layout = profile.layout;
        QCOMPARE(layout.policy.findQos(u"low")->graceTime, 5min);
        QVERIFY(readProfile(scratchFile("again.toml", profileToml(profile)))->layout == layout);
        const QString saved = scratchPath("snapshot.json");
        VERIFY_OK(saveSnapshot({.time = planningTime, .layout = layout}, saved));
        QVERIFY(opened(saved).layout == layout);
    }

    void warnsOfARestartOnlyUnderAQosThatIsRequeued()
    {
        Checker checker(slurmDialect(), {});
        checker.setSnapshot(share(preemptingByQos()));
        for (const QString qos : {"normal", "low", "lowest", "spared"}) {
            const QList<Finding> findings = checker.check("#!/bin/sh\n#SBATCH -q " + qos + "\ntrue\n").findings;
            const auto warns = [&qos](const Finding &finding) {
                return finding.message.startsWith("A job with the QOS " + qos + " can be preempted");
            };
            QCOMPARE(std::ranges::any_of(findings, warns), qos == "low");
        }
    }

    void forecastsAStartAfterTheVictimsGraceTime_data()
    {
        QTest::addColumn<QString>("holder");
        QTest::addColumn<QString>("qos");
        QTest::addColumn<int>("minutes");
        QTest::newRow("no grace time") << "lowest" << "normal" << 0;
        QTest::newRow("a grace time") << "low" << "normal" << 5;
        QTest::newRow("never preempted") << "spared" << "normal" << 60;
        QTest::newRow("no preemptor") << "lowest" << "low" << 60;
    }

    void forecastsAStartAfterTheVictimsGraceTime()
    {
        QFETCH(const QString, holder);
        QFETCH(const QString, qos);
        QFETCH(const int, minutes);
        Snapshot snapshot = preemptingByQos();
        addPastJobs(snapshot, "ann", 4h, 2h);
        addJob(snapshot, under(holder, running("ann", 1h)));
        const Seconds wait = plannedOn(snapshot, qos).start->likely - planningTime;
        QCOMPARE(std::chrono::round<std::chrono::minutes>(wait).count(), minutes);
    }

    void boundsTheEndOnlyOfAJobThatCannotBeRequeued()
    {
        using enum JobEstimate::Runtime;
        for (const auto &[qos, runtime] :
             {std::pair("low", Unknown), {"lowest", AtMostItsLimit}, {"spared", AtMostItsLimit}}) {
            Snapshot snapshot = preemptingByQos();
            QCOMPARE(plannedOn(snapshot, qos).runtime, runtime);
            const QString id = addJob(snapshot, under(qos, waiting("me")));
            QCOMPARE(forecast({share(snapshot)}, {}, Effort::First).value()->waiting[id].runtime, runtime);
        }
    }

    void forecastsTheFirstStartAndTheLastEndOfAJobThatWillBePreempted()
    {
        Snapshot snapshot = preemptingByQos();
        addPastJobs(snapshot, "ann", 4h, 2h);
        Job later = under("normal", waiting("ann"));
        later.waitReason = WaitReason::BeginTime;
        later.reason = "BeginTime";
        later.extras.set(&JobExtras::expectedStart, planningTime + 10min);
        addJob(snapshot, later);
        const JobEstimate requeued = plannedOn(snapshot, "low");
        QVERIFY(requeued.start->likely - planningTime < 1min);
        QCOMPARE(std::chrono::round<std::chrono::minutes>(requeued.finish->likely - planningTime), 15min + 2h + 1h);
        const JobEstimate cancelled = plannedOn(snapshot, "lowest");
        QVERIFY(cancelled.start && !cancelled.finish);
    }
};

SLIPWAY_SUITE(PreemptionTest)
#include "PreemptionTest.moc"
