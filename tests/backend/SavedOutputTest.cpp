#include "backend/SavedBackend.h"
#include "backend/SnapshotFile.h"
#include "monitor/Summary.h"
#include "tests/support/LabCluster.h"
#include "tests/support/OpenedOutput.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

/// A file that is written again may gain keys.
QJsonValue withOnlyTheKeysOf(const QJsonValue &model, const QJsonValue &value)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValueRef item : value.toArray())
            items.append(withOnlyTheKeysOf(model[items.size()], item));
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject kept;
    for (const QString &key : model.toObject().keys())
        kept.insert(key, withOnlyTheKeysOf(model[key], value[key]));
    return kept;
}

} // namespace

class SavedOutputTest : public QObject
{
    Q_OBJECT

private slots:
    void givesTheFactsOfRealListings()
    {
        REQUIRE_SAMPLES();
        const auto sample = [](const char *name) {
            return opened(samplePath("scheduler-output/slurm/") + name + ".txt");
        };
        const auto nodesIn = [&sample](const char *name) {
            const Snapshot snapshot = sample(name);
            const Totals totals = summarise(snapshot).totals;
            return QList<qint64>{snapshot.layout.nodes.size(), totals.cpus.total, totals.gpus.total,
                                 std::ranges::count(snapshot.layout.nodes, NodeState::Mixed, &Node::state),
                                 snapshot.warnings.size()};
        };
        QCOMPARE(nodesIn("scontrol_show_node-o.24.11.test"), QList<qint64>({20, 640, 40, 5, 0}));
        QCOMPARE(nodesIn("scontrol_show_node.20.11.mila"), QList<qint64>({1, 80, 8, 1, 0}));

        // How many there are, and how many allow the longest time that SOURCES.md counts.
        for (const auto &[name, count, usual, days, withThatLimit] : {std::tuple("meta", 8, "", 14, 4),
                                                                      {"osc-ascend", 3, "batch", 7, 2},
                                                                      {"osc-large", 72, "batch", 7, 26},
                                                                      {"osc-owens", 15, "batch", 7, 4}}) {
            const Snapshot snapshot = sample(QByteArray("scontrol_show_partition-o.").append(name).constData());
            QCOMPARE(snapshot.layout.partitions.size(), count);
            QCOMPARE(snapshot.layout.findPartition({}) ? snapshot.layout.findPartition({})->name : "", usual);
            QCOMPARE(
                std::ranges::count(snapshot.layout.partitions, std::optional<Seconds>(24h * days), &Partition::maxTime),
                withThatLimit);
        }

        // Its 68 rows are steps without their job, and a step's state is not its job's.
        VERIFY_CONTAINS(messageOf(SavedBackend::open(samplePath("scheduler-output/slurm/sacct-P-o_all.2020.meta.txt"))),
                        "a step that does not follow its job");

        for (const char *name : {"sinfo-o_all.meta", "sinfo.default.speed", "sinfo-o_gres.speed",
                                 "sinfo-o_summary.lumi", "sinfo-o_features_gres.lumi"})
            QVERIFY2(!sample(name).layout.nodes.isEmpty(), name);
        for (const auto &[name, count] : {std::pair("squeue-l.speed", 3),
                                          {"squeue.default.array.schedmd-doc", 5},
                                          {"sacct.default.speed", 1},
                                          {"sacct.default.hetjob.schedmd-doc", 2}})
            QCOMPARE(sample(name).jobs.size(), count);
    }

    void takesNoLineWithManyColonsForGridEnginesAccounting()
    {
        REQUIRE_SAMPLES();
        const Snapshot slurm = opened(samplePath("faults/gpu-job-on-one-line/in.txt"));
        QCOMPARE(slurm.jobs.size(), 1);
        QCOMPARE(slurm.jobs[0].id, "22");
        QCOMPARE(slurm.jobs[0].state, JobState::Running);
        QCOMPARE(opened(samplePath("faults/torque-xml-nodes/in.xml")).layout.nodes.size(), 30);
    }

