#pragma once

#include "schedulers/gridengine/GridEngineDialect.h"
#include "schedulers/qsub/QsubScheduler.h"

namespace slipway::gridengine {

class GridEngineScheduler final : public qsub::QsubScheduler
{
public:
    [[nodiscard]] const ScriptDialect &dialect() const override { return m_dialect; }
    [[nodiscard]] QByteArray detect() const override;
    [[nodiscard]] Query<Snapshot> poll(const PollRequest &request) const override;
    [[nodiscard]] Query<Accounting> accounting(Seconds finishedWithin, bool wantsPolicy) const override;
    [[nodiscard]] Query<DryRun> dryRun(const JobScript &script) const override;
    void reconcile(Snapshot &snapshot, const Snapshot &previous) const override;
    [[nodiscard]] Query<void> control(JobAction action, const QStringList &jobIds) const override;
    [[nodiscard]] Query<void> update(const QString &jobId, const JobChange &change) const override;
    [[nodiscard]] Query<QList<TaskLog>> locateLogs(const QString &jobId, LogStream stream,
                                                   const std::optional<KeptLogs> &kept) const override;
    [[nodiscard]] Query<JobSource> fetchSource(const QString &jobId) const override;
    [[nodiscard]] Query<QString> logWithin(const QString &path, const QString &jobId, LogStream stream) const override;
    [[nodiscard]] Query<JobRecord> fetchRecord(const QString &jobId) const override;
    [[nodiscard]] Query<QList<Job>> finishedJobs(const QStringList &jobIds) const override;
    [[nodiscard]] Query<QList<PastJob>> pastJobs(TimeWindow window) const override;
    [[nodiscard]] Query<QHash<QString, MemoryUse>> memoryInUse(const QList<Job> &running) const override;
    [[nodiscard]] bool isJobId(const QString &text) const override;
    [[nodiscard]] std::unique_ptr<SavedOutputReader> savedOutputReader() const override;

private:
    [[nodiscard]] ReasonTable waitReasons() const override;
    [[nodiscard]] QStringList submitOptions(const QString &script, const QString &tag) const override;
    [[nodiscard]] QByteArray findInQueue(const QString &tag) const override;

    GridEngineDialect m_dialect;
};

} // namespace slipway::gridengine
