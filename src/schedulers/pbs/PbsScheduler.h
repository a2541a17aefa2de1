#pragma once

#include "schedulers/pbs/Jobs.h"
#include "schedulers/pbs/PbsDialect.h"
#include "schedulers/qsub/QsubScheduler.h"

namespace slipway::pbs {

/// What PBS Pro and Torque do alike.
class PbsScheduler : public qsub::QsubScheduler
{
public:
    explicit PbsScheduler(Flavour flavour)
        : m_dialect(flavour)
    {}

    [[nodiscard]] const ScriptDialect &dialect() const override { return m_dialect; }
    [[nodiscard]] Query<Snapshot> poll(const PollRequest &request) const override;
    [[nodiscard]] Query<Accounting> accounting(Seconds finishedWithin, bool wantsPolicy) const override;
    [[nodiscard]] Query<void> update(const QString &jobId, const JobChange &change) const override;
    [[nodiscard]] Query<QList<TaskLog>> locateLogs(const QString &jobId, LogStream stream,
                                                   const std::optional<KeptLogs> &kept) const override;
    [[nodiscard]] Query<JobSource> fetchSource(const QString &jobId) const override;
    [[nodiscard]] Query<JobRecord> fetchRecord(const QString &jobId) const override;
    [[nodiscard]] Query<QList<Job>> finishedJobs(const QStringList &jobIds) const override;
    [[nodiscard]] Query<QHash<QString, MemoryUse>> memoryInUse(const QList<Job> &running) const override;
    [[nodiscard]] bool isJobId(const QString &text) const override;
    [[nodiscard]] std::unique_ptr<SavedOutputReader> savedOutputReader() const override;
    [[nodiscard]] QMap<Ability, QString> lacks() const override;

protected:
    [[nodiscard]] ReasonTable waitReasons() const override;
    [[nodiscard]] bool submitsFromJobFolder() const override { return true; }
    [[nodiscard]] Flavour flavour() const { return m_dialect.flavour(); }
    /// Prints all attributes of the jobs, ended ones and arrays' tasks included. The ids are shell text.
    [[nodiscard]] virtual QByteArray describe(const QByteArray &jobIds) const = 0;

    [[nodiscard]] QStringList submitOptions(const QString &script, const QString &tag) const override;
    [[nodiscard]] QByteArray findInQueue(const QString &tag) const override;
    [[nodiscard]] QList<PastJob> jobsIn(const QString &listing) const { return jobsOf(readText(listing), {flavour()}); }

private:
    PbsDialect m_dialect;
};

/// Also OpenPBS.
class PbsProScheduler final : public PbsScheduler
{
public:
    PbsProScheduler()
        : PbsScheduler(Flavour::Pro)
    {}

    [[nodiscard]] QByteArray detect() const override;
    [[nodiscard]] Query<void> control(JobAction action, const QStringList &jobIds) const override;
    [[nodiscard]] Query<QList<PastJob>> pastJobs(TimeWindow window) const override;

private:
    [[nodiscard]] QByteArray describe(const QByteArray &jobIds) const override;
};

class TorqueScheduler final : public PbsScheduler
{
public:
    TorqueScheduler()
        : PbsScheduler(Flavour::Torque)
    {}

    [[nodiscard]] QByteArray detect() const override;
    [[nodiscard]] Query<void> control(JobAction action, const QStringList &jobIds) const override;
    [[nodiscard]] Query<QList<PastJob>> pastJobs(TimeWindow window) const override;

private:
    [[nodiscard]] QByteArray describe(const QByteArray &jobIds) const override;
};

} // namespace slipway::pbs
