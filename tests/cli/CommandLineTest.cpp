#include "tests/support/Lab.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

ProgramRun cli(const QStringList &arguments)
{
    return runProgram("slipway-cli", arguments);
}

QJsonDocument json(const QStringList &arguments)
{
    const ProgramRun run = cli(arguments + QStringList{"--json"});
    QTest::qVerify(run.status == 0, "run.status == 0", qUtf8Printable(run.err), __FILE__, __LINE__);
    return QJsonDocument::fromJson(run.out);
}

QJsonObject entry(const QJsonDocument &list, const QString &key, const QString &value)
{
    for (const QJsonValue item : list.array()) {
        if (item[key] == value)
            return item.toObject();
    }
    return {};
}

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void checksAScriptAsUsersSaveIt()
    {
        const QByteArray good =
            "#!/bin/bash\n#SBATCH -J a -p pg -N 2 -c 4 --gres=gpu:v100:2 --mem-per-cpu=2G -t 1:30:00\nrun\n";
        const QJsonDocument clean = json({"check", "--cluster", "speed", scratchFile("a.sh", good)});
        QCOMPARE(
            QJsonDocument(clean["request"].toObject()).toJson(QJsonDocument::Compact),
            R"({"account":null,"cpus_per_task":4,"gpus":4,"memory_per_node_mib":8192,"name":"a","nodes":2,"partition":"pg","tasks":null,"tasks_per_node":null,"time_limit_s":5400})");
        QCOMPARE(clean["matching_nodes"].toVariant().toStringList(), QStringList({"speed-25", "speed-27"}));
        QVERIFY(clean["findings"].toArray().isEmpty());

        const ProgramRun dos =
            cli({"check", "--cluster", "speed", "--json", scratchFile("a.sh", QByteArray(good).replace("\n", "\r\n"))});
        QCOMPARE(dos.status, 1);
        QCOMPARE(QJsonDocument::fromJson(dos.out)["request"], clean["request"]);
        QCOMPARE(QJsonDocument::fromJson(dos.out)["findings"][0]["severity"], "error");
        const ProgramRun huge = cli({"check", "--cluster", "speed", scratchFile("a.sh", QByteArray(5 << 20, '#'))});
        QCOMPARE(huge.status, 2);
        VERIFY_CONTAINS(huge.err, "larger than the limit of 4 MiB");
    }

    void takesAJobThroughItsLife_data()
    {
        QTest::addColumn<QStringList>("source");
        QTest::addColumn<QString>("output");
        QTest::newRow("simulated") << QStringList{"--cluster", sourcePath("tests/fixtures/quiet.toml")}
                                   << "Ended with exit code 0";
        QTest::newRow("ssh") << QStringList{"--ssh",         "labtcsh@127.0.0.1:2222",
                                            "--identity",    labFile("client_key"),
                                            "--known-hosts", labFile("known_hosts")}
                             << "one\ntwo\n";
        QTest::newRow("local") << QStringList{"--local"} << "one\ntwo\n";
    }

    void takesAJobThroughItsLife()
    {
        QFETCH(QStringList, source);
        QFETCH(QString, output);
        if (source.first() != "--cluster")
            REQUIRE_LAB();
        const QString script =
            scratchFile("job.sh", "\xef\xbb\xbf#!/bin/sh\r\n#SBATCH -H -c 2 -t 3 -J \"" + QByteArray(awkwardName) +
                                      "\"\r\necho one; sleep 2; echo two\r\n");
        const QString id = json(QStringList{"submit", script} + source)["id"].toString();
        const QJsonObject job = entry(json(QStringList{"jobs"} + source), "id", id);
        QCOMPARE(job["name"], awkwardName);
        QCOMPARE(job["state"], "held");
        QCOMPARE(job["cpus"], 2);
        QCOMPARE(job["gpus"], 0);
        QCOMPARE(job["time_limit_s"], 180);
        QCOMPARE(job["start"], QJsonValue::Null);

        QCOMPARE(cli(QStringList{"hold", id} + source).status, 0);
        QCOMPARE(cli(QStringList{"release", id} + source).status, 0);
        VERIFY_CONTAINS(QString::fromUtf8(cli(QStringList{"log", id, "--follow"} + source).out), output);
        QCOMPARE(entry(json(QStringList{"jobs"} + source), "id", id)["state"], "completed");
        QCOMPARE(cli(QStringList{"cancel", id} + source).status, 1);
        QCOMPARE(entry(json(QStringList{"nodes"} + source), "name", "speed-25")["memory_mib"], 257458);

        const QString copy = scratchFile("copy.toml", cli(QStringList{"profile"} + source).out);
        QCOMPARE(entry(json({"nodes", "--cluster", copy}), "name", "speed-25")["gpus"], 2);
    }

    void keepsItsJsonFields()
    {
        const auto hasAll = [](const QJsonValue &object, const QString &fields) {
            return std::ranges::all_of(fields.split(' '),
                                       [&object](const QString &field) { return !object[field].isUndefined(); });
        };
        QVERIFY(hasAll(json({"nodes", "--cluster", "speed"})[0],
                       "name state reason cpus cpus_allocated memory_mib memory_allocated_mib gpus gpus_allocated "
                       "features partitions"));
        QVERIFY(hasAll(
            json({"jobs", "--cluster", "speed", "--all-users"})[0],
            "id name user account state partition cpus gpus time_limit_s reason node_list submit start end exit_code"));
        QVERIFY(hasAll(json({"clusters"})[0], "name kind description"));
        QVERIFY(hasAll(json({"advance", "--cluster", "speed", "5"}).object(), "time"));

        const QString run = sourcePath("tests/fixtures/slurm-runs/basic-1");
        const QString starts = scratchPath("starts.csv");
        QVERIFY(hasAll(json({"simulate", run + "/workload.csv", "--from", run + "/cluster", "--policy", "slurm",
                             "--starts", starts})
                           .object(),
                       "jobs skipped skipped_by_cause mean_wait_s mean_bounded_slowdown makespan_s utilisation"));
        QVERIFY(contentOf(starts).startsWith("job_id,start\n1,"));
        QCOMPARE(contentOf(starts).count('\n'), 131);
    }

    void printsNullForWhatIsUnknown()
    {
        const QJsonValue node =
            json({"nodes", "--from", scratchFile("slurm.conf", "NodeName=a CPUs=4\nPartitionName=p Nodes=a\n")})[0];
        QCOMPARE(node["cpus"], 4);
        QCOMPARE(node["cpus_allocated"], QJsonValue::Null);
        QCOMPARE(node["memory_allocated_mib"], QJsonValue::Null);
    }

    void letsNoJobNameSteerTheTerminal()
    {
        const ProgramRun listing = cli(
            {"jobs", "--from", scratchFile("jobs.txt", "JobId=1 JobName=a\x1b[2Jb UserId=x(1) JobState=RUNNING\n")});
        QVERIFY(listing.out.contains("[2Jb") && !listing.out.contains('\x1b'));
    }

    void exitsWithTheDocumentedStatus_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QStringList &arguments, int status, const char *cause) {
            QTest::newRow(cause) << arguments << status << cause;
        };
        const QString script = scratchFile("job.sh", "#!/bin/sh\n#SBATCH --mem=9T\n");
        row({"submit", "--cluster", "speed", script}, 1, "Ask for less memory");
        row({"submit", "--cluster", "inula", scratchFile("job.sh", "#!/bin/sh\n#SBATCH -c 9\n")}, 1,
            "CPU count per node");
        row({"submit", "--cluster", "aci", scratchFile("job.sh", "#!/bin/sh\n#SBATCH -t 25:00:00\n")}, 1,
            "time limit is invalid");
        row({"cancel", "--from", sourcePath("tests/fixtures/slurm-runs/basic-1/cluster"), "1"}, 1, "is read-only");
        row({"frobnicate"}, 2, "no command");
        row({"nodes"}, 2, "Name a cluster");
        row({"nodes", "--local", "--cluster", "speed"}, 2, "only one of");
        row({"nodes", "--cluster", "nowhere"}, 2, "no cluster named");
        row({"nodes", "--cluster", "speed", "--follow"}, 2, "Unknown option");
        row({"nodes", "--from", script}, 2, "nothing that Slipway can read");
        row({"submit", "--cluster", "speed", "/dev/zero"}, 2, "larger than the limit");
        row({"simulate", script, "--policy", "best"}, 2, "--policy must be");
        row({"nodes", "--ssh", "127.0.0.1:1"}, 3, "Cannot reach");
    }

    void exitsWithTheDocumentedStatus()
    {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        QFETCH(QString, cause);
        const ProgramRun run = cli(arguments);
        VERIFY_CONTAINS(run.err, cause);
        QCOMPARE(run.status, status);
        QCOMPARE(run.out, "");
    }

    void needsNoGuiLibrary()
    {
        const QString libraries = outputOf("ldd", {QCoreApplication::applicationDirPath() + "/slipway-cli"});
        QVERIFY(libraries.contains("Qt6Core") && !libraries.contains("Qt6Gui"));
    }
};

SLIPWAY_SUITE(CommandLineTest)
#include "CommandLineTest.moc"
