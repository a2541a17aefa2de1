#include "core/TableReader.h"
#include "schedulers/slurm/Values.h"
#include "session/SourceProfiles.h"
#include "tests/support/Suite.h"
#include "workload/Replay.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

struct Agreement
{
    double closeStarts = 0;
    double errorOfMeanWait = 0;
};

/// A requeued job counts by the start of its last run.
Agreement agreementWith(const QString &run)
{
    QHash<QString, Instant> starts;
    Workload workload = readWorkload(run + "/workload.csv").value();
    const Profile cluster = profileOf({.kind = ClusterSource::Kind::SavedOutput, .path = run + "/cluster"}, {}).value();
    replay(workload, cluster.layout, engine::Policy::Slurm, [&starts](const QString &id, Instant start) {
        starts.insert(id, start);
    }).value();
    QHash<QString, Instant> submits;
    for (std::size_t job = 0; job < workload.jobs.size(); ++job)
        submits.insert(QString::fromUtf8(workload.id(job)), workload.jobs[job].submitted);

    LineReader lines(run + "/sacct.txt");
    TableReader real =
        TableReader::withHeader(lines, lines.next()->toString(), std::mem_fn(&TableReader::width)).value();
    double close = 0;
    std::chrono::duration<double> realWaits{0};
    Seconds waits{0};
    while (real.next().value()) {
        const QString id = real.cell(0).toString();
        const Instant start = *slurm::parseTimestamp(real.cell(real.column({"start"})));
        realWaits += start - submits[id];
        waits += starts[id] - submits[id];
        close += std::chrono::abs(starts[id] - start) <= 10s ? 1 : 0;
    }
    const Agreement agreement{close / static_cast<double>(submits.size()), std::abs(waits / realWaits - 1)};
    qInfo("%.1f%% of starts within 10 s, mean wait off by %.1f%%", 100 * agreement.closeStarts,
          100 * agreement.errorOfMeanWait);
    return agreement;
}

} // namespace

class FidelityTest : public QObject
{
    Q_OBJECT

private slots:
    void startsEveryJobOfAPublicLogWhenTheReferenceDoes_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("policy");
        for (const char *log : {"KTH-SP2-1996-2.1", "CTC-SP2-1996-3.1"}) {
            for (const char *policy : {"fcfs", "easy", "conservative"})
                QTest::addRow("%s %s", log, policy) << log << policy;
        }
    }

    void startsEveryJobOfAPublicLogWhenTheReferenceDoes()
    {
        REQUIRE_SAMPLES();
        QFETCH(QString, log);
        QFETCH(QString, policy);
        QHash<QString, qint64> expected;
        LineReader lines(samplePath("traces/" + log.first(7) + '.' + policy + ".starts.csv.gz"));
        for (lines.next(); const std::optional<QStringView> line = lines.next();)
            expected.insert(line->split(u',').first().toString(), line->split(u',').last().toLongLong());
        QVERIFY(expected.size() > 28'000);

        QHash<QString, qint64> starts;
        Workload workload = readWorkload(samplePath("traces/" + log + "-cln.swf.gz")).value();
        VERIFY_OK(replay(workload, processorPool(*workload.processors), *policyName.parse(policy),
                         [&starts](const QString &id, Instant start) { starts.insert(id, toEpoch(start)); }));
        QVERIFY(starts == expected);
    }

    /// Prints the figures of docs/performance.md. Two of the runs miss the targets; their bounds guard what is reached.
    void followsTheRealSlurm_data()
    {
        QTest::addColumn<QString>("run");
        for (const char *run : {"basic-1", "multifactor-2", "basic-11", "basic-12", "multifactor-13", "multifactor-14"})
            QTest::newRow(run) << sourcePath("tests/fixtures/slurm-runs/") + run;
    }

    void followsTheRealSlurm()
    {
        QFETCH(const QString, run);
        const Agreement agreement = agreementWith(run);
        QEXPECT_FAIL("basic-11", "One job is backfilled 12 s early, and the schedules part from there.", Continue);
        QVERIFY(agreement.closeStarts >= 0.85);
        QEXPECT_FAIL("basic-11", "The same.", Continue);
        QEXPECT_FAIL("multifactor-14", "The mean wait is off by 3.8%.", Continue);
        QVERIFY(agreement.errorOfMeanWait <= 0.03);
    }

    void followsASlurmWithPolicies_data()
    {
        QTest::addColumn<QString>("run");
        for (const char *run : {"seed-41", "seed-42", "qos-61"})
            QTest::newRow(run) << sourcePath("tests/fixtures/campus-runs/") + run;
    }

    void followsASlurmWithPolicies()
    {
        QFETCH(const QString, run);
        const Agreement agreement = agreementWith(run);
        QVERIFY(agreement.errorOfMeanWait <= 0.07 && agreement.closeStarts >= 0.6);
        constexpr auto lateEnd = "Slurm notices the end of a grace time up to 30 s late.";
        QEXPECT_FAIL("qos-61", lateEnd, Continue);
        QVERIFY(agreement.errorOfMeanWait <= 0.05);
        QEXPECT_FAIL("qos-61", lateEnd, Continue);
        QEXPECT_FAIL("seed-42", "Jobs that end within a second of each other swap nodes, and the schedules part.",
                     Continue);
        QVERIFY(agreement.closeStarts >= 0.75);
    }
};

SLIPWAY_SUITE(FidelityTest)
#include "FidelityTest.moc"
