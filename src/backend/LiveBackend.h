#pragma once

#include "backend/ClusterBackend.h"
#include "backend/Poller.h"

#include <QMap>

namespace slipway {

/// A real cluster: a scheduler's commands, run over a transport.
class LiveBackend final : public ClusterBackend
{
public:
    /// Logs in and detects the scheduler. Finding none counts as a failed login. A caller that is about to poll once
    /// can have that done in the same command.
    static Result<std::unique_ptr<ClusterBackend>> open(std::unique_ptr<Transport> transport,
                                                        std::optional<PollScope> firstPoll = {});

    LiveBackend(const Scheduler &scheduler, std::unique_ptr<Transport> transport);

    [[nodiscard]] Capabilities capabilities() const override;
    Result<SnapshotPtr> poll(PollScope scope) override;
    Result<QString> submit(const JobScript &script, const QString &tag) override;
    Result<std::optional<QString>> findByTag(const QString &tag, Seconds age) override;
    Result<> control(JobAction action, const QStringList &jobIds) override;
    Result<QList<Job>> queuedJobs() override;
    Result<> update(const QString &jobId, const JobChange &change) override;
    Result<QHash<QString, LogEnd>> logEnds(const QStringList &taskIds, const QString &label) override;
    Result<QList<JobSource>> sourcesOf(const QStringList &jobIds) override;
    Result<LogChunk> readLog(const LogRequest &request) override;
    Result<std::optional<QByteArray>> scriptOf(const QString &jobId) override;
    Result<QList<qint64>> searchLog(const LogRequest &request, const QString &text) override;
    Result<QList<PastJob>> pastJobs(TimeWindow window) override;
    Result<QList<Job>> everyonesRuns(TimeWindow window) override;
    Result<QHash<QString, MemoryUse>> memoryInUse(const QList<Job> &running) override;
    Result<JobRecord> recordOf(const QString &jobId) override;
    Result<QList<Job>> finishedJobs(const QStringList &jobIds) override;
    Result<QList<GpuReading>> measureGpus(const QString &jobId) override;
    Result<ModuleList> modules() override;
    Result<ModuleList> withPrerequisites(const ModuleList &modules, const QStringList &names) override;
    Result<std::optional<DryRun>> dryRun(const JobScript &script) override;
    Result<RemoteFiles *> files() override { return &m_files; }
    Result<Transport *> loginNode() override { return m_transport.get(); }

private:
    Result<QString> logPath(const LogRequest &request);
    /// By their tasks' numbers. An array may have many, so `isWanted` chooses among them.
    Result<QList<TaskLog>> locateLogs(const QString &jobId, LogStream stream,
                                      const std::function<bool(const TaskLog &)> &isWanted);

    const Scheduler &m_scheduler;
    std::unique_ptr<Transport> m_transport;
    RemoteFiles m_files{*m_transport};
    Poller m_poller{m_scheduler, *m_transport};
    std::mutex m_logPathsMutex;
    QMap<std::pair<QString, LogStream>, QString> m_logPaths; ///< So that following a log costs the scheduler nothing.
};

} // namespace slipway
