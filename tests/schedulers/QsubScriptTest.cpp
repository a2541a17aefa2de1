#include "recipes/Recipe.h"
#include "schedulers/Registry.h"
#include "schedulers/Scheduler.h"
#include "tests/support/Checking.h"
#include "tests/support/Suite.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

QString changed(const QString &kind, const QString &script, const std::function<void(JobRequest &)> &change)
{
    JobRequest request = dialectOf(kind).inspect(script).request;
    change(request);
    const Result<QString> edited = dialectOf(kind).edit(script, request);
    return edited ? *edited : edited.error().message;
}

} // namespace

class QsubScriptTest : public QObject
{
    Q_OBJECT

private slots:
    void readsTotals_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QList<qint64>>("nodesTasksCpusGpusAndMiB");
        const auto row = [](const QString &kind, const char *directives, const QList<qint64> &totals) {
            QTest::newRow(directives) << kind << totals;
        };
        row("torque", "#PBS -l nodes=2:ppn=10,pmem=6gb", {2, 20, 20, 0, 120 << 10});
        row("torque", "#PBS -lnodes=1:skylake:gpus=2:ppn=8 -l mem=5GB # mine", {1, 1, 8, 2, 5 << 10});
        row("torque", "#PBS -l nodes=1:ppn=8\nmpirun ./a", {1, 8, 8, 0, 0});
        row("torque", "#PBS -l nodes=1:ppn=3+2:ppn=2 -l mem=3145728", {3, 7, 7, 0, 3});
        row("torque", "  #PBS -l procs=64,pmem=1gb", {1, 64, 64, 0, 64 << 10});
        row("pbspro", "#PBS -l select=2:ncpus=8:mpiprocs=2:mem=4gb:ngpus=1", {2, 4, 16, 2, 8 << 10});
        row("pbspro", "#PBS -l select=3:ncpus=2:mem=1gb -l place=pack", {1, 3, 6, 0, 3 << 10});
        row("pbspro", "#PBS -l ncpus=48,mem=190GB,ngpus=4", {1, 1, 48, 4, 190 << 10});
        row("gridengine", "#$ -pe smp 8 -l h_vmem=2G,gpu=1", {1, 1, 8, 1, 16 << 10});
        row("gridengine", "true\n#$ -pe orte 16\n#$ -l mem_free=1G,h_vmem=1000m", {1, 16, 16, 0, 16 * 954});
    }

    void readsTotals()
    {
        QFETCH(QString, kind);
        QFETCH(QList<qint64>, nodesTasksCpusGpusAndMiB);
        const Result<JobRequest> request = dialectOf(kind).read(QString("#!/bin/sh\n") + QTest::currentDataTag());
        VERIFY_OK(request);
        QCOMPARE(QList<qint64>({request->minNodes(), request->totalTasks(), request->totalCpus(), request->totalGpus(),
                                request->totalMemoryMiB().value_or(0)}),
                 nodesTasksCpusGpusAndMiB);
    }

    void changesOnlyWhatDiffers()
    {
        const QString torque =
            "#!/bin/sh\n#PBS -N a -l nodes=2:ppn=4:shared,walltime=60 # why\n#PBS -V\ncd $PBS_O_WORKDIR\n";
        QCOMPARE(changed("torque", torque, [](JobRequest &) {}), torque);
        QCOMPARE(changed("torque", torque, [](JobRequest &request) { request.nodes = {3, 3}; }),
                 QString(torque).replace("nodes=2", "nodes=3"));
        QCOMPARE(changed("torque", torque, [](JobRequest &request) { request.memory = {2048}; }),
                 QString(torque).replace("-V\n", "-V\n#PBS -l mem=4gb\n"));
        const QString moved = changed("torque", torque, [](JobRequest &request) { request.workDirectory = "/a b"; });
        VERIFY_CONTAINS(moved, "\ncd '/a b' || exit");
        QCOMPARE(dialectOf("torque").read(moved)->workDirectory, "/a b");

        const QString site = "#!/bin/sh\n#$ -pe local 2\n#$ -l rmem=2G,h_fsize=9G\n";
        QCOMPARE(changed("gridengine", site,
                         [](JobRequest &request) {
                             request.cpusPerTask = 4;
                             request.memory = {16 << 10};
                         }),
                 "#!/bin/sh\n#$ -pe local 4\n#$ -l rmem=4G,h_fsize=9G\n");
        QCOMPARE(changed("gridengine", site, [](JobRequest &request) { request.qos = "high"; }),
                 "Grid Engine has no way to ask for the QOS high.");
    }

    void keepsTextAsText()
    {
        for (const QString kind : {"pbspro", "torque", "gridengine"}) {
            const ScriptDialect &dialect = dialectOf(kind);
            QVERIFY(!dialect.write({.account = "a\n#PBS -N b\n#$ -N b"}));
            QVERIFY(!dialect.write({.outputPath = "a\" -N \"b"}));
            const JobRequest read = dialect
                                        .read(dialect
                                                  .write({.workDirectory = homeFolder,
                                                          .outputPath = "a -N b",
                                                          .commands = "#PBS -N c\n#$ -N c\n"})
                                                  .value())
                                        .value();
            QCOMPARE(read.outputPath + read.name, "a -N b");
        }
    }

    void findsFaults()
    {
        const auto findings = [](const QString &kind, const char *lines) {
            return listed(Checker(dialectOf(kind), {}).check(QString("#!/bin/bash\n") + lines));
        };
        VERIFY_CONTAINS(findings("pbspro", "#PBS -N a # b"), "error 2: PBS Pro refuses a comment");
        VERIFY_CONTAINS(findings("pbspro", "#PBS -l select=1:ncpus="), "error 2: \"select=1:ncpus=\" is not a valid");
        VERIFY_CONTAINS(findings("torque", "#PBS -l select=1"), "error 2:");
        VERIFY_CONTAINS(findings("torque", "#PBS -N a\n./run"), "note 3: The job will start in your home folder");
        VERIFY_CONTAINS(findings("torque", "#PBS -N a\ncd $PBS_O_WORKDIR\n#PBS -V"),
                        "warning 4: This directive is ignored");
        VERIFY_CONTAINS(findings("torque", "#PBS -t 1-2\necho $PBS_ARRAY_INDEX"), "which Torque does not set");
        VERIFY_CONTAINS(findings("gridengine", "#$ -t 0-3"), "error 2:");
        VERIFY_CONTAINS(findings("gridengine", "#SBATCH -c 2"), "error 2: #SBATCH is another scheduler's");
        QCOMPARE(findings("gridengine", "#$ -cwd -o a.$TASK_ID -t 1-2\necho $SGE_TASK_ID"), "");
    }

    void writesEachRecipeOrSaysWhyNot()
    {
        for (const QString kind : {"pbspro", "torque", "gridengine"}) {
            QStringList refused;
            Checker checker(dialectOf(kind), {});
            for (const Recipe &recipe : loadRecipes().entries) {
                const Result<QString> script = scriptFrom(recipe, Shell::Bash, checker);
                if (!script) {
                    refused.append(recipe.name);
                    continue;
                }
                const CheckReport report = checker.check(*script);
                QCOMPARE(recipe.name + listed(report, Severity::Warning), recipe.name);
                QCOMPARE(report.request.totalCpus(), recipe.request.totalCpus());
                QVERIFY2(!script->contains("SLURM"), qUtf8Printable(*script));
                QCOMPARE(withShell(*script, Shell::Tcsh, &recipe, checker),
                         scriptFrom(recipe, Shell::Tcsh, checker).value());
            }
            refused.sort();
            QCOMPARE(refused, QStringList{"multi-gpu"});
        }
    }

    void spellsCommandsForArraysInEachWay()
    {
        const auto command = [](const QString &kind, JobAction action, const char *id) {
            return QString::fromUtf8(schedulerOf(kind).control(action, {id}).script);
        };
        VERIFY_CONTAINS(command("torque", JobAction::Hold, "7[2-4,9].a"), "qhold '-t' '2-4,9' '7[].a'");
        VERIFY_CONTAINS(command("pbspro", JobAction::Hold, "7[2-4,9].a"), "qhold '7[].a'");
        VERIFY_CONTAINS(command("pbspro", JobAction::Cancel, "7[2-4,9].a"), "qdel '7[2-4].a' '7[9].a'");
        VERIFY_CONTAINS(command("gridengine", JobAction::Cancel, "7.2-4:1,9"), "qdel '7.2-4:1' '7.9'");
        QVERIFY(!schedulerOf("torque").checkIds({"all"}));
    }
};

SLIPWAY_SUITE(QsubScriptTest)
#include "QsubScriptTest.moc"
