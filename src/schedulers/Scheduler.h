#pragma once

#include "core/CommandOutput.h"
#include "core/DryRun.h"
#include "core/JobChange.h"
#include "core/JobRecord.h"
#include "core/JobScript.h"
#include "core/PastJob.h"
#include "core/Snapshot.h"
#include "schedulers/SavedOutput.h"
#include "schedulers/ScriptDialect.h"

#include <functional>

namespace slipway {

/// A POSIX shell script, together with the reader of what it prints.
template <typename T>
struct Query
{
    QByteArray script;
    std::function<Result<T>(const CommandOutput &)> read;
    QByteArray shownAs; ///< What the log has in place of a script that may hold secrets.
};

enum class PollScope {
    OwnJobs, ///< Cheap for the scheduler.
    Cluster, ///< Everyone's jobs, the nodes and the partitions.
};

struct PollRequest
{
    PollScope scope = PollScope::Cluster;
    bool wantsLayout = true;  ///< With the whole cluster: not where the site is known to hide it.
    bool wantsConfig = false; ///< The same. It seldom changes.
};

/// What a poll needs from the accounting service, which may be slow or down while the queue answers.
struct Accounting
{
    QList<Job> finishedJobs;
    std::optional<SitePolicy> policy; ///< Empty if it was not asked for, or if polls give it.
};

/// A window of accounting this short is read however many jobs it has.
inline constexpr std::chrono::hours narrowestAccountingWindow{1};

struct TaskLog
{
    QString jobId;
    QString path; ///< Absolute.
};

/// What Slipway has kept of a job, for when the scheduler has forgotten where it wrote.
struct KeptLogs
{
    LogPaths paths;
    QString name;
    QString folder;
    QList<Job> tasks;
};

/// What not every scheduler gives.
enum class Ability { LiveOutput, Steps, Scripts };

/// How to ask one kind of scheduler for things. It runs nothing itself and keeps no state.
class Scheduler
{
public:
    virtual ~Scheduler() = default;

    [[nodiscard]] virtual const ScriptDialect &dialect() const = 0;
    [[nodiscard]] const SchedulerTraits &traits() const { return dialect().traits(); }
    [[nodiscard]] QString name() const { return traits().name; }
    /// With the reason, for the user.
    [[nodiscard]] virtual QMap<Ability, QString> lacks() const { return {}; }

    /// A command that succeeds where this scheduler is installed and configured.
    [[nodiscard]] virtual QByteArray detect() const = 0;
    /// One that succeeds where it passes a display on to jobs.
    [[nodiscard]] virtual QByteArray x11Test() const { return "true"; }
    /// Fails, rather than giving fewer jobs, when the scheduler did not answer in full.
    [[nodiscard]] virtual Query<Snapshot> poll(const PollRequest &request) const = 0;
    /// With the user's jobs that ended within that time. A site that keeps no accounting gives nothing, and no error.
    [[nodiscard]] virtual Query<Accounting> accounting(Seconds finishedWithin, bool wantsPolicy) const = 0;
    /// Which GPUs the user's running jobs have, where a poll does not tell. The script is empty if nothing does.
    [[nodiscard]] virtual Query<QList<GpuHolding>> gpusOf(const QStringList & /*jobIds*/) const { return {}; }
    /// Completes a snapshot that has been put together from polls and accounting.
    virtual void reconcile(Snapshot & /*snapshot*/, const Snapshot & /*previous*/) const {}
    /// Gives the new job's id. The tag is stored with the job, for findByTag().
    [[nodiscard]] virtual Query<QString> submit(const JobScript &script, const QString &tag) const = 0;
    /// Tests a script without queueing it. The query's script is empty where the scheduler has no way to.
    [[nodiscard]] virtual Query<DryRun> dryRun(const JobScript & /*script*/) const { return {}; }
    /// Gives the job's id, or nothing if the scheduler knows no job with the tag that is at most `age` old.
    [[nodiscard]] virtual Query<std::optional<QString>> findByTag(const QString &tag, Seconds age) const = 0;
    [[nodiscard]] virtual Query<void> control(JobAction action, const QStringList &jobIds) const = 0;
    /// It is asked only for those of its traits' changeableFields.
    [[nodiscard]] virtual Query<void> update(const QString & /*jobId*/, const JobChange & /*change*/) const
    {
        return {};
    }
    /// The job's file, or that of each task of an array. Those that have not started are left out.
    [[nodiscard]] virtual Query<QList<TaskLog>> locateLogs(const QString &jobId, LogStream stream,
                                                           const std::optional<KeptLogs> &kept) const = 0;
    /// The file itself, where that path may be a folder or a pattern. The script is empty where it cannot.
    [[nodiscard]] virtual Query<QString> logWithin(const QString & /*path*/, const QString & /*jobId*/,
                                                   LogStream /*stream*/) const
    {
        return {};
    }
    [[nodiscard]] virtual Query<JobRecord> fetchRecord(const QString &jobId) const = 0;
    /// From accounting. An array's id gives its tasks.
    [[nodiscard]] virtual Query<QList<Job>> finishedJobs(const QStringList &jobIds) const = 0;
    /// See ClusterBackend.
    [[nodiscard]] virtual Query<QList<PastJob>> pastJobs(TimeWindow window) const = 0;
    /// See ClusterBackend. The script is empty where accounting does not say on which nodes jobs ran.
    [[nodiscard]] virtual Query<QList<Job>> everyonesRuns(TimeWindow /*window*/) const { return {}; }
    [[nodiscard]] virtual Query<QHash<QString, MemoryUse>> memoryInUse(const QList<Job> &running) const = 0;
    [[nodiscard]] virtual Query<QList<GpuReading>> measureGpus(const QString &jobId) const = 0;
    /// The script that a job was submitted with, or nothing if it is no longer kept.
    [[nodiscard]] virtual Query<std::optional<QByteArray>> fetchScript(const QString &jobId) const = 0;
    /// Of a job that it still has. The query's script is empty where it cannot be asked.
    [[nodiscard]] virtual Query<JobSource> fetchSource(const QString & /*jobId*/) const { return {}; }
    [[nodiscard]] virtual bool isJobId(const QString &text) const = 0;
    /// Null if it has no output that users save.
    [[nodiscard]] virtual std::unique_ptr<SavedOutputReader> savedOutputReader() const { return {}; }

    /// Whether its words for a job's wait can mean this limit.
    [[nodiscard]] virtual bool blames(const QString & /*reason*/, const ResourceLimit & /*limit*/,
                                      bool /*isOfQos*/) const
    {
        return true;
    }
    /// Fills in what its words for the jobs' reasons and dependencies mean.
    void interpret(QList<Job> &jobs) const;
    /// Due before ids go into a command, where one could be taken for an option.
    [[nodiscard]] Result<> checkIds(const QStringList &jobIds) const;

protected:
    /// Patterns for the start of a reason, after those that all schedulers share. The first that matches counts.
    using ReasonTable = QList<std::pair<const char *, WaitReason>>;
    [[nodiscard]] virtual ReasonTable waitReasons() const = 0;
};

} // namespace slipway
