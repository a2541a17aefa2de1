#include "core/Files.h"
#include "planner/Plan.h"
#include "store/Connections.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/SmallDisk.h"

using namespace slipway;
using namespace slipway::test;

class SavingTest : public QObject
{
    Q_OBJECT

private slots:
    void aFullDiskKeepsTheOldFileAndSaysSo()
    {
        REQUIRE_LAB();
        const SmallDisk disk;
        const QString file = disk.path("old");
        VERIFY_OK(writeFile(file, "precious"));
        disk.fill();
        const QString run = sourcePath("tests/fixtures/slurm-runs/basic-1/");
        for (const QStringList &arguments :
             {QStringList{"snapshot", "--from", run + "cluster", file},
              QStringList{"simulate", run + "workload.csv", "--from", run + "cluster", "--starts", file}}) {
            const ProgramRun saved = runProgram("slipway-cli", arguments);
            QCOMPARE(contentOf(file), "precious");
            QCOMPARE(saved.status, 1);
            VERIFY_CONTAINS(saved.err, "No space left");
        }
        QCOMPARE(QDir(disk.path()).entryList(QDir::Files | QDir::Hidden), QStringList({"filler", "old"}));
    }

    void aFullDiskOnThisComputerStopsNoSubmission()
    {
        REQUIRE_LAB();
        const QString script = scratchFile("job.sh", "#!/bin/sh\n#SBATCH -o /dev/null\ntrue\n");
        for (const bool hasDatabase : {true, false}) {
            const SmallDisk disk;
            const ScopedVariable data("XDG_DATA_HOME", disk.path());
            if (hasDatabase)
                VERIFY_OK(Database::open(Database::defaultPath()));
            disk.fill();
            const ProgramRun submitted = runProgram("slipway-cli", {"submit", "--local", script});
            QVERIFY2(submitted.status == 0 && submitted.out.trimmed().toInt() > 0, qPrintable(submitted.err));
        }
    }

    void doesNotBlameAFullDiskForEveryFaultOfTheDisk()
    {
        const QString path = scratchPath("slipway.sqlite");
        const auto database = Database::open(path).value();
        QDir().mkdir(path + "-journal");
        const QString message = messageOf(saveConnection(*database, {"a", {"h", 22, "u"}}));
        VERIFY_CONTAINS(message, "cannot lock files");
        QVERIFY(!message.contains("Make room"));
    }

    void readingAHistoryLeavesNothingInTheCurrentFolder()
    {
        const QStringList before = QDir().entryList();
        QCOMPARE(
            runProgram("slipway-cli", {"history", "--from", sourcePath("tests/fixtures/slurm-runs/basic-1/sacct.txt")})
                .status,
            0);
        QCOMPARE(QDir().entryList(), before);
    }

    void aRefusedSnapshotOrPlanNamesItsKeyOrLine()
    {
        const auto refusalOf = [](const QByteArray &snapshot) {
            return runProgram("slipway-cli", {"nodes", "--from", scratchFile("s.json", snapshot)}).err;
        };
        VERIFY_CONTAINS(refusalOf(R"({"slipway_snapshot": 1, "nodes": [{"name": "a"}, {"cpus": "many"}]})"),
                        "nodes[1].cpus");
        VERIFY_CONTAINS(refusalOf("{\"slipway_snapshot\": 1,\n\"user\": \"a\",\n\"time\" 5}"), "line 3");
        for (const auto &[plan, place] :
             {std::pair(R"({"slipway_plan": 1, "steps": [{"tasks": "x"}]})", "steps[0].tasks"),
              {R"({"slipway_plan": 1, "workload_days": 400})", "workload_days"},
              {"{\n\"slipway_plan\" 1}", "line 2"}})
            VERIFY_CONTAINS(messageOf(readPlan(scratchFile("plan.json", plan))), place);
    }
};

SLIPWAY_SUITE(SavingTest)
#include "SavingTest.moc"
