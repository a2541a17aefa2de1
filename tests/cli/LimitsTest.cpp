#include "tests/support/Suite.h"

#include <QProcess>

using namespace slipway;
using namespace slipway::test;

namespace {

/// Gzip members may follow each other, so a small one, repeated, unpacks to 4 GiB.
QByteArray bombOf(char byte)
{
    QProcess gzip;
    gzip.start("gzip", {"--stdout", scratchFile("plain", QByteArray(4 << 20, byte))});
    gzip.waitForFinished();
    return gzip.readAllStandardOutput().repeated(1024);
}

QByteArray profileWith(const QByteArray &nodes)
{
    return "version = 1\n[[nodes]]\ncpus = 4\nmemory = \"8G\"\n" + nodes + "\n[[partitions]]\nname = \"all\"\n";
}

QByteArray manyPartitions()
{
    QByteArray conf = "NodeName=n[1-150000] CPUs=1\n";
    for (int number = 0; number < 20; ++number)
        conf += "PartitionName=p" + QByteArray::number(number) + " Nodes=n[1-150000]\n";
    return conf;
}

} // namespace

/// The limits of docs/limits.md, as a user of the command line meets them.
class LimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void inputPastALimitIsRefused_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("told");
        const auto row = [](const char *title, const char *command, const char *name, const QByteArray &content,
                            const char *told) { QTest::newRow(title) << command << name << content << told; };
        const auto job = [](const QByteArray &options) { return "#!/bin/bash\n#SBATCH " + options + "\nrun\n"; };
        const char *check = "check --cluster speed";
        row("script", check, "job.sh", job("-t 5") + QByteArray(5 << 20, '#'), "limit of 4 MiB");
        row("hosts of a job", check, "job.sh", job("-w n[1-999999999]"), "200,000 hosts");
        row("array", check, "job.sh", job("-a 1-999999999"), "4,000,000");
        row("array for PBS", "convert --to slurm", "job.sh", "#!/bin/bash\n#PBS -J 1-999999999\nrun\n", "4,000,000");
        row("constraint", check, "job.sh", job("-C " + QByteArray(40, '(') + 'a' + QByteArray(40, ')')), "32");

        const char *saved = "nodes --from";
        const QByteArray conf = "ClusterName=c\n";
        row("hosts", saved, "slurm.conf", conf + "NodeName=n[1-999999999]\n", "200,000 hosts");
        row("host name", saved, "slurm.conf", conf + "NodeName=" + QByteArray("n[1]").repeated(200) + '\n',
            "255 characters");
        row("hosts together", saved, "slurm.conf", manyPartitions(), "2,000,000 hosts");
        row("GPUs", saved, "slurm.conf", conf + "NodeName=n1 Gres=gpu:2000000000\n", "1,024 GPUs");
        row("Include", saved, "slurm.conf", conf + "NodeName=n1\nInclude slurm.conf\n", "8 deep");

        const char *profile = "nodes --cluster";
        row("hosts of a profile", profile, "site.toml", profileWith("names = \"n[1-999999999]\""), "200,000 hosts");
        row("deep key", profile, "site.toml", QByteArray("a.").repeated(100'000) + "a = 1\n", "200 parts");
        row("deep value", profile, "site.toml", "a = " + QByteArray(100'000, '['), "256");

        for (const char *command : {"simulate", "import"}) {
            QTest::addRow("%s: a bomb of one line", command) << command << "log.gz" << bombOf('1') << "1,048,576";
            QTest::addRow("%s: a bomb of lines", command) << command << "log.gz" << bombOf('\n') << "unpack";
        }
    }

    void inputPastALimitIsRefused()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, told);
        const ProgramRun run = runProgram("slipway-cli", command.split(' ') << scratchFile(name, content));
        // Whether LC_ALL=C.UTF-8 groups digits depends on the version of Qt.
        VERIFY_CONTAINS(QString(run.err + QString::fromUtf8(run.out)).remove(','), QString(told).remove(','));
        QVERIFY(run.status == 1 || run.status == 2);
    }

    void outputThatIsCutShortIsAFailure()
    {
        QProcess cli;
        cli.setStandardOutputFile("/dev/full");
        cli.start(QCoreApplication::applicationDirPath() + "/slipway-cli", {"clusters"});
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.exitCode(), 1);
        VERIFY_CONTAINS(QString::fromUtf8(cli.readAllStandardError()), "could not be written in full");
    }
};

SLIPWAY_SUITE(LimitsTest)
#include "LimitsTest.moc"
