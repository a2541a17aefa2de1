#include "core/Units.h"
#include "schedulers/LogPattern.h"
#include "schedulers/slurm/RequestOptions.h"
#include "schedulers/slurm/SlurmDialect.h"
#include "tests/support/Lab.h"
#include "tests/support/Suite.h"

#include <QDir>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

class SlurmScriptTest : public QObject
{
    Q_OBJECT

private slots:
    void readsBackWhatItWrote()
    {
        const JobRequest request{.name = R"(a|b '$(x)' é! "q" \ #c)",
                                 .partition = "pg",
                                 .account = "lab",
                                 .qos = "long",
                                 .nodes = NodeCount{2, 4},
                                 .tasks = 8,
                                 .tasksPerNode = 4,
                                 .cpusPerTask = 2,
                                 .memory = MemoryRequest{1536, Per::Cpu},
                                 .gpus = GpuRequest{2, "a100_1g.5gb", Per::Node},
                                 .timeLimit = 26h,
                                 .exclusive = true,
                                 .constraint = "intel&(a|b)",
                                 .requiredHosts = "n[1-2]",
                                 .excludedHosts = "n9",
                                 .begin = Seconds(90),
                                 .array = ArrayRequest{{{1, 50, 7}}, 2},
                                 .dependencies = {{Dependency::Kind::AfterOk, "7"}, {Dependency::Kind::Singleton, {}}},
                                 .hold = true,
                                 .workDirectory = "my runs",
                                 .outputPath = "%x-%j.out",
                                 .errorPath = "e.txt",
                                 .comment = "why not",
                                 .mail = {{"end"}, "ann@example.org"},
                                 .earlyWarning = 90s,
                                 .otherOptions = {"--gres=nvme:40"},
                                 .interpreter = "/bin/tcsh",
                                 .commands = "# note\nhostname\n"};
        QCOMPARE(m_dialect.read(m_dialect.write(request).value()).value(), request);
    }

    void letsNoTextBecomeADirective()
    {
        VERIFY_CONTAINS(messageOf(m_dialect.write({.name = "x\n#SBATCH --mem=9T"})), "line break");
        VERIFY_CONTAINS(messageOf(m_dialect.write({.interpreter = "/bin/sh\n#SBATCH --mem=9T"})), "one line");
        QVERIFY(!m_dialect.read(m_dialect.write({.name = "x --mem=9T"}).value())->memory);
        QVERIFY(
            !m_dialect.read(m_dialect.write({.commands = "# note\r\n\r\n#SBATCH --mem=9T\r\ntrue"}).value())->memory);
    }

    void readsOptionsInEverySpelling()
    {
        const JobRequest expected =
            slurm::readOptionLine(u"--cpus-per-task=4 --hold --time=00:03:00 --ntasks-per-node=2").value();
        QCOMPARE(expected.timeLimit, 180s);
        QCOMPARE(slurm::readOptionLine(u"-Hc4 -t 2:01 --tasks-per-node 2 # --mem=1").value(), expected);
        QCOMPARE(slurm::readOptionLine(u"--cpus-per-t '4' -H --time 3 --ntasks-per-n=2").value(), expected);
    }

    void namesTheLineOfAFault()
    {
        for (const auto &[directive, cause] : {std::pair("--mem=1.5G", "not a valid value for --mem"),
                                               {"-J 'open", "never closed"},
                                               {"--job name=x stray", "not an option"},
                                               {"--mem=1G --mem-per-cpu=1G", "Only one of"},
                                               {"--gpus-per=1", "could mean"},
                                               {"-t", "needs a value"}}) {
            const QString message =
                messageOf(m_dialect.read(QString("#!/bin/sh\n\n#SBATCH %1\ntrue\n").arg(directive)));
            VERIFY_CONTAINS(message, "Line 3: ");
            VERIFY_CONTAINS(message, cause);
        }
        QVERIFY(!m_dialect.read("#!/bin/sh\ntrue\n#SBATCH -c 4\n")->cpusPerTask);
    }

    void resolvesOutputPaths()
    {
        const LogPathFacts task{"12_3", "15", "%j", "ann", "n07", "/home/ann"};
        QCOMPARE(expandLogPattern({}, task), "/home/ann/slurm-12_3.out");
        QCOMPARE(expandLogPattern("logs/%x-%A-%4a-%j-%N-%u-%%j-%q", task),
                 "/home/ann/logs/%j-12-0003-15-n07-ann-%j-%q");
        QCOMPARE(expandLogPattern("/tmp/\\%j", task), "/tmp/%j");
    }

private:
    slurm::SlurmDialect m_dialect;
};

SLIPWAY_SUITE(SlurmScriptTest)
#include "SlurmScriptTest.moc"
