#include "store/Connections.h"
#include "store/Histories.h"
#include "store/PastJobs.h"
#include "store/Watching.h"
#include "tests/support/Histories.h"
#include "tests/support/Suite.h"

#include <QDir>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

QStringList firstColumnOf(Database &database, const QString &statement)
{
    const QList<Database::Row> rows = database.select(statement).value();
    QStringList values;
    for (const Database::Row &row : rows)
        values.append(row.first().toString());
    return values;
}

QStringList tablesOf(Database &database)
{
    return firstColumnOf(database, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
}

/// Remakes it as that version had it, with a row in each table. Returns a query that counts each such row.
QStringList turnBack(Database &database, int version)
{
    for (const QString &table : tablesOf(database))
        database.select("DROP TABLE " + table).value();
    for (const QFileInfo &step : QDir(":/migrations").entryInfoList(QDir::Files, QDir::Name).first(version)) {
        for (const QString &statement : QString::fromUtf8(contentOf(step.filePath())).split(";\n", Qt::SkipEmptyParts))
            database.select(statement).value();
    }
    database.select(QString("PRAGMA user_version = %1").arg(version)).value();
    QStringList counts;
    for (const QString &table : tablesOf(database)) {
        const QString info = " FROM pragma_table_info('" + table + "')";
        const QString columns = firstColumnOf(database, "SELECT name" + info).join(',');
        const QString values = firstColumnOf(database, "SELECT quote(cid || '')" + info).join(',');
        database.select(QString("INSERT INTO %1 VALUES (%2)").arg(table, values)).value();
        counts.append(QString("SELECT count(*) FROM %1 WHERE (%2) = (%3)").arg(table, columns, values));
    }
    return counts;
}

} // namespace

class DatabaseTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsAConnectionWhateverItsText()
    {
        const QString path = scratchPath("new/slipway.sqlite");
        const SavedConnection connection{
            "x'); DROP TABLE connections; --", {"host", 2200, "é", true, "/k", "/h", "a@b,c"}, {120s, 60s}};
        VERIFY_OK(saveConnection(*Database::open(path).value(), connection));
        const auto reopened = Database::open(path).value();
        QCOMPARE(loadConnections(*reopened).value(), QList{connection});
        VERIFY_OK(removeConnection(*reopened, connection.name));
        QVERIFY(loadConnections(*reopened)->isEmpty());
        QVERIFY(!QFileInfo(QFileInfo(path).path()).permission(QFile::ReadOther));
    }

    void upgradesTheFirstSchema()
    {
        const QString path = scratchFile("slipway.sqlite", contentOf(sourcePath("tests/fixtures/schema-1.sqlite")));
        const auto database = Database::open(path).value();
        QCOMPARE(loadConnections(*database).value(),
                 (QList<SavedConnection>{{"lab", {"login.example", 22, "ann"}, {30s, 5s}}}));
        VERIFY_OK(saveConnection(*database, {"lab", {"h", 22, "u"}, {}, "speed"}));
        QCOMPARE(loadConnections(*database)->first().profile, "speed");
    }

    void upgradesTheThirdSchema()
    {
        const auto database =
            Database::open(scratchFile("slipway.sqlite", contentOf(sourcePath("tests/fixtures/schema-3.sqlite"))))
                .value();
        QCOMPARE(loadConnections(*database)->first().profile, "speed");
        QCOMPARE(loadLoadSamples(*database, "ssh:ann@login.example")->first().waitingJobs, 7);
        VERIFY_OK(openHistory(*database, "ssh:ann@login.example", "lab"));
    }

    void upgradesEverySchemaWithoutLosingAValue()
    {
        const qsizetype newest = QDir(":/migrations").entryList(QDir::Files).size();
        for (int version = 1; version < newest; ++version) {
            const QString path = scratchPath("slipway.sqlite");
            const QStringList counts = turnBack(*Database::open(path).value(), version);
            const auto upgraded = Database::open(path).value();
            QCOMPARE(firstColumnOf(*upgraded, "PRAGMA user_version").first().toInt(), newest);
            QVERIFY(!counts.isEmpty());
            for (const QString &count : counts)
                QVERIFY2(firstColumnOf(*upgraded, count).first() == "1", qPrintable(count));
        }
    }

    /// The file is what the release with schema 5 stored while three tasks of 201 MiB and one other job ran.
    void doubledSamplesNoLongerStandAsPeaks()
    {
        const auto database =
            Database::open(scratchFile("slipway.sqlite", contentOf(sourcePath("tests/fixtures/schema-5.sqlite"))))
                .value();
        const qint64 history = findHistory(*database, "ssh:ann@login.example").value()->id;
        const auto jobOf = [&](const char *id) {
            return *loadPastJob(*database, history, {id, fromEpoch(1'700'000'000)}).value();
        };
        QCOMPARE(jobOf("41_1").peakMemoryMiB, 201);
        QVERIFY(jobOf("41_1").samples.isEmpty() && jobOf("41_1").peakDoubt == PeakDoubt::None);
        QCOMPARE(largestSampleMiB(*database, history, jobOf("41_1").key()).value(), std::nullopt);
        QCOMPARE(jobOf("41_2").peakMemoryMiB, std::nullopt); // Accounting had nothing of it.
        QCOMPARE(jobOf("41_3").samples.size(), 1);
        QCOMPARE(jobOf("50").peakMemoryMiB, 900);
        QCOMPARE(firstColumnOf(*database, "SELECT count(*) FROM memory_samples").first(), "4");
    }

    void storedPeaksAtTheRequestBecomeUpperBounds()
    {
        const QString path = scratchPath("slipway.sqlite");
        const auto earlier = Database::open(path).value();
        const qint64 history = openHistory(*earlier, "ssh:a", "a")->id;
        QList<PastJob> jobs{pastJob(1, 1000, 990), pastJob(2, 1000, 900), pastJob(3, 1000, 990),
                            pastJob(4, 1000, 990, JobState::OutOfMemory)};
        for (PastJob &job : jobs)
            job.peakField = job.id == "3" ? "simulation" : "MaxRSS";
        VERIFY_OK(savePastJobs(*earlier, history, jobs));
        for (const char *statement :
             {"ALTER TABLE past_jobs DROP COLUMN node_peak_mib", "DROP TABLE occupancy", "DROP TABLE node_lists",
              "ALTER TABLE connections DROP COLUMN jump_hosts", "PRAGMA user_version = 7"})
            VERIFY_OK(earlier->execute(statement));

        const auto upgraded = Database::open(path).value();
        QStringList kinds;
        for (const PastJob &job : std::as_const(jobs))
            kinds.append(peakKindName(loadPastJob(*upgraded, history, job.key()).value()->peakKind()));
        QCOMPARE(kinds.join(' '), "upper_bound exact exact lower_bound");
    }

    void undoesAFailedTransaction()
    {
        const auto database = Database::open(scratchPath("slipway.sqlite")).value();
        const auto saveThenFail = [&] {
            return saveConnection(*database, {"a", {"h", 22, "u"}}).and_then([&] {
                return database->execute("nonsense");
            });
        };
        VERIFY_CONTAINS(messageOf(database->transaction(saveThenFail)), "syntax error");
        QVERIFY(loadConnections(*database)->isEmpty());
    }

    void leavesANewerOrDamagedFileAlone()
    {
        const QString newer = scratchPath("slipway.sqlite");
        VERIFY_OK(Database::open(newer).value()->execute("PRAGMA user_version = 999"));
        for (const auto &[path, cause] :
             {std::pair(newer, "newer Slipway"), {scratchFile("x.sqlite", QByteArray(4096, 'x')), "not a database"}}) {
            const QByteArray before = contentOf(path);
            VERIFY_CONTAINS(messageOf(Database::open(path)), cause);
            QCOMPARE(contentOf(path), before);
        }
    }
};

SLIPWAY_SUITE(DatabaseTest)
#include "DatabaseTest.moc"
