#include "core/Units.h"
#include "recipes/Recipe.h"
#include "script/ScriptBody.h"
#include "script/Staging.h"
#include "script/Sweep.h"
#include "tests/support/Checking.h"
#include "tests/support/LabCluster.h"
#include "tests/support/Suite.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

class RecipesOnLabTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_LAB();
        // Each script is in the shell that its user does not log in with, so nothing comes from start-up files.
        m_labs[Shell::Bash] = std::make_unique<LabCluster>("labtcsh");
        m_labs[Shell::Tcsh] = std::make_unique<LabCluster>("labbash");
    }

    void everyRecipeGetsWhatTheFormShowed()
    {
        for (const auto &[shell, lab] : m_labs) {
            for (const Recipe &recipe : m_book.entries) {
                const QString script = scriptFrom(recipe, shell, lab->checker).value();
                const CheckReport report = lab->checker.check(script);
                QCOMPARE(recipe.name + listed(report), recipe.name);
                const JobRequest &shown = report.request;
                // Its header alone, so that the resources are really given and at once given back.
                const QString id = lab->submit(script.first(script.indexOf(recipeMarker)) + "exit 0\n");
                QVERIFY2(id.toInt() > 0, qUtf8Printable(id));
                const qint64 memory =
                    shown.memory->mib * (shown.memory->per == Per::Cpu ? shown.totalCpus() : shown.minNodes());
                m_expected[shown.array ? id + "_1" : id] =
                    QString("%1|%2|%3|cpu=%4,%5mem=%6,node=%7")
                        .arg(shown.name, shown.partition, durationLiteral(*shown.timeLimit),
                             QString::number(shown.totalCpus()),
                             shown.gpus ? QString("gres/gpu=%1,").arg(shown.totalGpus()) : QString(),
                             memoryLiteral(memory), QString::number(shown.minNodes()));
            }
        }
        QVERIFY(LabCluster::awaitEnd(m_expected.keys()));
        for (const auto &[id, expected] : m_expected.asKeyValueRange()) {
            const auto given = [job = id] {
                return outputOf("sacct", {"-nXP", "-j", job, "-o", "jobname,partition,timelimit,alloctres"})
                    .remove(QRegularExpression("billing=\\d+,"));
            };
            QTRY_COMPARE_WITH_TIMEOUT(given(), expected, labTimeoutMs);
        }
    }

    void recipesRunAndGiveTheRightOutput()
    {
        for (const auto &[shell, lab] : m_labs) {
            lab->write(awkwardName, "cat(sum(1:10), getOption('mc.cores', 'none'), '\\n')\n");
            lab->write("fork.R", "library(parallel)\ncat('workers', length(unique(unlist(mclapply(1:16, function(i) "
                                 "Sys.getpid())))), '\\n')\n");
            lab->write(
                "each.R",
                "cat('workers', getDoParWorkers(), 'sum', foreach(i = 1:10, .combine = '+') %dopar% i, '\\n')\n");
            lab->write("nodes.R", "on <- table(unlist(clusterCall(cl, Sys.getenv, 'SLURMD_NODENAME')))\ncat('nodes', "
                                  "length(on), 'workers', on, '\\n')\n");
            lab->write("main.py", "import sys\nprint('prefix', sys.prefix)\n");
            const QString odd = awkwardName;
            const QString here = lab->folder;
            const QString own = here + '/' + odd;
            const auto run = [&, in = shell, on = lab.get()](const char *name, const QMap<QString, QString> &fields,
                                                             const QString &commands, const QString &expected) {
                const Recipe &recipe = *m_book.find(name);
                QString script = scriptFrom(recipe, in, on->checker).value();
                for (const Recipe::Field &field : recipe.fields)
                    script = withVariable(script, field.variable,
                                          field.quoted(in, fields.value(field.variable, field.initial)));
                m_runs.append({on, on->submit(commands.isEmpty() ? script : withCommands(script, commands)), expected});
            };
            run("serial", {}, {}, "Hello from ");
            run("threads", {}, "echo threads $OMP_NUM_THREADS", "threads 8\n");
            run("mpi", {}, "srun printenv SLURM_PROCID | sort | xargs", "0 1 2 3 4 5 6 7\n");
            run("gpu", {}, "echo $CUDA_VISIBLE_DEVICES | tr 0-9 N", "N\n");
            run("r-serial", {{"script", odd}}, {}, "55 none \n");
            run("r-mclapply", {{"script", "fork.R"}}, {}, "workers 8 \n");
            run("r-foreach", {{"script", "each.R"}}, {}, "workers 8 sum 55 \n");
            run("r-cluster", {{"script", "nodes.R"}}, {}, "nodes 2 workers 4 4 \n");
            run("python-venv", {{"environment", here + "/an env"}}, {}, "prefix " + here + "/an env\n");
            run("python-conda", {{"environment", here + "/c env"}}, "true",
                "conda [create] [--yes] [--prefix] [" + here + "/c env] [python] [pip]\n");
            run("multi-gpu", {{"script", odd}}, {},
                "torchrun [--nnodes=1] [--nproc_per_node=2] [--rdzv_backend=c10d] [--rdzv_id=");
            run("java", {{"jar", odd}}, {}, "java [-Xmx4G] [-XX:ActiveProcessorCount=2] [-jar] [" + odd + "]\n");
            run("matlab", {{"script", odd}}, {},
                "MATLAB_SCRIPT=" + odd +
                    "\nmatlab [-nodisplay] [-batch] [maxNumCompThreads(4); run(getenv('MATLAB_SCRIPT'))]\n");
            run("fluent", {{"journal", odd}}, "fluent 3ddp -t$SLURM_NTASKS `cat $hosts | wc -l`",
                "fluent [3ddp] [-t16] [16]\n");
            run("fluent", {{"journal", odd}}, {}, ".hosts] [-i] [" + odd + "]\n");
            run("comsol", {{"folder", own + 'd'}}, {},
                QString("comsol [batch] [-np] [8] [-inputfile] [model.mph] [-outputfile] [solved.mph] [-recoverydir] "
                        "[%1d/recovery] [-tmpdir] [%1d/tmp] [-configuration] [%1d/config]\n")
                    .arg(own));
            run("cuda-build", {}, {},
                "[-Xlinker] [-rpath] [-Xlinker] [" + labFile("software/cuda/12.4/lib64") +
                    "] [-o] [cuda_program] [program.cu]\nbuilt\n");
            run("container", {}, {}, "singularity [exec] [docker://ubuntu:22.04] [/bin/sh] [-c]");

            QString sweep =
                withCommands(scriptFrom(*m_book.find("array"), shell, lab->checker).value(), "echo \"$rate / $label\"");
            sweep = withSweep(sweep, readSweepTable("Rate;Label\n0,1;a\n0,5;" + odd).value(), "SLURM_ARRAY_TASK_ID");
            const QString id = lab->submit(lab->edited(sweep, [](JobRequest &request) { request.array = {{{1, 2}}}; }));
            m_runs.append({{lab.get(), id + "_1", "0,1 / a\n"}, {lab.get(), id + "_2", "0,5 / " + odd + '\n'}});
        }
        verifyRuns("COMPLETED");
    }

    void stagingCopiesBackAfterSuccessFailureAndRunningOutOfTime()
    {
        QList<std::tuple<LabCluster *, QString, QString>> jobs;
        for (const auto &[shell, lab] : m_labs) {
            VERIFY_OK(lab->files.makeFolders({lab->folder + "/in put"}));
            lab->write("in put/data", "abc\n");
            const QString work =
                "mkdir deep\ntr a-z A-Z < 'in put/data' > deep/out\npwd | grep -c ^/tmp/job >> deep/out\n";
            for (const auto &[ending, exit] : {std::pair("true", "0:0"), {"exit 3", "3:0"}, {"sleep 600", "124:0"}}) {
                const QString results = QString("results ") + ending;
                QString script = withStaging(
                    withCommands(scriptFrom(*m_book.find("serial"), shell, lab->checker).value(), work + ending),
                    Staging{{"in put/data"}, results});
                // Slurm looks every 30 s, and may warn that much early.
                script = lab->edited(script, [waits = exit[0] == '1'](JobRequest &request) {
                    request.timeLimit = waits ? 1min : 10min;
                    request.earlyWarning = 24s;
                });
                const QString id = lab->submit(script);
                jobs.emplaceBack(lab.get(), id, results);
                m_expected[id] = exit;
            }
        }
        for (const auto &[lab, id, results] : std::as_const(jobs)) {
            QVERIFY(LabCluster::awaitEnd({id}));
            QVERIFY2(lab->read(results + "/deep/out") == "ABC\n1\n", qUtf8Printable(results + lab->read(id + ".out")));
            QCOMPARE(lab->files.list(lab->folder + '/' + results)->entries.size(), 1);
            QTRY_COMPARE_WITH_TIMEOUT(outputOf("sacct", {"-nXP", "-j", id, "-o", "exitcode"}), m_expected[id],
                                      labTimeoutMs);
        }
    }

    void cleanupTestCase() { m_labs.clear(); }

private:
    struct Run
    {
        LabCluster *lab = nullptr;
        QString id;
        QString expected;
    };

    void verifyRuns(const QString &state)
    {
        QStringList wrong;
        for (const Run &run : std::as_const(m_runs)) {
            QVERIFY(LabCluster::awaitEnd({run.id}));
            const QString output = run.lab->read(run.id + ".out");
            if (!output.contains(run.expected) ||
                outputOf("squeue", {"-h", "-t", "all", "-j", run.id, "-o", "%T"}) != state)
                wrong.append("Job " + run.id + " should have printed " + run.expected + "\nbut printed " + output);
        }
        QVERIFY2(wrong.isEmpty(), qUtf8Printable(wrong.join('\n')));
    }

    RecipeBook m_book = loadRecipes();
    std::map<Shell, std::unique_ptr<LabCluster>> m_labs;
    QMap<QString, QString> m_expected;
    QList<Run> m_runs;
};

SLIPWAY_SUITE(RecipesOnLabTest)
#include "RecipesOnLabTest.moc"
