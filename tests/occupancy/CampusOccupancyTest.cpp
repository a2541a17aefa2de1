#include "occupancy/OccupancyFeed.h"
#include "store/Slices.h"
#include "tests/support/Campus.h"

#include <QSignalSpy>

using namespace slipway;
using namespace slipway::test;

namespace {

using namespace std::chrono_literals;

/// Once accounting has it running.
QString startOthersJob()
{
    QString id = submitOnCampus("chem1", "-c 4 --mem=1G -t 10");
    onCampus("for _ in $(seq 100); do sacct -nX -o State -j " + id +
             " | grep -q RUNNING && break; sleep 0.3; done; sleep 1");
    return id;
}

} // namespace

class CampusOccupancyTest : public QObject
{
    Q_OBJECT

private slots:
    void readsEveryonesPastAsAnOrdinaryUser()
    {
        REQUIRE_CAMPUS();
        const auto tidy = qScopeGuard(emptyCampusQueue);
        const QString id = startOthersJob();
        const QString path = scratchPath("slipway.sqlite");
        ClusterSession session(campusSource("stats1"), {.databasePath = path});
        AWAIT(session.snapshot());
        const Instant now = session.snapshot()->time;
        const auto backend = openBackend(session.source(), {}).value();
        const QList<Job> runs = backend->everyonesRuns({now - 10min, now}).value();
        const auto found = std::ranges::find(runs, id, &Job::id);
        QVERIFY(found != runs.end() && found->runsAt(now));
        QCOMPARE(found->user + ' ' + found->hostList + ' ' + QString::number(*found->cpus),
                 onCampus("squeue -h -o '%u %N %C' -j " + id));

        auto *feed = new OccupancyFeed(session, path);
        feed->setWanted(2h);
        AWAIT(!feed->isReading());
        VERIFY_CONTAINS(feed->origin(), "From everyone's accounting");
        QVERIFY(accountedSlices(*Database::open(path).value(), session.source().key())
                    ->contains(floorTo(now, sliceWidth) - 30min));
    }

    void fallsBackOnPollsWhereTheSiteHidesJobs()
    {
        REQUIRE_CAMPUS();
        const auto usual = usePrivateCampus();
        startOthersJob();
        const QString path = scratchPath("slipway.sqlite");
        ClusterSession session(campusSource("stats1"), {.databasePath = path});
        auto *feed = new OccupancyFeed(session, path);
        const QSignalSpy changes(feed, &OccupancyFeed::changed);
        feed->setWanted(24h);
        AWAIT(!changes.isEmpty());
        VERIFY_CONTAINS(feed->origin(), "does not show everyone's jobs");
        QVERIFY(!feed->isReading() && accountedSlices(*Database::open(path).value(), session.source().key())->empty());
    }
};

SLIPWAY_SUITE(CampusOccupancyTest)
#include "CampusOccupancyTest.moc"
