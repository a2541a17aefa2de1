#include "core/LineReader.h"
#include "session/ClusterSource.h"
#include "tests/support/Suite.h"
#include "workload/Replay.h"

#include <QProcess>
#include <QStringEncoder>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

constexpr auto cleanCsv = "job_id,user,submit,runtime_s,sbatch_options\n"
                          "1,ann,1800000000,100,-N 2 --exclusive\n"
                          "2,bo,1800000010,50,\"-c 4 -J \"\"a b\"\"\"\n"
                          "3,bo,1800000020,5,--array=1-2%1 -d afterok:2\n";

/// Each job's start after 1,800,000,000, and then why any were skipped.
QString startsOf(const QString &path)
{
    QStringList words;
    const auto note = [&words](const QString &id, Instant start) {
        words.append(id + '@' + QString::number(toEpoch(start) - 1'800'000'000));
    };
    const Result<Replay> result = readWorkload(path).and_then([&note](Workload workload) {
        return replay(workload, readProfile(sourcePath("tests/fixtures/quiet.toml"))->layout, engine::Policy::Easy,
                      note);
    });
    return result ? (words + result->skipped.byCause().keys()).join(' ') : messageOf(result);
}

} // namespace

class WorkloadTest : public QObject
{
    Q_OBJECT

private slots:
    void readsACsvHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray clean(cleanCsv);
        const auto with = [&clean](const char *from, const char *to) { return QByteArray(clean).replace(from, to); };
        QTest::newRow("clean") << clean;
        QTest::newRow("CRLF and a byte-order mark") << QByteArray("\xef\xbb\xbf" + with("\n", "\r\n"));
        QTest::newRow("CR") << with("\n", "\r");
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                                                  .encode(QString::fromUtf8(with(",", "\t"))));
        QTest::newRow("semicolons") << QByteArray("sep=;\n" + with(",", " ; ").replace("100 ", "100,0"));
        QTest::newRow("titles and empty rows") << QByteArray("My jobs, June,,,\n\n" + with("\n", ",\n,,,,\n"));
        QTest::newRow("header as people write it")
            << with("job_id,user,submit,runtime_s,sbatch_options", "Job ID,USER,Submit,Runtime (s),\"Sbatch options\"");
        QTest::newRow("no-break spaces") << with("-N 2 ", "-N\u00a02\u00a0");
        QTest::newRow("no last line end") << clean.chopped(1);
        QTest::newRow("thousands") << with("1800000000", "\"1,800,000,000\"");
        QTest::newRow("exponent") << with("1800000010", "1.800000010E+09");
        QTest::newRow("dates") << with("1800000000", "1/15/2027 8:00 AM")
                                      .replace("1800000010", "15.01.2027 08:00:10")
                                      .replace("1800000020", "2027-01-15 08:00:20");
        QTest::newRow("runtime as a clock") << with(",100,", ",0:01:40,");
    }

    void readsACsvHoweverItWasSaved()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(startsOf(scratchFile("jobs.csv", content)), "1@0 2@100 3_1@150 3_2@155");
    }

    void namesTheLineOfABadRow_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("cause");
        for (const auto &[row, cause] : {std::pair("4,a,soon,5,", "submit: \"soon\""),
                                         {"4,a,01/02/2027,5,", "the day or the month first"},
                                         {"4,a,1.8E+09,5,", "lost digits"},
                                         {"4,a,0,1.234,", "thousands or a fraction"},
                                         {"4,a,0,-5,", "runtime_s"},
                                         {"4,a,0,5,--memory=1G", "no option --memory"},
                                         {"4,a,0,5,-w a,b", "more cells"},
                                         {"4,a,0,5,\"-c 1", "quote is not closed"},
                                         {"2.0,a,0,5,", "used twice"},
                                         {"Total,,99,155,", "not a job"}})
            QTest::newRow(row) << QByteArray(row) << cause;
    }

    void namesTheLineOfABadRow()
    {
        QFETCH(QByteArray, row);
        QFETCH(QString, cause);
        const QString message = messageOf(readWorkload(scratchFile("jobs.csv", cleanCsv + row)));
        VERIFY_CONTAINS(message, "jobs.csv:5: ");
        VERIFY_CONTAINS(message, cause);
    }

    void countsEveryRecordThatItSkips()
    {
        const QByteArray rest = " -1 1 7 -1 -1 -1 -1 -1 -1\r\n";
        const QByteArray log = "; MaxProcs: 4\r\n\r\n1 0 0 50 4 1.5 -1 -1 40" + rest + "2 0 0 0 1 -1 -1 -1 40" + rest +
                               "3\t5\t0\t20\t1\t-1\t-1\t2\t40" + rest + "4 6 0 9 8 -1 -1 -1 40" + rest;
        Workload workload = readWorkload(scratchFile("log.swf", log)).value();
        const Replay result = replay(workload, processorPool(*workload.processors), engine::Policy::Easy).value();
        QCOMPARE(result.jobs, 2);
        QCOMPARE(result.skipped.total(), 2);
        QCOMPARE(result.skipped.byCause()["no runtime"].firstLine, 4);
        QCOMPARE(result.meanWaitSeconds, 17.5);
        QCOMPARE(result.meanBoundedSlowdown, (1 + 55.0 / 20) / 2);
        QCOMPARE(result.makespan, 60s);
        QCOMPARE(result.utilisation, 200.0 / 240);
        VERIFY_CONTAINS(messageOf(readWorkload(scratchFile("log.swf", log + "5 7 0 x"))), "log.swf:7: ");

        QCOMPARE(startsOf(scratchFile("jobs.csv", "job_id,user,submit,runtime_s,sbatch_options\n1,a,0,5,-p "
                                                  "none\n2,a,0,5,-d afterok:1\n3,a,0,5,-t 9-0\n")),
                 "depends on a job that was not submitted before it never started (PartitionTimeLimit) refused "
                 "(Invalid partition name specified)");
    }

    void keepsIdsThatAreNotNumbers()
    {
        const QByteArray table = "job_id,user,submit,runtime_s,sbatch_options\nétape,a,1800000000,5,-c 1\n";
        QCOMPARE(startsOf(scratchFile("jobs.csv", table + "żółw,a,1800000001,5,-c 1\n")), "étape@0 żółw@1");
        VERIFY_CONTAINS(startsOf(scratchFile("jobs.csv", table + "étape,a,1800000001,5,-c 1\n")),
                        "étape is used twice");
    }

    void readsAccountingWithItsSteps()
    {
        QCOMPARE(startsOf(scratchFile("sacct.txt",
                                      "JobID|Submit|Start|End|NCPUS|NNodes|ReqMem|\n"
                                      "1|2027-01-15T08:00:00|2027-01-15T09:00:00|2027-01-15T09:01:00|2|2|400Gn|\n"
                                      "1.batch|2027-01-15T08:00:00|2027-01-15T09:00:00|2027-01-15T09:01:00|1|1||\n"
                                      "2|2027-01-15T08:00:01|2027-01-15T09:00:00|2027-01-15T09:01:00|2|1|100Gc|\n"
                                      "3|2027-01-15T08:00:02|Unknown|Unknown|1|1|1G|\n")),
                 "1@0 2@60 not finished");
    }

    void repairsARowThatAConstraintSplit()
    {
        const QString run = sourcePath("tests/fixtures/slurm-runs/basic-1");
        const Workload workload = readWorkload(run + "/sacct.txt").value();
        QCOMPARE(workload.jobs.size(), 130U);
        QCOMPARE(std::ranges::count(workload.requests, "haswell|skylake", &engine::Request::constraint), 1);
    }

    void unpacksGzipAndRefusesWhatIsCutOrEndless()
    {
        const QString path = scratchFile("jobs.csv", cleanCsv);
        QCOMPARE(QProcess::execute("gzip", {path}), 0);
        QCOMPARE(startsOf(path + ".gz"), "1@0 2@100 3_1@150 3_2@155");
        VERIFY_CONTAINS(messageOf(readWorkload(scratchFile("cut.gz", contentOf(path + ".gz").chopped(9)))),
                        "unexpected end of file");
        VERIFY_CONTAINS(messageOf(readWorkload("/dev/zero")), "is not text");
        VERIFY_CONTAINS(messageOf(readWorkload(scratchFile("line", QByteArray(2 * LineReader::longestLine, 'x')))),
                        "longer than the limit");
        VERIFY_CONTAINS(messageOf(readWorkload(scratchFile("empty", {}))), "is not a workload");
    }
};

SLIPWAY_SUITE(WorkloadTest)
#include "WorkloadTest.moc"
