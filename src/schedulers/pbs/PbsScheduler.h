#pragma once

#include "schedulers/pbs/Jobs.h"
#include "schedulers/pbs/PbsDialect.h"
#include "schedulers/qsub/QsubScheduler.h"

namespace slipway::pbs {

/// Torque, or PBS Pro and with it OpenPBS.
class PbsScheduler final : public qsub::QsubScheduler
{
public:
    explicit PbsScheduler(Flavour flavour)
        : m_dialect(flavour)
    {}

    [[nodiscard]] const ScriptDialect &dialect() const override { return m_dialect; }
    [[nodiscard]] QByteArray detect() const override;
    [[nodiscard]] Query<Snapshot> poll(const PollRequest &request) const override;
    [[nodiscard]] Query<Accounting> accounting(Seconds finishedWithin, bool wantsPolicy) const override;
    [[nodiscard]] Query<void> control(JobAction action, const QStringList &jobIds) const override;
    [[nodiscard]] Query<void> update(const QString &jobId, const JobChange &change) const override;
    [[nodiscard]] Query<QList<TaskLog>> locateLogs(const QString &jobId, LogStream stream,
                                                   const std::optional<KeptLogs> &kept) const override;
    [[nodiscard]] Query<JobSource> fetchSource(const QString &jobId) const override;
    [[nodiscard]] Query<JobRecord> fetchRecord(const QString &jobId) const override;
    [[nodiscard]] Query<QList<Job>> finishedJobs(const QStringList &jobIds) const override;
    [[nodiscard]] Query<QList<PastJob>> pastJobs(TimeWindow window) const override;
    [[nodiscard]] Query<QHash<QString, MemoryUse>> memoryInUse(const QList<Job> &running) const override;
    [[nodiscard]] bool isJobId(const QString &text) const override;
    [[nodiscard]] std::unique_ptr<SavedOutputReader> savedOutputReader() const override;
    [[nodiscard]] QMap<Ability, QString> lacks() const override;

private:
    [[nodiscard]] ReasonTable waitReasons() const override;
    [[nodiscard]] bool submitsFromJobFolder() const override { return true; }
    [[nodiscard]] Flavour flavour() const { return m_dialect.flavour(); }
    [[nodiscard]] bool isPro() const { return flavour() == Flavour::Pro; }
    /// Prints all attributes of the jobs, ended ones and arrays' tasks included. The ids are shell text.
    [[nodiscard]] QByteArray describe(const QByteArray &jobIds) const;

    [[nodiscard]] QStringList submitOptions(const QString &script, const QString &tag) const override;
    [[nodiscard]] QByteArray findInQueue(const QString &tag) const override;
    [[nodiscard]] QList<PastJob> jobsIn(const QString &listing) const { return jobsOf(readText(listing), {flavour()}); }

    PbsDialect m_dialect;
};

} // namespace slipway::pbs
