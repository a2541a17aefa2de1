#include "script/Conversion.h"

#include "check/Checker.h"
#include "core/ArrayIndices.h"
#include "schedulers/Registry.h"
#include "script/ScriptFile.h"
#include "session/SourceProfiles.h"
#include "tests/support/Lab.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QProcess>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

constexpr auto pennState = "#!/bin/bash\n#PBS -l nodes=2:ppn=10\n#PBS -l pmem=6gb\n#PBS -l walltime=1:00:00\n"
                           "#PBS -A open\n#PBS -j oe\ncd $PBS_O_WORKDIR\nmpirun -np $PBS_NP ./a\n";

JobRequest requestIn(const Conversion &conversion)
{
    return dialectOf(conversion.to).read(conversion.script).value();
}

/// Each with the words by which a loss would name it.
QList<std::pair<QString, QString>> factsOf(const JobRequest &request)
{
    const auto number = [](auto value) { return QString::number(value); };
    QStringList mail = request.mail.events;
    mail.sort();
    return {{"never", number(request.totalCpus())},
            {"never", number(request.totalGpus())},
            {"never", number(std::chrono::ceil<std::chrono::minutes>(request.timeLimit.value_or(0s)).count())},
            {"account", request.account},
            {"never", request.mail.address},
            {"never", number(request.array.value_or(ArrayRequest()).maxConcurrent.value_or(0))},
            {"nodes", number(request.minNodes())},
            {"name", request.name},
            {"queue", request.partition},
            {"tasks", number(arrayIndices(request.array.value_or(ArrayRequest())).size())},
            {"GPU model", request.gpus.value_or(GpuRequest()).model},
            {"features", request.constraint},
            {"mail", mail.join(',').replace("begin,end,fail", "all")}};
}

QList<std::pair<QString, QString>> acceptableHeaders()
{
    QList<std::pair<QString, QString>> headers;
    for (const QString &folder : QStringList{"slurm", "pbs", "gridengine"}) {
        for (const QFileInfo &file : QDir(samplePath("job-headers/" + folder)).entryInfoList(QDir::Files)) {
            const QString script = scriptText(contentOf(file.filePath()));
            const ScriptDialect *written = dialectOfScript(script);
            const std::optional<QString> kind = written ? std::optional(written->traits().id) : std::nullopt;
            const bool isRefused = folder == "slurm" ? file.suffix() == "sbatch" ||
                                                           contentOf(file.filePath() + ".sbatch").startsWith("REFUSED")
                                                     : file.fileName().startsWith("Fastq"); // Templates with blanks.
            if (!isRefused && kind)
                headers.append({script, *kind});
        }
    }
    return headers;
}

/// What the scheduler says if it does not take the script.
QString refusalOf(const QString &kind, const QString &script)
{
    // Queues, accounts, features and GPU models are the site's, and the lab has others.
    const QString path = scratchFile("job.sh", script.toUtf8());
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    if (kind == "slurm") {
        process.start("sbatch", {"--test-only", "-v", path});
        process.waitForFinished();
        const QString said = QString::fromUtf8(process.readAll());
        return said.contains("end of defined options") && !said.contains("Invalid dependency") ? QString() : said;
    }
    const QString anywhere = dialectOf(kind)
                                 .changing({},
                                           [](JobRequest &request) {
                                               request.partition = request.constraint = request.requiredHosts =
                                                   request.excludedHosts = {};
                                           })
                                 .apply(script);
    process.start("su", {"-l", "labge", "-c", "id=$(qsub -terse -h -w n) && qdel ${id%.*} >/dev/null"});
    process.write(anywhere.toUtf8());
    process.closeWriteChannel();
    process.waitForFinished();
    return process.exitCode() == 0 ? QString() : QString::fromUtf8(process.readAll()) + '?';
}

} // namespace

class ConversionTest : public QObject
{
    Q_OBJECT

private slots:
    void convertsThePennStateExample()
    {
        const Conversion conversion = convertScript(pennState, "slurm").value();
        QCOMPARE(conversion.losses, QStringList());
        const JobRequest request = requestIn(conversion);
        QCOMPARE(std::tuple(request.minNodes(), request.tasks, request.memoryPerNodeMiB(), request.timeLimit),
                 std::tuple(2, 20, 60 << 10, 1h));
        QCOMPARE(request.commands, "cd $SLURM_SUBMIT_DIR\nmpirun -np $SLURM_NTASKS ./a\n");
        VERIFY_CONTAINS(convertScript(pennState, "pbspro")->script, "select=2:ncpus=10:mpiprocs=10:mem=60gb\n");
    }

    void carriesArraysDependenciesMailAndOutput()
    {
        const QString script = "#!/bin/tcsh\n#$ -N a -q g.q -cwd -pe smp 4 -l h_vmem=2G -m bea -M me@x.org\n"
                               "# A remark.\n#$ -t 1-9:2 -tc 2 -hold_jid 7 -o logs/$JOB_ID.$TASK_ID -j y -R y\n"
                               "run -t $NSLOTS in.${SGE_TASK_ID}\n";
        const Site speed = siteOf(defaultSource()).value();
        const Conversion slurm = convertScript(script, "slurm", speed).value();
        QCOMPARE(slurm.script, "#!/bin/tcsh\n#SBATCH --job-name=a\n#SBATCH --partition=pg\n#SBATCH --nodes=1\n"
                               "#SBATCH --ntasks=1\n#SBATCH --cpus-per-task=4\n#SBATCH --mem-per-cpu=2G\n"
                               "#SBATCH --array=1-9:2%2\n#SBATCH --dependency=afterany:7\n#SBATCH --output=logs/%A.%a\n"
                               "#SBATCH --mail-type=ALL\n#SBATCH --mail-user=me@x.org\n\n"
                               "# Not converted: -R y has no equivalent in Slurm.\n\n# A remark.\n\n"
                               "run -t $SLURM_CPUS_PER_TASK in.${SLURM_ARRAY_TASK_ID}\n");
        VERIFY_CONTAINS(convertScript(slurm.script, "gridengine", speed)->script, "#$ -q g.q\n");
        const QString torque = convertScript(script, "torque")->script;
        for (const char *part : {"#PBS -t 1,3,5,7,9%2\n", "depend=afterany:7\n", "-o logs/${PBS_JOBID}\n",
                                 "\ncd \"$PBS_O_WORKDIR\"", "-t $PBS_NP in.${PBS_ARRAYID}"})
            VERIFY_CONTAINS(torque, part);
    }

