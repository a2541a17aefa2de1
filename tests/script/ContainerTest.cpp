#include "script/Container.h"

#include "check/Checker.h"
#include "schedulers/Registry.h"
#include "tests/support/AppLab.h"

#include <QDir>

using namespace slipway;
using namespace slipway::test;

namespace {

constexpr auto header = "#!/bin/bash\n#SBATCH -t 5\n\nfield=\"a 'b'\"\n\n# Your commands\n";

const SchedulerTraits &slurm()
{
    return dialectOf("slurm").traits();
}

QString scriptWith(const Container &container, const QString &commands)
{
    return withContainer(header + commands, container, slurm()).value();
}

/// With those commands as the apptainer on the PATH.
QString run(const QString &script, const QString &runtime, const QStringList &prefix)
{
    const QString program = scratchFile("apptainer", "#!/bin/sh\n" + runtime.toUtf8() + '\n');
    QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
    return runBeside(prefix + QStringList{"env", "PATH=" + QFileInfo(program).path() + ":/usr/bin:/bin", "bash",
                                          scratchFile("job.sh", script.toUtf8())});
}

} // namespace

class ContainerTest : public QObject
{
    Q_OBJECT

private slots:
    void readsBackWhatItWroteAndTakesItOutAgain()
    {
        const Container container{"~/my images/$USER.sif",
                                  "~/a:/mnt, ${TMPDIR}x:/t:ro",
                                  R"(A=1,2, B="x C=y", D=\$kept$(id))",
                                  "/o'.img",
                                  "--no-home --pwd '/a b'",
                                  "/scratch/$USER",
                                  true,
                                  true};
        const QString script = scriptWith(container, "./run\n");
        QCOMPARE(containerOf(script), container);
        QCOMPARE(withContainer(script, container, slurm()).value(), script);
        QCOMPARE(withContainer(script, {}, slurm()).value(), header + QString("./run\n"));
        Checker checker(dialectOf("slurm"), {});
        for (const Finding &finding : checker.check(script).findings)
            QCOMPARE(finding.message, "");
    }

    void eachTaskRunsInTheImageAndItsLauncherOutside()
    {
        const QString commands = "srun -n 4 ./a\nmpirun -np 2 ./b\nsort out\n";
        const QString script = scriptWith({"a.sif"}, commands);
        QVERIFY(script.endsWith("srun -n 4 \"${in_image[@]}\" ./a\nmpirun -np 2 \"${in_image[@]}\" ./b\nsort out\n"));
        QCOMPARE(withContainer(script, {}, slurm()).value(), header + commands);
        VERIFY_CONTAINS(messageOf(withContainer(header + QString("mpirun --map-by node ./c\n"), {"a.sif"}, slurm())),
                        "before the program");
    }

    void refusesWhatItCannotTellApart()
    {
        const auto refusal = [](const Container &container, const QString &script = header) {
            return messageOf(withContainer(script, container, slurm()));
        };
        VERIFY_CONTAINS(refusal({.image = "a", .variables = "WORD"}), "NAME=value");
        VERIFY_CONTAINS(refusal({.image = "a", .options = "--pwd 'a"}), "left open");
        VERIFY_CONTAINS(refusal({"--help"}), "dash");
        VERIFY_CONTAINS(refusal({"a"}, "#!/bin/tcsh\n./run\n"), "bash");
    }

    void usesOnlyFlagsThatTheRuntimeHas_data()
    {
        QTest::addColumn<QString>("offered");
        QTest::addColumn<QString>("device");
        QTest::addColumn<QString>("flags");
        QTest::newRow("Apptainer, NVIDIA")
            << "--nv --nvccli --rocm --unsquash --no-eval" << "nvidiactl" << "--nv --unsquash --no-eval";
        QTest::newRow("SingularityCE, AMD") << "--nv --rocm --no-eval" << "kfd" << "--rocm --no-eval";
        QTest::newRow("no GPU") << "--nv --rocm" << "other" << "";
        QTest::newRow("too old for AMD") << "--nv" << "kfd" << "";
    }

    void usesOnlyFlagsThatTheRuntimeHas()
    {
        REQUIRE_LAB();
        QFETCH(const QString, offered);
        QFETCH(const QString, device);
        const QString runtime = "case $2 in --help) printf '      %s  text\\n' " + offered +
                                ";; *) echo \"$@\" | sed 's/exec *//; s/ *a.sif.*//' ;; esac";
        QTEST(run(scriptWith({.image = "a.sif", .unpacks = true}, "./run\n"), runtime,
                  {"unshare", "-m", "sh", "-c", "mount -t tmpfs none /dev && : >/dev/" + device + " && exec \"$@\"",
                   "sh"}),
              "flags");
    }

    void nothingInAFieldIsRun_data()
    {
        QTest::addColumn<QString>("hidden");
        QTest::newRow("this Apptainer") << "nothing-is-hidden";
        QTest::newRow("one that evaluates") << "no-eval";
    }

    void nothingInAFieldIsRun()
    {
        REQUIRE_SOFTWARE();
        QFETCH(const QString, hidden);
        const QString runtime = "PATH=" + softwareFolder() +
                                "/bin:/usr/bin:/bin; [ \"$2\" != --help ] || { apptainer \"$@\" | grep -v " + hidden +
                                "; exit; }; exec apptainer --silent \"$@\"";
        const QString odd = "$(echo ran) `echo ran` \\n \"' ;*";
        Container container{.image = labImage,
                            .binds = "~:/mnt",
                            .variables = "ODD=" + odd + ", N=$SLURM_JOB_ID:~/x",
                            .cleansEnvironment = true};
        const QString commands =
            "printf '%s\\n' \"$ODD\" \"$N\" \"$field\" $SLURM_JOB_ID/$OTHER; ls -d /opt/jupyter /mnt/mark\n";
        VERIFY_OK(writeFile(QDir::home().filePath("mark"), "x"));
        const QStringList job{"unshare", "-r", "env", "SLURM_JOB_ID=7", "OTHER=host"};
        QCOMPARE(run(scriptWith(container, commands), runtime, job),
                 odd + "\n7:" + QDir::homePath() + "/x\na 'b'\n7/\n/mnt/mark\n/opt/jupyter");
        container.variables = "N=$NOT_SET";
        VERIFY_CONTAINS(run(scriptWith(container, commands), runtime, job), "NOT_SET: parameter not set");
    }
};

SLIPWAY_SUITE(ContainerTest)
#include "ContainerTest.moc"
