#include "monitor/LimitsOverview.h"
#include "policy/LimitText.h"
#include "schedulers/gridengine/Quotas.h"
#include "schedulers/pbs/Quotas.h"
#include "tests/support/Checking.h"
#include "tests/support/OpenedOutput.h"

using namespace slipway;
using namespace slipway::test;

namespace {

QString described(const QList<Quota> &quotas)
{
    QStringList lines;
    for (const Quota &quota : quotas)
        lines.append(quota.name + " [" + quota.partitions.join(',') + (quota.refuses ? "] refuses " : "] ") +
                     describeLimits(quota.limits));
    return lines.join('\n');
}

constexpr auto smallSite = R"toml(version = 1
accounts = ["lab", "course"]
[[nodes]]
names = "n[1-8]"
cpus = 32
memory = "128G"
[[partitions]]
name = "main"
nodes = "n[1-8]"
default = true
[[partitions]]
name = "short"
nodes = "n[1-8]"
qos = "small"
[[qos]]
name = "normal"
limits.MaxTRESPU = "cpu=64"
limits.MaxWall = "1-00:00:00"
[[qos]]
name = "small"
flags = ["DenyOnLimit"]
limits.MaxTRES = "cpu=8"
limits.MaxWall = "2-00:00:00"
[[qos]]
name = "wide"
flags = ["OverPartQOS"]
limits.MaxTRES = "cpu=200"
[[associations]]
account = "faculty"
limits.GrpTRES = "cpu=128"
[[associations]]
account = "lab"
parent = "faculty"
qos = ["normal", "wide"]
default_qos = "normal"
limits.MaxTRES = "cpu=100"
[[associations]]
account = "course"
qos = ["normal", "wide"]
default_qos = "normal"
)toml";

} // namespace

