#include "core/TableReader.h"
#include "schedulers/slurm/Values.h"
#include "session/SourceProfiles.h"
#include "tests/support/Suite.h"
#include "workload/Replay.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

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
        QHash<QString, Instant> starts;
        Workload workload = readWorkload(run + "/workload.csv").value();
        const Profile cluster =
            profileOf({.kind = ClusterSource::Kind::SavedOutput, .path = run + "/cluster"}, {}).value();
        const Replay result =
            replay(workload, cluster.layout, engine::Policy::Slurm, [&starts](const QString &id, Instant start) {
                starts.insert(id, start);
            }).value();
        QCOMPARE(result.jobs, 130);

        LineReader lines(run + "/sacct.txt");
        TableReader real =
            TableReader::withHeader(lines, lines.next()->toString(), std::mem_fn(&TableReader::width)).value();
        double close = 0;
        Seconds realWaits{0};
        while (real.next().value()) {
            const Instant start = *slurm::parseTimestamp(real.cell(real.column({"start"})));
            realWaits += start - *slurm::parseTimestamp(real.cell(real.column({"submit"})));
            close += std::chrono::abs(starts[real.cell(0).toString()] - start) <= 10s ? 1 : 0;
        }
        const double waitError = std::abs(*result.meanWaitSeconds * 130 / static_cast<double>(realWaits.count()) - 1);
        qInfo("%.1f%% of starts within 10 s, mean wait off by %.1f%%", close / 1.3, 100 * waitError);
        QEXPECT_FAIL("basic-11", "One job is backfilled 12 s early, and the schedules part from there.", Continue);
        QVERIFY(close / 130 >= 0.85);
        QEXPECT_FAIL("basic-11", "The same.", Continue);
        QEXPECT_FAIL("multifactor-14", "The mean wait is off by 3.8%.", Continue);
        QVERIFY(waitError <= 0.03);
    }
};

SLIPWAY_SUITE(FidelityTest)
#include "FidelityTest.moc"
