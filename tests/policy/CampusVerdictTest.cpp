#include "engine/Random.h"
#include "session/OpenBackend.h"
#include "tests/support/Campus.h"
#include "tests/support/Checking.h"

using namespace slipway;
using namespace slipway::test;

namespace {

QString randomOptions(engine::Random &random)
{
    QStringList options;
    const auto maybe = [&](double chance, const QString &name, const QString &values) {
        const QStringList choices = values.split(' ');
        if (random.chance(chance))
            options.append(name + choices[random.between(0, static_cast<int>(choices.size()) - 1)]);
    };
    const bool usesGpus = random.chance(0.3);
    maybe(0.65, "-p ",
          usesGpus ? "gpu gpu gpu gpu scavenge batch" : "batch batch debug debug bigmem chem scavenge gpu");
    maybe(0.35, "-q ", "normal long long long urgent urgent debug");
    const bool hasUsualQos = options.filter("-q ").isEmpty();
    if (usesGpus)
        maybe(1, random.pick(std::array{"--gres=gpu:", "--gres=gpu:", "--gpus="}),
              "1 1 2 4 5 a100:1 a100:2 a100:3 l40s:1 l40s:4");
    maybe(0.2, "-N ", "1 1 2 2 3 4");
    maybe(0.25, "-n ", "2 4 8 16 33 48 65");
    maybe(0.3, "-c ", "2 4 8 9 16 32");
    maybe(0.45, "",
          "--mem=4G --mem=16G --mem=64G --mem=99G --mem=100G --mem=120G --mem=300G --mem-per-cpu=2G --mem-per-cpu=12G");
    maybe(0.55, "-t ", "10 20 30 31 4:00:00 4:01:00 1-0 2-0 3-0 14-0 15-0");
    maybe(0.12, "-L ", "ansys ansys:2 ansys:4 ansys:5 matlab");
    maybe(0.1, "--reservation=", "course course course maintenance nosuch");
    maybe(0.1, "--array=", hasUsualQos ? "1-2 0-2%1 1-201 1-1001" : "1-2 1-1001");
    maybe(0.06, "-A ", "chem ml stats");
    maybe(0.05, "--exclusive", "");
    maybe(0.01, "-J ", "forbidden");
    return options.join(' ');
}

/// With their reasons. The queue has come to rest when nothing has run in it for several of Slurm's passes.
QHash<QString, QString> jobsAtRest(const QString &filter = {})
{
    QString queue;
    for (int quietLooks = 0; quietLooks < 5; QTest::qWait(1000)) {
        const QString previous = std::exchange(queue, onCampus("squeue -h -o '%F %t %r' | sort"));
        quietLooks =
            queue == previous && (queue.isEmpty() || queue.count(" PD ") == queue.count('\n') + 1) ? quietLooks + 1 : 0;
    }
    QHash<QString, QString> stuck;
    for (const QString &line : onCampus("squeue -h -o '%F %r' " + filter).split('\n', Qt::SkipEmptyParts)) {
        if (!line.endsWith("BeginTime")) // It ran, and was preempted.
            stuck.insert(line.section(' ', 0, 0), line.section(' ', 1));
    }
    return stuck;
}

/// Some jobs only wait for the course to end, so it is ended for them.
QHash<QString, QString> jobsThatNeverStart()
{
    QHash<QString, QString> stuck = jobsAtRest("-R course");
    onCampus("scancel -R course; until scontrol delete reservation=course; do sleep 0.3; done");
    stuck.insert(jobsAtRest());
    emptyCampusQueue();
    onCampus("scontrol create reservation ReservationName=course Accounts=stats Nodes=cn04 StartTime=now Duration=3-0");
    return stuck;
}

struct Trial
{
    QString request;
    QString answer; ///< An id, or the refusal.
    QString errorsAtAKeystroke;
    QString errorsBeforeSubmitting;
};

struct Tally
{
    int hopeless = 0;
    int falseErrors = 0;
    int missedAtAKeystroke = 0;
    int missed = 0;
};

Tally submitRandomRequests(int count)
{
    const QStringList users{"chem1", "chem2", "ml1", "ml2", "stats1"};
    emptyCampusQueue();
    std::vector<std::unique_ptr<ClusterBackend>> backends;
    QList<SnapshotPtr> snapshots;
    for (const QString &user : users)
        snapshots.append(backends.emplace_back(openBackend(campusSource(user), {}).value())->pollCluster().value());
    Checker checker(slurmDialect(), {});
    engine::Random random(count);
    QList<Trial> trials;
    for (int round = 0; round < count; ++round) {
        const qsizetype user = round % users.size();
        const QString options = randomOptions(random);
        const QString script = "#!/bin/sh\n#SBATCH -o /dev/null " + options + "\ntrue\n";
        checker.setSnapshot(snapshots[user]);
        const std::optional<DryRun> dryRun = backends[user]->dryRun({script.toUtf8()}).value();
        const Result<QString> id = backends[user]->submit({script.toUtf8()}, "test");
        trials.append({users[user] + ": " + options, id ? *id : id.error().message,
                       listed(checker.check(script), Severity::Error),
                       listed(checker.check(script, dryRun), Severity::Error)});
    }
    const QHash<QString, QString> stuck = jobsThatNeverStart();
    Tally tally;
    for (const auto &[request, answer, early, late] : std::as_const(trials)) {
        const QString slurms = answer.toInt() > 0 ? stuck.value(answer) : answer;
        const bool runs = slurms.isEmpty();
        tally.hopeless += runs ? 0 : 1;
        tally.falseErrors += runs && !(early + late).isEmpty() ? 1 : 0;
        tally.missedAtAKeystroke += !runs && early.isEmpty() ? 1 : 0;
        tally.missed += !runs && late.isEmpty() ? 1 : 0;
        if (early.isEmpty() != runs || late.isEmpty() != runs) {
            qInfo("%s\n    Slurm: %s\n    Slipway: %s", qUtf8Printable(request),
                  qUtf8Printable(runs ? "it ran" : slurms.simplified()),
                  qUtf8Printable((late.isEmpty() ? early : late).simplified()));
        }
    }
    qInfo("%d requests, %d can never run. %d false errors, %d missed before submitting, %d at a keystroke", count,
          tally.hopeless, tally.falseErrors, tally.missed, tally.missedAtAKeystroke);
    return tally;
}

int wantedCount(int usual)
{
    return qEnvironmentVariableIsSet("SLIPWAY_VERDICTS") ? qEnvironmentVariableIntValue("SLIPWAY_VERDICTS") : usual;
}

} // namespace

/// The checker's errors against what Slurm does with the same requests, under a university's policies.
class CampusVerdictTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { REQUIRE_CAMPUS(); }

    void agreesWithSlurmOnWhatCanNeverRun()
    {
        const int count = wantedCount(150);
        const Tally tally = submitRandomRequests(count);
        QCOMPARE(tally.falseErrors, 0);
        QVERIFY(tally.missed <= tally.hopeless / 50);
        QVERIFY(tally.hopeless > count / 4 && tally.hopeless < 3 * count / 4);
    }

    void givesNoFalseErrorWhereUsageIsPrivate()
    {
        const auto restore = usePrivateCampus();
        const Tally tally = submitRandomRequests(wantedCount(50));
        QCOMPARE(tally.falseErrors, 0);
        QVERIFY(tally.missed < tally.hopeless / 2);
    }

    void givesNoFalseErrorWithoutSacctmgr()
    {
        const auto restore = withoutSacctmgr();
        const Tally tally = submitRandomRequests(wantedCount(50));
        QCOMPARE(tally.falseErrors, 0);
        QVERIFY(tally.missed < tally.hopeless / 2);
    }
};

SLIPWAY_SUITE(CampusVerdictTest)
#include "CampusVerdictTest.moc"
