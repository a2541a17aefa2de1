#include "core/HostList.h"
#include "core/Token.h"
#include "services/ClusterSource.h"
#include "tests/support/Lab.h"
#include "tests/support/Suite.h"

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

class BackendContractTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"simulated", "local", "labtcsh", "labbash", "system-ssh"})
            QTest::newRow(way) << way;
    }

    void init()
    {
        QFETCH_GLOBAL(QString, way);
        ClusterSource source = ClusterSource::ofProfile(sourcePath("tests/fixtures/quiet.toml"));
        if (way != "simulated") {
            REQUIRE_LAB();
            source = way == "local" ? ClusterSource{ClusterSource::Kind::Local}
                                    : ClusterSource::ofConnection({way, labTarget(way == "labbash" ? way : "labtcsh")});
            qputenv("SLIPWAY_SSH", way == "system-ssh" ? "system" : "");
        }
        m_backend.reset();
        m_context = {lazyDatabase(scratchPath("slipway.sqlite")), &m_prompter, [this] { return m_now; }};
        auto opened = openBackend(source, m_context);
        VERIFY_OK(opened);
        m_backend = std::move(*opened);
    }

    void describesTheCluster()
    {
        const SnapshotPtr snapshot = m_backend->poll().value();
        QCOMPARE(snapshot->warnings, QStringList());
        QCOMPARE(snapshot->layout.findPartition({})->name, "ps");
        QCOMPARE(snapshot->layout.findPartition(u"pg")->maxTime, 24h);
        const Node &node = *snapshot->layout.findNode(u"speed-25");
        QCOMPARE(node.cpus, 32);
        QCOMPARE(node.memoryMiB, 257458);
        QCOMPARE(node.gpus, (QList<GpuGroup>{{"v100", 2}}));
        QCOMPARE(node.partitions, QStringList({"pg", "pa"}));
        QVERIFY(!snapshot->user.isEmpty());
    }

    void takesAJobFromHeldToCompleted()
    {
        const QString id = submit({.name = awkwardName,
                                   .partition = "pg",
                                   .cpusPerTask = 2,
                                   .memory = MemoryRequest{300},
                                   .gpus = GpuRequest{1, "v100", Per::Node},
                                   .timeLimit = 5min,
                                   .hold = true,
                                   .outputPath = "out %x-%j.txt",
                                   .commands = "echo started\nsleep 5"})
                               .value();
        QCOMPARE(look(id).state, JobState::Held);
        QVERIFY(m_backend->readLog({id})->path.isEmpty());
        QCOMPARE(m_backend->findByTag(m_tag, 60s).value(), id);
        QVERIFY(!m_backend->findByTag("no-such-tag", 60s).value());

        VERIFY_OK(m_backend->control(JobAction::Release, {id}));
        QCOMPARE(lookUntil(id, JobState::Running), JobState::Running);
        QCOMPARE(m_snapshot->layout.findNode(u"speed-25")->gpusAllocated, 1);
        QCOMPARE(m_snapshot->jobsOn("speed-25").value(0), m_snapshot->findJob(id));

        QCOMPARE(lookUntil(id, JobState::Completed), JobState::Completed);
        const Job job = look(id);
        QCOMPARE(job.name, awkwardName);
        QCOMPARE(std::tie(job.user, job.partition, job.hostList), std::tuple(m_snapshot->user, "pg", "speed-25"));
        QCOMPARE(std::tie(job.cpus, job.gpus, job.memoryMiB, job.timeLimit, job.exitCode),
                 std::tuple(2, 1, 300, 5min, 0));
        QVERIFY(*job.ended - *job.started >= 5s);

        const LogChunk whole = m_backend->readLog({id}).value();
        VERIFY_CONTAINS(QString::fromUtf8(whole.bytes).toLower(), "started");
        QCOMPARE(whole.size, whole.end());
        QCOMPARE(m_backend->readLog({id, LogStream::Output, 2, 3})->bytes, whole.bytes.mid(2, 3));
        QCOMPARE(m_backend->readLog({id, LogStream::Output, {}, 3})->bytes, whole.bytes.right(3));
    }

    void holdsAndCancels()
    {
        const QString waiting = submit({.begin = Seconds(1h), .commands = "true"}).value();
        const QString running = submit({.commands = "sleep 600"}).value();
        QTRY_COMPARE_WITH_TIMEOUT(look(waiting).reason, "BeginTime", labTimeoutMs);
        VERIFY_OK(m_backend->control(JobAction::Hold, {waiting}));
        QCOMPARE(look(waiting).state, JobState::Held);
        QCOMPARE(lookUntil(running, JobState::Running), JobState::Running);

        VERIFY_CONTAINS(messageOf(m_backend->control(JobAction::Cancel, {waiting, "999999", running})), "999999");
        QCOMPARE(lookUntil(running, JobState::Cancelled), JobState::Cancelled);
        QCOMPARE(look(waiting).state, JobState::Cancelled);
        QVERIFY(!look(waiting).started);
        QCOMPARE(look(waiting).name, "job.sh");
        QCOMPARE(kindOf(m_backend->control(JobAction::Release, {running})), ErrorKind::Refused);
        QCOMPARE(kindOf(m_backend->control(JobAction::Cancel, {"--user=root"})), ErrorKind::BadInput);
        QCOMPARE(kindOf(m_backend->readLog({"999999"})), ErrorKind::Refused);
    }

    void listsAnArrayAndFindsATasksOutput()
    {
        const QString id = submit({.array = ArrayRequest{{{1, 4}}, 1}, .commands = "echo started\nsleep 600"}).value();
        QCOMPARE(lookUntil(id + "_1", JobState::Running), JobState::Running);
        QCOMPARE(look(id + "_[2-4%1]").state, JobState::Pending);
        QTRY_VERIFY_WITH_TIMEOUT(m_backend->readLog({id + "_1"})->bytes.toLower().contains("started"), labTimeoutMs);
        VERIFY_OK(m_backend->control(JobAction::Hold, {id + "_[2-4%1]"}));
        QCOMPARE(look(id + "_[2-4%1]").state, JobState::Held);
        VERIFY_OK(m_backend->control(JobAction::Cancel, {id}));
        QCOMPARE(lookUntil(id + "_1", JobState::Cancelled), JobState::Cancelled);
    }

    void readsNoDirectiveInTheCommands()
    {
        const QString id = submit({.name = "mine",
                                   .commands = "#SBATCH --job-name=theirs\n#PBS -l walltime=00:07:00\nsleep 1\nexit 3"})
                               .value();
        QCOMPARE(lookUntil(id, JobState::Failed), JobState::Failed);
        QCOMPARE(look(id).exitCode, 3);
        QCOMPARE(look(id).name, "mine");
        QCOMPARE(look(id).timeLimit, 168h);
    }

    void refusesInTheSchedulersWordsAndLeavesNoJob()
    {
        const Result<QString> refused =
            submit({.name = "too large", .memory = MemoryRequest{9 << 20}, .commands = "true"});
        QCOMPARE(kindOf(refused), ErrorKind::Refused);
        VERIFY_CONTAINS(messageOf(refused), "Memory specification can not be satisfied");
        QCOMPARE(m_backend->capabilities().dialect->adviseOn(refused.error().message).field, RequestField::Memory);
        QVERIFY(!m_backend->findByTag(m_tag, 60s).value());
        QCOMPARE(std::ranges::count(m_backend->poll().value()->jobs, "too large", &Job::name), 0);
    }

private:
    Result<QString> submit(const JobRequest &request)
    {
        m_tag = QString::fromLatin1(randomToken());
        return m_backend->submit({m_backend->capabilities().dialect->write(request)->toUtf8(), "job.sh"}, m_tag);
    }

    /// A second passes for a simulated cluster at each look.
    Job look(const QString &id)
    {
        m_now += 1s;
        m_snapshot = m_backend->poll().value();
        return m_snapshot->findJob(id) ? *m_snapshot->findJob(id) : Job();
    }

    /// Looks no more once it has seen the state, which a short job would soon leave.
    JobState lookUntil(const QString &id, JobState wanted)
    {
        const QDeadlineTimer deadline(labTimeoutMs);
        JobState state = look(id).state;
        for (; state != wanted && !deadline.hasExpired(); state = look(id).state)
            QTest::qWait(100);
        return state;
    }

    ScriptedPrompter m_prompter;
    Instant m_now = systemTime();
    BackendContext m_context;
    std::unique_ptr<ClusterBackend> m_backend;
    SnapshotPtr m_snapshot;
    QString m_tag;
};

SLIPWAY_SUITE(BackendContractTest)
#include "BackendContractTest.moc"
