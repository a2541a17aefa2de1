#include "charts/MemoryCharts.h"
#include "tests/support/Histories.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

struct Imported
{
    explicit Imported(const QString &path)
    {
        const auto database = Database::open(":memory:").value();
        report = importHistory(*database, ClusterSource::ofSavedOutput(path));
        jobs = storedJobs(*database, ClusterSource::ofSavedOutput(path));
    }
    explicit Imported(const QByteArray &text)
        : Imported(scratchFile("sacct.txt", text))
    {}

    /// "id requested peak field", with "+" after a lower bound and "?" for what is unknown.
    [[nodiscard]] QString figures() const
    {
        const auto text = [](std::optional<qint64> mib) { return mib ? QString::number(*mib) : "?"; };
        QStringList lines;
        for (const PastJob &job : jobs)
            lines.append(QStringList{job.id, text(job.memoryMiB),
                                     text(job.peakMemoryMiB) + (job.isPeakLowerBound() ? "+" : ""), job.peakField}
                             .join(' ')
                             .trimmed());
        return report ? lines.join('\n') : report.error().message;
    }

    Result<ImportReport> report;
    QList<PastJob> jobs;
};

const QByteArray clean = "JobID|JobName|Submit|ReqMem|NCPUS|Elapsed|MaxRSS\n"
                         "7|fit|2026-01-13T08:00:00|2Gc|2|00:10:00|\n"
                         "7.batch|batch|2026-01-13T08:00:00|2Gc|2|00:10:00|307200K\n";

} // namespace

class AccountingFileTest : public QObject
{
    Q_OBJECT

private slots:
    void takesGpuUseFromAccountingAndFromJobstats()
    {
        // Two nodes, which held 6 and 2 GiB. Their GPUs were 92, 0, 50 and 58% busy, and held 30, 2, 4 and 4 of 40 GiB.
        const QByteArray jobstats =
            "JS1:H4sIAAAAAAACA5WP2QqDMBBF/"
            "2WegySTyebPiFQRwY0aH1rJv9etWMVC+xIYMufOPSM0bZb3EI9QiPn1rU+rpM7r9v6AWFsjHBltpGYw9Hm2/"
            "xAhKe6IGNy6YUqwbIN9WecQO84jxaDohuSYOQKHmNCR0wad5gzEYQ4rdLi2MBJRICoyuDIoyJCVmuwb8WVVPlNfts2GOBHpZZeHeQf/"
            "MdzjvxgKfq2HJz35g96BOSHXdhOh1nBlw2z3WU1qvpabWlN4AUZu7pXlAQAA";
        const auto job = [](const QByteArray &id, int nodes, const QByteArray &comment, const QByteArray &usage) {
            return id + "|COMPLETED|01:00:00|cpu=16,gres/gpu=4,mem=128G,node=" + QByteArray::number(nodes) + "||" +
                   comment + '\n' + id + ".batch|COMPLETED|01:00:00|cpu=8,node=1|mem=5G" + usage + "|\n";
        };
        const Imported imported("JobID|State|Elapsed|AllocTRES|TRESUsageInTot|AdminComment\n" +
                                job("1", 2, jobstats, "") +
                                job("2", 1, "JS1:Short", ",gres/gpumem=9216M,gres/gpuutil=340") +
                                job("3", 1, jobstats.left(90), ",gres/gpumem=0,gres/gpuutil=0"));
        QCOMPARE(imported.figures(),
                 "1 131072 8192 jobstats\n2 131072 5120 TRESUsageInTot\n3 131072 5120 TRESUsageInTot");
        QStringList facts;
        for (const PastJob &each : imported.jobs) {
            for (const auto &[name, value] : gpuFactsOf(each))
                facts.append(value);
        }
        QCOMPARE(facts.join('|'), "50% on average|40 GiB of 160 GiB, summed over the GPUs|85% at its peak|9 GiB, "
                                  "summed over the GPUs|Unknown|Unknown");
        const ChartData gpus = gpuChart(imported.jobs[0]);
        QCOMPARE(gpus.x.labels.join(' '), "g1:0 g1:1 g2:2 g2:3");
        QCOMPARE((QList{gpus.series[0].points[0].y, gpus.series[1].points[0].y}), (QList{92.0, 75.0}));
        const QList<ChartSeries> series = memoryOverTimeChart({imported.jobs[0]}).series;
        QCOMPARE(std::ranges::find(series, "Peak on g2", &ChartSeries::name)->points[0].y, 2048);
        QCOMPARE(imported.jobs[0].steps.size(), 1);
    }