class PolicyTest : public QObject
{
    Q_OBJECT

private slots:
    void appliesTheLimitThatOutranksTheOthers_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("error");
        QTest::addColumn<QString>("fix");
        const auto add = [](const char *options, const QString &error = {}, const QString &fix = {}) {
            QTest::newRow(options) << options << error << fix;
        };
        add("-n 64");
        add("-n 65", "Cores per user (QOS normal): the limit is 64, and this job has 65. It would wait for ever.",
            "Use the QOS wide");
        add("-p short -n 9", "Cores per job (QOS small): the limit is 8, and this job has 9. It would be refused.",
            "Use the QOS wide");
        add("-p short -t 2-0");
        add("-t 2-0", "Wall time per job (QOS normal): the limit is 1 d, and this job has 2 d. It would wait for ever.",
            "Use the QOS wide");
        add("-p short -q wide -n 128");
        add("-q wide -n 129",
            "Cores in total (account faculty): the limit is 128, and this job has 129. It would wait for ever.",
            "Charge course");
    }

    void appliesTheLimitThatOutranksTheOthers()
    {
        QFETCH(const QString, options);
        const Result<Profile> profile = readProfile(scratchFile("site.toml", smallSite));
        VERIFY_OK(profile);
        QVERIFY(readProfile(scratchFile("again.toml", profileToml(*profile)))->layout.policy == profile->layout.policy);
        Checker checker(slurmDialect(), {});
        checker.setSnapshot(
            share({.simulationSpeed = 1, .user = "ann", .accounts = profile->accounts, .layout = profile->layout}));
        QList<Finding> errors = checker.check("#!/bin/sh\n#SBATCH " + options + "\ntrue\n").findings;
        errors.removeIf([](const Finding &finding) { return finding.severity != Severity::Error; });
        QTEST(errors.value(0).message, "error");
        QTEST(errors.value(0).fix.value_or(Fix()).title, "fix");
    }

    void refusesALimitThatItDoesNotKnow()
    {
        for (const char *line : {"limits.MaxCores = \"4\"", "limits.MaxTRES = \"cpu=many\""}) {
            const QString message = messageOf(readProfile(scratchFile("site.toml", QByteArray(smallSite) + line)));
            VERIFY_CONTAINS(message, "site.toml:");
            VERIFY_CONTAINS(message, "Max");
        }
    }

    void saysWhatItDidNotCheck()
    {
        const CheckReport report =
            checkerFor("speed")->check("#!/bin/sh\n#SBATCH --mem=1G --sockets-per-node=9 --requeue\ntrue\n");
        QCOMPARE(report.describeUnchecked(), "Not checked: --sockets-per-node.");
    }

    void readsSavedPolicies()
    {
        REQUIRE_SAMPLES();
        const Snapshot saved = opened(samplePath("campus-runs/seed-31/cluster"));
        const SitePolicy &policy = saved.layout.policy;
        QCOMPARE(policy.qos.size(), 6);
        QCOMPARE(describeQos(*policy.findQos(u"bigmem")), "Memory per job, at least: 100 GiB");
        QVERIFY(policy.findQos(u"bigmem")->has("DenyOnLimit") && policy.findQos(u"bigmem")->isWhole);
        QCOMPARE(describeLimits(policy.findAssociation("stats")->limits), "Cores in total: 40");
        QCOMPARE(policy.findAssociation("ml", "ml1")->qos, (QStringList{"long", "normal", "urgent"}));
        QCOMPARE(policy.licences.value().first().total, 4);
        QCOMPARE(saved.layout.findReservation(u"course")->accounts, QStringList{"stats"});
    }

    void showsASimulatedClustersLimits()
    {
        Snapshot snapshot{.simulationSpeed = 1, .user = "ann"};
        snapshot.layout.limits = {{UsageLimit::Holder::User, "ann", 3}, {UsageLimit::Holder::User, {}, 50}};
        snapshot.jobs = {{.id = "7", .user = "ann", .state = JobState::Running},
                         {.id = "8", .user = "bob", .state = JobState::Running}};
        const QList<LimitsOverview::Gauge> gauges = overviewOfLimits(snapshot).gauges;
        QCOMPARE(gauges.size(), 1);
        QCOMPARE(gauges.first().title + ": " + gauges.first().figure + ", " + gauges.first().detail,
                 "Running jobs per user: 1 of 3, Jobs: 7");
    }

    void readsTheLimitsOfAPbsQueue()
    {
        const pbs::Record queue{pbs::Record::Kind::Queue,
                                "work",
                                {{"max_run", "[u:PBS_GENERIC=5],[u:ann=8]"},
                                 {"max_run_res.ncpus", "[o:PBS_ALL=400]"},
                                 {"max_queued", "[u:PBS_GENERIC=100]"},
                                 {"resources_max.mem", "64gb"},
                                 {"acl_user_enable", "True"},
                                 {"acl_users", "ann@login1,-eve"}}};
        QCOMPARE(described(pbs::quotasOf(queue, "ann")),
                 "work [work] Running jobs per user: 8 · Cores in total: 400\n"
                 "work [work] refuses Submitted jobs per user: 100 · Memory per job: 64 GiB");
        VERIFY_CONTAINS(described(pbs::quotasOf(queue, "bob")), "Running jobs per user: 5");
        Partition partition;
        pbs::readAccess(queue, partition);
        QCOMPARE(partition.allowedUsers + partition.deniedUsers, (QStringList{"ann", "eve"}));
    }

    void readsOnlyTheGridEngineQuotasThatAreSureToApply()
    {
        const QString sets = "{\n name slots\n enabled TRUE\n limit users ann to slots=64\n limit users {*} queues "
                             "{a.q,b.q} \\\n to slots=16\n}\n"
                             "{\n name off\n enabled FALSE\n limit users {*} to slots=1\n}\n"
                             "{\n name lists\n enabled TRUE\n limit users @staff to slots=900\n limit users {*} to "
                             "slots=2\n}\nmaxujobs 0\n";
        QCOMPARE(described(gridengine::readQuotas(sets, "ann")), "slots [] Cores per user: 64");
        QCOMPARE(described(gridengine::readQuotas(sets, "bob")),
                 "slots [a.q] Cores per user: 16\nslots [b.q] Cores per user: 16");
    }
};

SLIPWAY_SUITE(PolicyTest)
#include "PolicyTest.moc"
