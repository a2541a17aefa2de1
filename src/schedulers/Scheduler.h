#pragma once

#include "core/CommandOutput.h"
#include "core/JobRecord.h"
#include "core/PastJob.h"
#include "core/Snapshot.h"
#include "schedulers/ScriptDialect.h"

#include <functional>

namespace slipway {

/// A POSIX shell script, together with the reader of what it prints.
template <typename T>
struct Query
{
    QByteArray script;
    std::function<Result<T>(const CommandOutput &)> read;
};

/// The parts of a poll that are too costly to ask for every time.
struct PollExtras
{
    bool settings = false;                 ///< The scheduling settings and the user's accounts.
    std::optional<Seconds> finishedWithin; ///< The user's finished jobs, from accounting.
};

/// A window of accounting this short is read however many jobs it has.
inline constexpr std::chrono::hours narrowestAccountingWindow{1};

enum class LogStream { Output, Error };

/// What not every scheduler gives.
enum class Ability { LiveOutput, Steps, Scripts };

/// How to ask one kind of scheduler for things. It runs nothing itself and keeps no state.
class Scheduler
{
public:
    virtual ~Scheduler() = default;

    [[nodiscard]] virtual const ScriptDialect &dialect() const = 0;
    [[nodiscard]] SchedulerKind kind() const { return dialect().kind(); }
    [[nodiscard]] QString name() const { return displayName(kind()); }
    /// With the reason, for the user.
    [[nodiscard]] virtual QMap<Ability, QString> lacks() const { return {}; }

    /// Whether this scheduler's commands are installed and configured.
    [[nodiscard]] virtual Query<bool> detect() const = 0;
    /// Fails, rather than giving fewer jobs, when the scheduler did not answer in full.
    [[nodiscard]] virtual Query<Snapshot> poll(const PollExtras &extras) const = 0;
    /// Gives the new job's id. The tag is stored with the job, for findByTag().
    [[nodiscard]] virtual Query<QString> submit(const JobScript &script, const QString &tag) const = 0;
    /// Gives the job's id, or nothing if the scheduler knows no job with the tag that is at most `age` old.
    [[nodiscard]] virtual Query<std::optional<QString>> findByTag(const QString &tag, Seconds age) const = 0;
    [[nodiscard]] virtual Query<void> control(JobAction action, const QStringList &jobIds) const = 0;
    /// Gives the file's absolute path, or an empty one while the job has not started.
    [[nodiscard]] virtual Query<QString> locateLog(const QString &jobId, LogStream stream) const = 0;
    [[nodiscard]] virtual Query<JobRecord> fetchRecord(const QString &jobId) const = 0;
    /// From accounting. An array's id gives its tasks.
    [[nodiscard]] virtual Query<QList<Job>> finishedJobs(const QStringList &jobIds) const = 0;
    /// See ClusterBackend.
    [[nodiscard]] virtual Query<QList<PastJob>> pastJobs(TimeWindow window) const = 0;
    [[nodiscard]] virtual Query<QHash<QString, MemoryUse>> memoryInUse() const = 0;
    [[nodiscard]] virtual Query<QList<GpuReading>> measureGpus(const QString &jobId) const = 0;
    /// The script that a job was submitted with, or nothing if it is no longer kept.
    [[nodiscard]] virtual Query<std::optional<QByteArray>> fetchScript(const QString &jobId) const = 0;
    [[nodiscard]] virtual bool isJobId(const QString &text) const = 0;

    /// Due before ids go into a command, where one could be taken for an option.
    [[nodiscard]] Result<> checkIds(const QStringList &jobIds) const;
};

const Scheduler &schedulerOf(SchedulerKind kind);

} // namespace slipway
