#include "planner/JobVariants.h"
#include "session/OpenBackend.h"
#include "tests/support/Campus.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

class CampusPlanTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        REQUIRE_CAMPUS();
        emptyCampusQueue();
    }

    void cleanupTestCase()
    {
        if (hasCampus())
            emptyCampusQueue();
    }

    void offersOnlyWhatSlurmRuns_data()
    {
        QTest::addColumn<QString>("user");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("holder");
        QTest::addColumn<bool>("scales");
        const auto add = [](const char *user, const char *options, const char *holder = "", bool scales = false) {
            QTest::addRow("%s %s", user, options) << QString(user) << QString(options) << QString(holder) << scales;
        };
        add("ml1", "-c 16 --mem=1G -t 20", "ml1 -n 60");
        add("ml2", "-p gpu --gres=gpu:a100:2 -c 4 --mem=8G -t 60", "ml2 -p gpu --gres=gpu:a100:1");
        // Each option takes some seconds to start and end.
        if (!qEnvironmentVariableIsSet("SLIPWAY_VERDICTS"))
            return;
        add("ml1", "-c 4 --mem=4G -t 20");
        add("chem1", "-N 2 --ntasks-per-node=32 --mem=8G -t 60", "chem2 -p chem -n 40");
        add("chem2", "-p bigmem -c 2 --mem=200G -t 25");
        add("ml2", "-p gpu --gres=gpu:4 -c 8 --mem=8G -t 60", "ml1 -p scavenge --gres=gpu:l40s:4");
        add("stats1", "-n 16 --mem-per-cpu=1G -t 10", "stats1 -n 20", true);
        add("chem1", "-L ansys:3 -c 2 --mem=2G -t 15", "ml1 -L ansys:2");
        add("chem1", "-q long -c 8 --mem=8G -t 3-0");
        add("ml1", "-p debug -c 2 --mem=1G -t 5", "ml1 -p debug");
    }

    void offersOnlyWhatSlurmRuns()
    {
        QFETCH(const QString, user);
        QFETCH(const QString, options);
        QFETCH(const QString, holder);
        QFETCH(const bool, scales);
        const auto stateOf = [](const QString &id) { return onCampus("squeue -h -o %T -j " + id); };
        const auto end = [](const QString &id) {
            onCampus("scancel " + id + "; while [ \"$(squeue -h -j " + id + ")\" ]; do sleep 0.2; done");
        };
        const QString blocker =
            holder.isEmpty() ? QString() : submitOnCampus(holder.section(' ', 0, 0), "-t 20 " + holder.section(' ', 1));
        AWAIT(blocker.isEmpty() || stateOf(blocker) == "RUNNING");

        const auto backend = openBackend(campusSource(user), {}).value();
        const SnapshotPtr snapshot = backend->pollCluster().value();
        const VariantQuery query{"#!/bin/sh\n#SBATCH -o /dev/null " + options + "\nsleep 300\n", 4min,
                                 scales ? std::optional(0.9) : std::nullopt};
        const Result<JobVariants> found = findVariants({snapshot}, {}, query, Effort::First);
        VERIFY_OK(found);
        QVERIFY(!found->ways.isEmpty());
        QList<const JobVariant *> later;
        const auto runs = [&](const JobVariant &way) {
            const Result<QString> id = backend->submit({way.script.toUtf8()}, "plan");
            QVERIFY2(id, qPrintable(way.script + messageOf(id)));
            QTRY_VERIFY2_WITH_TIMEOUT(stateOf(*id) == "RUNNING", qPrintable(way.script + onCampus("squeue")), 15'000);
            end(*id);
        };
        for (const JobVariant &way : found->ways) {
            if (way.outlook.start->isAtOnce(snapshot->time))
                runs(way);
            else
                later.append(&way);
        }
        qInfo("%lld ways, %lld of them not at once", qlonglong{found->ways.size()}, qlonglong{later.size()});
        emptyCampusQueue();
        for (const JobVariant *way : std::as_const(later))
            runs(*way);
    }
};

SLIPWAY_SUITE(CampusPlanTest)
#include "CampusPlanTest.moc"
