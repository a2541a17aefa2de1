#pragma once

#include "backend/KeptJobs.h"
#include "backend/RemoteFiles.h"
#include "core/JobRecord.h"
#include "core/Site.h"
#include "core/Snapshot.h"
#include "schedulers/Scheduler.h"

namespace slipway {

/// Where the data comes from. It is for telling the user; what can be done is in Capabilities.
enum class Provenance { Live, Simulated, Saved };

struct Capabilities
{
    QString scheduler;
    const ScriptDialect *dialect = nullptr; ///< Lives for ever.
    bool takesJobs = false;                 ///< They can be submitted and controlled.
    bool hasLogs = false;
    bool hasFiles = false;
    bool canSteer = false;        ///< See ClusterBackend::steer().
    bool isConcurrent = false;    ///< Several threads may call it at once, though only one may poll.
    QString connection;           ///< How the login node is reached, for the user. Empty if there is none.
    QMap<Ability, QString> lacks; ///< With the reason.
    const ScriptDialect *secondDialect = nullptr; ///< Another whose scripts it takes as well.

    [[nodiscard]] const ScriptDialect &dialectFor(const QString &script) const;
};

struct LogRequest
{
    QString jobId;
    LogStream stream = LogStream::Output;
    std::optional<qint64> offset; ///< Empty for the file's last bytes.
    qint64 maxBytes = 256 << 10;
};

inline constexpr int maxLogMatches = 1000;

struct LogChunk
{
    QString path;               ///< Empty until the job starts.
    std::optional<qint64> size; ///< Empty while there is no such file.
    qint64 offset = 0;          ///< 0, whatever was asked for, if the file has been cut shorter than that.
    QByteArray bytes;

    [[nodiscard]] qint64 end() const { return offset + bytes.size(); }
};

/// What a table of tasks needs of one task's logs.
struct LogEnd
{
    QString tail;
    QString figure; ///< Empty if the label is not there. See figureIn().
};

/// What can be done to a simulated cluster and to no real one.
namespace steering {

struct SetSpeed
{
    int speed = 1; ///< 0 pauses.
};

struct Advance
{
    Seconds by{0};
};

/// To the next start or end of a job.
struct NextEvent
{
};

struct SetNodeState
{
    QString node;
    NodeState state = NodeState::Idle; ///< Drained, Down, or Idle to put it back in service.
    QString reason;
};

/// Jobs of the user's to look at, and two weeks of the cluster's past. The earlier ones follow a few seconds later.
struct AddExamples
{
};

using Command = std::variant<SetSpeed, Advance, NextEvent, SetNodeState, AddExamples>;

} // namespace steering

/// A cluster, however it is reached. Calls block. They belong to the thread that made the backend, unless its
/// capabilities say that it is concurrent.
/// What a backend cannot do is refused, with the reason.
class ClusterBackend
{
public:
    virtual ~ClusterBackend() = default;

    /// Set before the backend is used.
    void setKept(KeptJobs kept) { m_kept = std::move(kept); }
    [[nodiscard]] const KeptJobs &kept() const { return m_kept; }

    [[nodiscard]] virtual Capabilities capabilities() const = 0;
    /// A job is shown as finished only on the scheduler's word, never because it is missing from a list.
    /// With only the user's own jobs, the rest of the snapshot may be as it was at the last poll, or empty.
    virtual Result<SnapshotPtr> poll(PollScope scope) = 0;
    Result<SnapshotPtr> pollCluster() { return poll(PollScope::Cluster); }
    /// The user's jobs that the queue lists now. It is no poll, so any thread may ask.
    virtual Result<QList<Job>> queuedJobs();

    /// Gives the job's id. It is sent at most once: after OutcomeUnknown, ask findByTag().
    virtual Result<QString> submit(const JobScript &script, const QString &tag);
    /// What the scheduler says to the script, without queueing it. Nothing where it cannot be asked.
    virtual Result<std::optional<DryRun>> dryRun(const JobScript &script);
    /// The error is OutcomeUnknown while the command that sends the job is still running.
    virtual Result<std::optional<QString>> findByTag(const QString &tag, Seconds age);
    /// Acts on every job that it can, and reports those that it cannot.
    virtual Result<> control(JobAction action, const QStringList &jobIds);
    /// Changes a job that waits, or an array's throttle.
    virtual Result<> update(const QString &jobId, const JobChange &change);
    virtual Result<LogChunk> readLog(const LogRequest &request);
    /// Where the text occurs in the log, whatever its letter case, as offsets. At most maxLogMatches, from the start.
    virtual Result<QList<qint64>> searchLog(const LogRequest &request, const QString &text);
    /// For tasks of one array, by id.
    virtual Result<QHash<QString, LogEnd>> logEnds(const QStringList &taskIds, const QString &label);
    virtual Result<JobRecord> recordOf(const QString &jobId);
    /// The user's jobs of these ids, or the tasks of these arrays, from further back than a poll looks.
    virtual Result<QList<Job>> finishedJobs(const QStringList &jobIds);
    /// The user's jobs that were queued or running in the window, and perhaps a few more. The error is Refused where
    /// there is no accounting, and BadInput where the window is too wide.
    virtual Result<QList<PastJob>> pastJobs(TimeWindow window);
    /// The runs of jobs that held nodes in the window, of whichever users the site shows. The error is Refused where
    /// accounting cannot tell.
    virtual Result<QList<Job>> everyonesRuns(TimeWindow window);
    /// What these running jobs of the user's hold now, by id, and perhaps others do. Those that cannot be measured are
    /// left out.
    virtual Result<QHash<QString, MemoryUse>> memoryInUse(const QList<Job> &running);
    /// Runs a step inside one of the user's running jobs, so it is for when the user asks.
    virtual Result<QList<GpuReading>> measureGpus(const QString &jobId);
    /// The script of one of the user's jobs, or nothing if the cluster does not keep it.
    virtual Result<std::optional<QByteArray>> scriptOf(const QString &jobId);
    /// In the order of the ids.
    virtual Result<QList<JobSource>> sourcesOf(const QStringList &jobIds);
    virtual Result<ModuleList> modules();
    /// Adds the prerequisites of these nested modules.
    virtual Result<ModuleList> withPrerequisites(const ModuleList &modules, const QStringList &names);
    /// Valid as long as the backend.
    virtual Result<RemoteFiles *> files();
    /// For terminals, tunnels and commands that are no scheduler's. Valid as long as the backend.
    virtual Result<Transport *> loginNode();
    virtual Result<> steer(const steering::Command &command);

private:
    KeptJobs m_kept;
};

} // namespace slipway