    void findsTheWholeJobsRequestAndPeak_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("figures");
        const auto add = [](const char *name, const QByteArray &text, const QString &figures) {
            QTest::newRow(name) << text << figures;
        };
        add("all tasks",
            "JobID|AllocTRES|NTasks|MaxRSS|TRESUsageInTot\n1|cpu=4,mem=8G,node=2|||\n1.batch||1|10M|mem=10M\n1.0||4|1G|"
            "cpu=00:00:01,mem=3.50G,vmem=9G\n",
            "1 8192 3584 TRESUsageInTot");
        add("bytes", "JobID|ReqMem|TRESUsageInTot\n1|1G|\n1.batch||mem=209715200\n", "1 1024 200 TRESUsageInTot");
        add("mean of the tasks", "JobID|NTasks|MaxRSS|AveRSS\n1|||\n1.0|4|1G|512M\n", "1 ? 2048 AveRSS × NTasks");
        add("one task of several", "JobID|NTasks|MaxRSS\n1||\n1.0|4|1G\n", "1 ? 1024+ MaxRSS");
        add("old requests", "JobID|ReqMem|NCPUS|NNodes\n1|4Gn|16|2\n2|2Gc|16|2\n3|4G|16|2\n4|0n|1|1\n5|1Mc|1K|32\n",
            "1 8192 ?\n2 32768 ?\n3 4096 ?\n4 ? ?\n5 1024 ?");
        add("nodes from their list", "JobID|ReqMem|NodeList\n1|4Gn|n[1-3]\n", "1 12288 ?");
        add("per GPU", "JobID|ReqMem|AllocTRES\n1|0n|cpu=2,gres/gpu=2,mem=20G,node=1\n", "1 20480 ?");
        add("never sampled", "JobID|ReqMem|MaxRSS\n1|1G|\n1.batch||0\n1.extern||900K\n", "1 1024 ?");
        add("steps side by side, then one after",
            "JobID|Start|End|TRESUsageInTot\n1|100|400|\n1.0|100|200|mem=1G\n1.1|150|300|mem=2G\n1.2|300|400|mem=2."
            "50G\n",
            "1 ? 3072 TRESUsageInTot");
        add("killed",
            "JobID|State|ReqMem|MaxRSS\n1|OUT_OF_MEMORY|1G|\n1.batch|OUT_OF_MEMORY||800M\n2|FAILED|1G|\n2.batch|"
            "CANCELLED by 0||1100M\n"
            "3|FAILED|1G|\n3.batch|CANCELLED by 0||100M\n",
            "1 1024 800+ MaxRSS\n2 1024 1100+ MaxRSS\n3 1024 100 MaxRSS");
        add("an id used again, a requeue, and a row twice",
            "JobID|Submit|MaxRSS\n1|100|\n1.batch|100|1M\n1|200|\n1.batch|200|2M\n1|200|\n1.batch|200|2M\n",
            "1 ? 1 MaxRSS\n1 ? 2 MaxRSS");
        add("fixed widths",
            "JobID            ReqMem     MaxRSS\n------------ ---------- ----------\n1234567              "
            "2G\n1234567.bat+               102400K\n",
            "1234567 2048 100 MaxRSS");
        add("a log",
            "; UnixStartTime: 1000\n1 5 2 60 4 30 2048 4 100 4096 1 2 3 4 1 -1 -1 -1\n2 6 2 60 4 30 -1 4 100 -1 1 2 3 "
            "4 1 -1 -1 -1\n",
            "1 16 8 Used Memory × processors\n2 ? ?");
    }

    void findsTheWholeJobsRequestAndPeak()
    {
        QFETCH(const QByteArray, text);
        QTEST(Imported(text).figures(), "figures");
    }

    void readsItHoweverItWasSaved()
    {
        const auto with = [](const char *from, const char *to) { return QByteArray(clean).replace(from, to); };
        const QList<QByteArray> spellings{
            with("\n", "\r\n"),     with("|", ";"),         with("|", "\t"),
            with("\n", "|\n\n"),    clean.toLower(),        clean.toUpper(),
            "\xef\xbb\xbf" + clean, "$ sacct -P\n" + clean, with("2026-01-13T08:00:00", "13/01/2026 08:00"),
            with("|fit|", "|f|it|")};
        for (const QByteArray &text : spellings) {
            const Imported imported(text);
            QCOMPARE(imported.figures(), "7 4096 300 MaxRSS");
            QCOMPARE(imported.jobs[0].submitted, fromEpoch(1'768'291'200));
        }
        VERIFY_CONTAINS(Imported(with("2026-01-13T08:00:00", "02/01/2026 08:00")).figures(),
                        ":2: \"02/01/2026\" could have the day or the month first");
        VERIFY_CONTAINS(Imported(with("2026-01-13T08:00:00", "46035.3333")).figures(), "count of days");
        VERIFY_CONTAINS(Imported(QByteArray("hello\n")).figures(), "holds no accounting");
        const Imported odd(clean + "8|fit|2026-01-13T08:00:00|1G|n/a|00:01:00|\n");
        QCOMPARE(odd.jobs.size(), 1);
        VERIFY_CONTAINS(odd.report->warnings.join('\n'), "line 4 (a number that cannot be read)");
        const Imported damaged(clean + "8|cut\n9.0|x|2026-01-13T08:00:00|1G|1|00:01:00|1M\n");
        QCOMPARE(damaged.jobs.size(), 1);
        VERIFY_CONTAINS(damaged.report->warnings.join('\n'), "the first at line 4 (not as many fields");
        VERIFY_CONTAINS(damaged.report->warnings.join('\n'), "the first at line 5 (a step that does not follow");
    }

    void readsTimesAcrossAChangeOfTheClocks()
    {
        qputenv("TZ", "EST5EDT,M3.2.0,M11.1.0");
        const Imported imported(QByteArray("JobID|Start|End\n1|2026-03-07T23:00:00|2026-03-08T04:00:00\n"));
        qputenv("TZ", "UTC");
        QCOMPARE(imported.jobs[0].runtime, 4h);
        QCOMPARE(imported.jobs[0].started, fromEpoch(1'772'942'400));
    }

    void importsQiitasAccounting()
    {
        REQUIRE_SAMPLES();
        const QString path = samplePath("traces/qiita-sacct.txt.gz");
        // A second reading, which shares no code with the first. The steps that hold only a helper do not count.
        QProcess awk;
        awk.start("sh", {"-c", R"(zcat "$0" | awk -F'|' 'NR > 1 { split($1, id, "."); n = $3 / ($3 ~ /K/ ? 1024 : 1)
            if (id[2] == "") asked[$1] = $8 * 1024 * ($8 ~ /c/ ? $9 : 1)
            else if (n > peak[id[1]] && (id[2] != "extern" || n > 64)) peak[id[1]] = n }
            END { for (j in asked) print j, asked[j], int(peak[j] + 0.99999) }')",
                         path});
        QVERIFY(awk.waitForFinished());
        QStringList expected = QString::fromUtf8(awk.readAll()).trimmed().split('\n');
        QStringList found;
        const QJsonArray jobs =
            QJsonDocument::fromJson(runProgram("slipway-cli", {"history", "--json", "--from", path}).out).array();
        for (const QVariant &entry : jobs.toVariantList()) {
            const QVariantMap job = entry.toMap();
            QVERIFY(job["peak_memory_mib"] != 0);
            found.append(QString("%1 %2 %3")
                             .arg(job["id"].toString())
                             .arg(job["requested_memory_mib"].toInt())
                             .arg(job["peak_memory_mib"].toInt()));
        }
        QCOMPARE(found.size(), 21'517);
        found.sort();
        expected.sort();
        QCOMPARE(found, expected);
    }
};

SLIPWAY_SUITE(AccountingFileTest)
#include "AccountingFileTest.moc"
