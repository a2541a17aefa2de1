#include "core/Files.h"
#include "history/Recording.h"
#include "history/SyncPlan.h"
#include "tests/support/Histories.h"

#include <QProcess>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

const ClusterSource cluster{.kind = ClusterSource::Kind::Local, .name = "here", .pace = {.floor = Seconds(0)}};
const TimeWindow halfAYear{*pastJob(0, 1, 1).submitted, *pastJob(182, 1, 1).submitted};

/// A job a day, for faults that a real cluster will not produce on demand.
struct DailyJobs final : ClusterBackend
{
    [[nodiscard]] Capabilities capabilities() const override { return {}; }
    Result<SnapshotPtr> poll(PollScope /*scope*/) override { return nullptr; }
    Result<QList<PastJob>> pastJobs(TimeWindow window) override
    {
        if (window.until - window.from > widest)
            return fail(ErrorKind::BadInput, "Too wide");
        windows.append(window);
        QList<PastJob> jobs;
        for (int day = 0; day < 182; ++day) {
            if (PastJob job = pastJob(day, 100, 10); job.ended >= window.from && job.submitted <= window.until)
                jobs.append(job);
        }
        for (PastJob &job : jobs)
            job.workDirectory = QString(padding, 'x');
        return jobs;
    }

    Seconds widest = Seconds::max();
    int padding = 0;
    QList<TimeWindow> windows;
};

QString manyJobs(int count)
{
    QByteArray text = "JobID|Submit|MaxRSS\n";
    for (int id = 1; id <= count; ++id)
        text += QByteArray::number(id) + "|100|\n";
    return scratchFile("sacct.txt", text);
}

} // namespace

class HistoryStoreTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_database = Database::open(m_path = scratchPath("slipway.sqlite")).value(); }

    void accountingReplacesWhatWasWatchedAndIsNeverReplacedByIt()
    {
        PastJob accounted = pastJob(1, 4096, 1000);
        accounted.name = "x'); DROP TABLE past_jobs; --";
        accounted.steps = {{"batch", {1000, {}}}};
        accounted.exitCode = 0;
        accounted.hostList = "n[1-2]";
        PastJob watched{
            {.id = "1", .state = JobState::Running, .submitted = accounted.submitted, .started = accounted.started}};
        VERIFY_OK(recordWatched(*m_database, cluster, {watched}));
        VERIFY_OK(recordAccounting(*m_database, cluster, halfAYear, {accounted}));
        VERIFY_OK(recordWatched(*m_database, cluster, {watched}));
        const QList<PastJob> jobs = storedJobs(*m_database, cluster);
        QCOMPARE(jobs.size(), 1);
        QVERIFY(static_cast<const Job &>(jobs[0]) == static_cast<const Job &>(accounted));
        QCOMPARE(jobs[0].steps, accounted.steps);
    }

    void samplesStandInForAccounting()
    {
        PastJob job = pastJob(1, 4096, 0, JobState::Running);
        job.isFinal = false;
        job.peakMemoryMiB.reset();
        VERIFY_OK(recordWatched(*m_database, cluster, {job}));
        VERIFY_OK(recordSamples(*m_database, cluster,
                                {{job.key(), {*job.started, {700, 900}}}, {job.key(), {*job.ended, {300, 900}}}}));
        VERIFY_OK(recordWatched(*m_database, cluster, {}));
        QCOMPARE(storedJobs(*m_database, cluster)[0].state, JobState::Unknown);
        job.state = JobState::Completed;
        VERIFY_OK(recordWatched(*m_database, cluster, {job}));
        const PastJob kept = *loadRun(*m_database, cluster.key(), job.key()).value();
        QVERIFY(kept.peakMemoryMiB == 700 && kept.isPeakLowerBound() && kept.samples.size() == 2);
    }

    void readsOnlyWhatIsNewInWindowsThatTheClusterAllows()
    {
        DailyJobs backend;
        backend.widest = 5 * 24h;
        VERIFY_OK(syncHistory(backend, *m_database, cluster, halfAYear));
        QCOMPARE(storedJobs(*m_database, cluster).size(), 182);
        QCOMPARE(backend.windows.first().until, halfAYear.until);
        backend.windows.clear();
        VERIFY_OK(syncHistory(backend, *m_database, cluster, {halfAYear.from, halfAYear.until + 24h}));
        QCOMPARE(backend.windows.first().from, halfAYear.until - SyncPlan::longOverlap);
        QCOMPARE(storedJobs(*m_database, cluster).size(), 182);
        backend.widest = 1s;
        QCOMPARE(messageOf(syncHistory(backend, *m_database, cluster, halfAYear)), "Too wide");
    }

    void aFullDiskLosesNothing()
    {
        DailyJobs backend;
        backend.padding = 2000;
        VERIFY_OK(m_database->execute("PRAGMA max_page_count = 80"));
        VERIFY_CONTAINS(messageOf(syncHistory(backend, *m_database, cluster, halfAYear)), "Make room on that disk");
        const TimeWindow synced = *findHistory(*m_database, cluster.key()).value()->synced;
        QCOMPARE(storedJobs(*m_database, cluster).size(), backend.pastJobs(synced)->size());
        m_database = Database::open(m_path).value();
        VERIFY_OK(syncHistory(backend, *m_database, cluster, halfAYear));
        QCOMPARE(storedJobs(*m_database, cluster).size(), 182);
    }

    void anImportThatFailsOrIsKilledLeavesTheEarlierOne()
    {
        const auto database = Database::open(Database::defaultPath()).value();
        const ClusterSource file = ClusterSource::ofSavedOutput(manyJobs(3));
        QCOMPARE(importHistory(*database, file)->jobs, 3);
        const QByteArray many = contentOf(manyJobs(70'000));
        VERIFY_OK(writeFile(file.path, many + "9|soon|\n"));
        QCOMPARE(kindOf(importHistory(*database, file, [](qint64 jobs) { return jobs < 30'000; })),
                 ErrorKind::Cancelled);
        VERIFY_CONTAINS(messageOf(importHistory(*database, file)), ":70002: \"soon\"");
        const auto rows = [&database] {
            return database->select("SELECT count(*) FROM past_jobs")->first().first().toInt();
        };
        QCOMPARE(rows(), 3);

        VERIFY_OK(writeFile(file.path, many));
        QProcess cli;
        cli.start(QCoreApplication::applicationDirPath() + "/slipway-cli", {"import", file.path});
        // A write that begins between two of its batches keeps it from finishing before the kill.
        while (cli.state() != QProcess::NotRunning) {
            VERIFY_OK(database->transaction([&] {
                if (rows() > 3)
                    cli.kill();
                return Result<>();
            }));
            cli.waitForFinished(1);
        }
        const qsizetype kept = storedJobs(*database, file).size();
        QVERIFY(kept == 3 || kept == 70'000);
        QCOMPARE(listHistories(*database)->size(), 1);
        QCOMPARE(importHistory(*database, file)->jobs, 70'000);
        QCOMPARE(rows(), 70'000);
    }

    void theAppAndTheCommandLineWriteAtOnce()
    {
        const auto database = Database::open(Database::defaultPath()).value();
        const ClusterSource file = ClusterSource::ofSavedOutput(manyJobs(50'000));
        QProcess cli;
        cli.start(QCoreApplication::applicationDirPath() + "/slipway-cli", {"import", file.path});
        int written = 0;
        while (!cli.waitForFinished(5) && cli.state() != QProcess::NotRunning)
            VERIFY_OK(recordAccounting(*database, cluster, halfAYear, {pastJob(++written, 1, 1)}));
        QCOMPARE(cli.readAllStandardError(), "");
        QCOMPARE(storedJobs(*database, file).size(), 50'000);
        QCOMPARE(storedJobs(*database, cluster).size(), written);
    }

    void saysThatPagesAreDamaged()
    {
        const ClusterSource file = ClusterSource::ofSavedOutput(manyJobs(5000));
        VERIFY_OK(importHistory(*m_database, file));
        m_database.reset();
        QByteArray bytes = contentOf(m_path);
        std::fill(bytes.begin() + bytes.size() / 2, bytes.end(), 'x');
        VERIFY_OK(writeFile(m_path, bytes));
        m_database = Database::open(m_path).value();
        VERIFY_CONTAINS(messageOf(loadHistory(*m_database, file.key())), "It is damaged");
        QVERIFY(!recordWatched(*m_database, cluster, {pastJob(1, 1, 1)}));
        QVERIFY(contentOf(m_path) == bytes);
    }

private:
    QString m_path;
    std::unique_ptr<Database> m_database;
};

SLIPWAY_SUITE(HistoryStoreTest)
#include "HistoryStoreTest.moc"
