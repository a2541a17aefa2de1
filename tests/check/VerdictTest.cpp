#include "engine/Random.h"
#include "tests/support/Checking.h"
#include "tests/support/LabCluster.h"
#include "tests/support/Suite.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

QString randomOptions(engine::Random &random)
{
    QStringList options;
    const auto maybe = [&](double chance, const QString &name, const QString &values) {
        const QStringList choices = values.split(' ');
        if (random.chance(chance))
            options.append(name + choices[random.between(0, static_cast<int>(choices.size()) - 1)]);
    };
    const bool usesGpus = random.chance(0.4);
    maybe(usesGpus ? 0.95 : 0.4, "-p ", usesGpus ? "pg pg pg pa pt pg,pt" : "ps ps pg pa pt ps,pt nosuch");
    maybe(0.35, "-N ", "1 1 1 2 2 3 4 1-2 2-3");
    maybe(0.35, "-n ", "1 2 3 4 8 32 33 64 97 256");
    maybe(0.2, "--ntasks-per-node=", "1 2 4 16 32 33");
    maybe(0.4, "-c ", "1 2 3 4 8 16 32 33 256");
    maybe(0.6, "",
          usesGpus && random.chance(0.3) ? "--mem-per-gpu=1G --mem-per-gpu=100G --mem-per-gpu=300G"
                                         : "--mem=0 --mem=4G --mem=250G --mem=257458 --mem=257459 --mem=500G "
                                           "--mem=600G --mem-per-cpu=1G --mem-per-cpu=8G --mem-per-cpu=20G");
    if (usesGpus)
        maybe(1,
              random.pick(std::array{"--gres=gpu:", "--gres=gpu:", "--gpus=", "--gpus-per-node=", "--gpus-per-task="}),
              "1 1 1 2 2 4 6 7 9 p6:1 p6:3 v100:1 v100:2 v100:3 a100_2g.20gb:2 h100:1");
    maybe(0.4, "-t ", "10 23:59:00 1-0 1-00:01 7-0 8-0");
    maybe(0.15, "-C ",
          usesGpus ? "gpu16 gpu32 gpu16|gpu32 mig intel"
                   : "intel amd intel&infiniband haswell|rome intel&amd (haswell|skylake)&infiniband nosuch");
    maybe(0.08, "-w ", "speed-07 speed-[07,11] speed-25 speed-05 speed-99");
    maybe(0.08, "-x ", "speed-07 speed-[07,11] speed-25 speed-05");
    maybe(0.08, "--exclusive", "");
    return options.join(' ');
}

/// With their reasons. The queue has come to rest when nothing has run in it for several of Slurm's passes.
QHash<QString, QString> awaitTheJobsThatNeverStart()
{
    QString queue;
    for (int quietLooks = 0; quietLooks < 5; QTest::qWait(1000)) {
        const QString previous = std::exchange(queue, outputOf("squeue", {"-h", "-u", "labbash", "-o", "%i %t %r"}));
        quietLooks = queue == previous && queue.count(" PD ") == queue.count('\n') + 1 ? quietLooks + 1 : 0;
    }
    QHash<QString, QString> stuck;
    for (const QString &line : queue.split('\n'))
        stuck.insert(line.section(' ', 0, 0), line.section(' ', 1));
    return stuck;
}

} // namespace

class VerdictTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithSlurmOnWhatCanNeverRun()
    {
        REQUIRE_LAB();
        LabCluster lab("labbash");
        const int count =
            qEnvironmentVariableIsSet("SLIPWAY_VERDICTS") ? qEnvironmentVariableIntValue("SLIPWAY_VERDICTS") : 400;
        engine::Random random(count);
        QStringList scripts;
        QStringList answers; // An id, or the refusal.
        for (int round = 0; round < count; ++round) {
            scripts.append("#!/bin/sh\n#SBATCH " + randomOptions(random) + "\ntrue\n");
            answers.append(lab.submit(scripts.last()));
        }
        const QHash<QString, QString> stuck = awaitTheJobsThatNeverStart();
        outputOf("scancel", {"-u", "labbash"});

        QStringList disagreements;
        int never = 0;
        for (int round = 0; round < count; ++round) {
            const QString slurms = answers[round].toInt() > 0 ? stuck.value(answers[round]) : answers[round];
            const QString ours = listed(lab.checker.check(scripts[round]), Severity::Error);
            never += slurms.isEmpty() ? 0 : 1;
            if (ours.isEmpty() != slurms.isEmpty())
                disagreements.append(scripts[round].section('\n', 1, 1) + "\n   " +
                                     (ours + slurms).simplified().left(200));
        }
        qInfo("%d requests, %d can never run, %d disagreements", count, never, static_cast<int>(disagreements.size()));
        for (const QString &disagreement : std::as_const(disagreements))
            qInfo("%s", qUtf8Printable(disagreement));
        QCOMPARE(disagreements.size(), 0);
        QVERIFY(never > count / 4 && never < 3 * count / 4);
    }
};

SLIPWAY_SUITE(VerdictTest)
#include "VerdictTest.moc"