    void readsTablesAndReportsTheRowsThatItCannot()
    {
        const Snapshot queue =
            opened(scratchFile("q", "$ squeue\r\n JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\r\n"
                                    "  7_[2-9] a my job ann PD 0:00 1 (Nodes required for job are DOWN)\r\n  8 "
                                    "a\r\n\r\n  9 a x bob R 1:05 2 n[1-2]\r\n"));
        QCOMPARE(queue.warnings, QStringList{"Skipped line 4: it has 2 fields, and the header has 8"});
        QCOMPARE(queue.jobs.size(), 2);
        QCOMPARE(queue.jobs[0].name + '/' + queue.jobs[0].reason, "my job/Nodes required for job are DOWN");
        QCOMPARE(summarise(queue).waiting.all, 8);
        QCOMPARE(queue.jobs[1].elapsed(queue.time), 65s);

        const Snapshot nodes = opened(scratchFile("n", "NODELIST NODES PARTITION STATE CPUS GRES REASON\nn1 1 a* drng@ "
                                                       "8 gpu:2 new disk\nn1 1 b drng@ 8 gpu:2 new disk\n"));
        QCOMPARE(summarise(nodes).totals.gpus.total, 2);
        QCOMPARE(nodes.layout.nodes[0].partitions, QStringList({"a", "b"}));
        QCOMPARE(displayName(nodes.layout.nodes[0].state) + nodes.layout.nodes[0].reason, "Drainingnew disk");
    }

    void timesAreRightInAnotherZone()
    {
        qputenv("TZ", "Asia/Tokyo");
        const auto restore = qScopeGuard([] { qputenv("TZ", "UTC"); });
        const Snapshot saved = opened(scratchFile("j", "JobId=1 JobName=a UserId=u(1) JobState=RUNNING "
                                                       "RunTime=00:20:00 StartTime=2026-01-05T08:00:00 NodeList=n1\n"));
        QCOMPARE(saved.jobs[0].elapsed(saved.time), 20min);
        QCOMPARE(toLocalDateTime(*saved.jobs[0].started).time(), QTime(8, 0));

        REQUIRE_LAB();
        LabCluster lab("labbash");
        const QString id = lab.submit("#!/bin/sh\ntrue\n");
        const SnapshotPtr live = lab.backend->pollCluster().value();
        QVERIFY(std::chrono::abs(*live->findJob(id)->submitted - systemTime()) < 30min);
    }

    void aSnapshotOpensWholeAndHoldsNoFolders()
    {
        const QByteArray json = contentOf(sourcePath("tests/fixtures/formats/snapshot-1.json"));
        Snapshot snapshot = readSnapshotJson(json).value();
        QCOMPARE(snapshot.layout.nodes.size(), 6);
        QVERIFY(!snapshot.ownGpus.isEmpty() && !snapshot.jobs.isEmpty());
        snapshot.jobs[0].workDirectory = "/home/private";
        snapshot.groups = QStringList{"private"};
        QJsonObject expected = QJsonDocument::fromJson(json).object();
        expected.insert("scheduler", "slurm"); // What a snapshot without this key means.
        const QByteArray written = snapshotJson(snapshot);
        QCOMPARE(withOnlyTheKeysOf(expected, QJsonDocument::fromJson(written).object()), QJsonValue(expected));
        QVERIFY(!written.contains("private"));

        const auto refusal = [](const QByteArray &damaged) {
            return messageOf(SavedBackend::open(scratchFile("s.json", damaged)));
        };
        VERIFY_CONTAINS(refusal(QByteArray(json).replace("\"slipway_snapshot\":1", "\"slipway_snapshot\":2")),
                        "newer Slipway");
        VERIFY_CONTAINS(refusal(json.first(json.size() / 2)), "cut short");
        VERIFY_CONTAINS(refusal(QByteArray(json).replace("\"cpus\":32", "\"cpus\":-1")), "damaged");
    }
};

SLIPWAY_SUITE(SavedOutputTest)
#include "SavedOutputTest.moc"
