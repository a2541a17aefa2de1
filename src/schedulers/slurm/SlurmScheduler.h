#pragma once

#include "schedulers/Scheduler.h"
#include "schedulers/slurm/SlurmDialect.h"

namespace slipway::slurm {

/// Its queries are defined in the files of their subjects, beside the readers of their answers.
class SlurmScheduler final : public Scheduler
{
public:
    [[nodiscard]] const ScriptDialect &dialect() const override { return m_dialect; }

    [[nodiscard]] QByteArray detect() const override;
    [[nodiscard]] Query<Snapshot> poll(const PollRequest &request) const override;
    [[nodiscard]] Query<Accounting> accounting(Seconds finishedWithin, bool wantsPolicy) const override;
    [[nodiscard]] QByteArray x11Test() const override { return "scontrol show config | grep -qi '^PrologFlags.*x11'"; }
    [[nodiscard]] Query<QList<GpuHolding>> gpusOf(const QStringList &jobIds) const override;
    void reconcile(Snapshot &snapshot, const Snapshot &previous) const override;
    [[nodiscard]] Query<QString> submit(const JobScript &script, const QString &tag) const override;
    [[nodiscard]] Query<DryRun> dryRun(const JobScript &script) const override;
    [[nodiscard]] bool blames(const QString &reason, const ResourceLimit &limit, bool isOfQos) const override;
    [[nodiscard]] Query<std::optional<QString>> findByTag(const QString &tag, Seconds age) const override;
    [[nodiscard]] Query<void> control(JobAction action, const QStringList &jobIds) const override;
    [[nodiscard]] Query<void> update(const QString &jobId, const JobChange &change) const override;
    [[nodiscard]] Query<QList<TaskLog>> locateLogs(const QString &jobId, LogStream stream,
                                                   const std::optional<KeptLogs> &kept) const override;
    [[nodiscard]] Query<QString> logWithin(const QString &path, const QString &jobId, LogStream stream) const override;
    [[nodiscard]] Query<JobSource> fetchSource(const QString &jobId) const override;
    [[nodiscard]] Query<std::optional<QByteArray>> fetchScript(const QString &jobId) const override;
    [[nodiscard]] Query<JobRecord> fetchRecord(const QString &jobId) const override;
    [[nodiscard]] Query<QList<Job>> finishedJobs(const QStringList &jobIds) const override;
    [[nodiscard]] Query<QList<PastJob>> pastJobs(TimeWindow window) const override;
    [[nodiscard]] Query<QList<Job>> everyonesRuns(TimeWindow window) const override;
    [[nodiscard]] Query<QHash<QString, MemoryUse>> memoryInUse(const QList<Job> &running) const override;
    [[nodiscard]] Query<QList<GpuReading>> measureGpus(const QString &jobId) const override;
    [[nodiscard]] bool isJobId(const QString &text) const override;
    [[nodiscard]] std::unique_ptr<SavedOutputReader> savedOutputReader() const override;

private:
    [[nodiscard]] ReasonTable waitReasons() const override;
    SlurmDialect m_dialect;
};

} // namespace slipway::slurm