    void keepsTheFolderThatTheJobStartsIn()
    {
        const Conversion slurm = convertScript("#PBS -N a\n./run\n", "slurm").value();
        VERIFY_CONTAINS(slurm.script, "\ncd || exit");
        const Conversion back = convertScript(slurm.script, "gridengine").value();
        QVERIFY(!back.script.contains("cd ") && !back.script.contains("-cwd"));
        const QString below = convertScript("#!/bin/sh\n#SBATCH -D sub -o log\n", "pbspro")->script;
        VERIFY_CONTAINS(below, "-o sub/log\n");
        VERIFY_CONTAINS(below.section("PBS_O_WORKDIR", 1), "\ncd sub || exit\n");
    }

    void listsWhatItCannotCarry()
    {
        const Conversion conversion =
            convertScript("#!/bin/bash\n#SBATCH -N 2 -n 4 --qos=high -a 0-3 -d afterok:5 --hint=x\n"
                          "srun ./a $SLURM_ARRAY_TASK_ID $SLURM_LOCALID\n",
                          "gridengine")
                .value();
        for (const char *lost : {"--hint=x", "task 0", "QOS high", "2 nodes", "afterok:5", "srun", "SLURM_LOCALID"}) {
            QVERIFY2(conversion.losses.filter(lost).size() == 1, lost);
            VERIFY_CONTAINS(conversion.script, "# Not converted: " + conversion.losses.filter(lost).first());
        }
        VERIFY_CONTAINS(conversion.script, "#$ -t 1-4\n");
        VERIFY_CONTAINS(messageOf(convertScript("#PBS -l mem=GB\n", "slurm")), "Line 1:");
        VERIFY_CONTAINS(messageOf(convertScript("echo\n", "slurm")), "no #SBATCH");
    }

    void keepsTheBoundsOfAnArrayThatStartsAtZero()
    {
        const QString script = convertScript("#!/bin/bash\n#SBATCH -a 0-3\n"
                                             "echo $SLURM_ARRAY_TASK_MIN $SLURM_ARRAY_TASK_ID $SLURM_ARRAY_TASK_MAX\n",
                                             "gridengine")
                                   ->script;
        QProcess task;
        task.start("env", {"SGE_TASK_FIRST=1", "SGE_TASK_ID=3", "SGE_TASK_LAST=4", "bash", "-c", script});
        QVERIFY(task.waitForFinished());
        QCOMPARE(task.readAllStandardOutput(), "0 2 3\n");
    }

    void convertsRealHeadersThereAndBack()
    {
        REQUIRE_SAMPLES();
        const auto headers = acceptableHeaders();
        qInfo("%lld headers", headers.size());
        QVERIFY(headers.size() > 100);
        for (const auto &[script, own] : headers) {
            const JobRequest original = dialectOf(own).inspect(script).request;
            for (const QString &other : schedulerIds()) {
                const Result<Conversion> there = convertScript(script, other);
                QVERIFY2(there, qUtf8Printable(script + messageOf(there)));
                const Result<Conversion> back = convertScript(there->script, own, {}, other);
                QVERIFY2(back, qUtf8Printable(there->script + messageOf(back)));
                const QString losses = (there->losses + back->losses).join('\n');
                for (const Conversion &step : other == own ? QList<Conversion>() : QList{*there, *back}) {
                    const JobRequest request = requestIn(step);
                    const auto before = factsOf(original);
                    const auto after = factsOf(request);
                    for (qsizetype index = 0; index < before.size(); ++index) {
                        const bool wasAProject = original.otherOptions.contains("-P " + after[index].second);
                        QVERIFY2(before[index] == after[index] || wasAProject || losses.contains(before[index].first),
                                 qUtf8Printable(after[index].first + after[index].second + script + step.script));
                    }
                    // Memory for each core is rounded up to a whole MiB.
                    const qint64 gained = request.totalMemoryMiB().value_or(0) - original.totalMemoryMiB().value_or(0);
                    QVERIFY2(gained >= 0 && gained < 2 * request.totalCpus(), qUtf8Printable(script + step.script));
                }
            }
        }
    }

    void writesWhatTheRealSchedulersAccept()
    {
        REQUIRE_SAMPLES();
        REQUIRE_LAB();
        QVERIFY(!refusalOf("slurm", "#!/bin/sh\n#SBATCH --mem=1.5x\n").isEmpty());
        QVERIFY(!refusalOf("gridengine", "#$ -l nosuch=1\n").isEmpty());
        for (const auto &[script, own] : acceptableHeaders()) {
            for (const QString other : {"slurm", "gridengine"}) {
                const QString converted = convertScript(script, other)->script;
                const QString refusal = other == own ? QString() : refusalOf(other, converted);
                QVERIFY2(refusal.isEmpty(), qUtf8Printable(converted + refusal));
            }
        }
    }
};

SLIPWAY_SUITE(ConversionTest)
#include "ConversionTest.moc"
