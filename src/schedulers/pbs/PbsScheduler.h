#pragma once

#include "schedulers/pbs/Jobs.h"
#include "schedulers/pbs/PbsDialect.h"
#include "schedulers/qsub/QsubScheduler.h"

namespace slipway::pbs {

/// What PBS Pro and Torque do alike.
class PbsScheduler : public qsub::QsubScheduler
{
public:
    explicit PbsScheduler(SchedulerKind kind)
        : m_dialect(kind)
    {}

    [[nodiscard]] const ScriptDialect &dialect() const override { return m_dialect; }
    [[nodiscard]] Query<Snapshot> poll(const PollExtras &extras) const override;
    [[nodiscard]] Query<QString> locateLog(const QString &jobId, LogStream stream) const override;
    [[nodiscard]] Query<JobRecord> fetchRecord(const QString &jobId) const override;
    [[nodiscard]] Query<QList<Job>> finishedJobs(const QStringList &jobIds) const override;
    [[nodiscard]] Query<QHash<QString, MemoryUse>> memoryInUse() const override;
    [[nodiscard]] bool isJobId(const QString &text) const override;
    [[nodiscard]] QMap<Ability, QString> lacks() const override;

protected:
    /// Adds "nodes", and whatever else only this kind lists: "reservations", and the user's "finished" jobs.
    virtual void askOwn(Batch &batch, const PollExtras &extras) const = 0;
    /// Prints all attributes of the jobs, ended ones and arrays' tasks included. The ids are shell text.
    [[nodiscard]] virtual QByteArray describe(const QByteArray &jobIds) const = 0;

    [[nodiscard]] QStringList submitOptions(const QString &script, const QString &tag) const override;
    [[nodiscard]] QByteArray findInQueue(const QString &tag) const override;
    [[nodiscard]] QList<PastJob> jobsIn(const QString &listing) const { return jobsOf(readText(listing), {kind()}); }

private:
    PbsDialect m_dialect;
};

/// Also OpenPBS.
class PbsProScheduler final : public PbsScheduler
{
public:
    PbsProScheduler()
        : PbsScheduler(SchedulerKind::PbsPro)
    {}

    [[nodiscard]] Query<bool> detect() const override;
    [[nodiscard]] Query<void> control(JobAction action, const QStringList &jobIds) const override;
    [[nodiscard]] Query<QList<PastJob>> pastJobs(TimeWindow window) const override;

private:
    void askOwn(Batch &batch, const PollExtras &extras) const override;
    [[nodiscard]] QByteArray describe(const QByteArray &jobIds) const override;
};

class TorqueScheduler final : public PbsScheduler
{
public:
    TorqueScheduler()
        : PbsScheduler(SchedulerKind::Torque)
    {}

    [[nodiscard]] Query<bool> detect() const override;
    [[nodiscard]] Query<void> control(JobAction action, const QStringList &jobIds) const override;
    [[nodiscard]] Query<QList<PastJob>> pastJobs(TimeWindow window) const override;

private:
    void askOwn(Batch &batch, const PollExtras &extras) const override;
    [[nodiscard]] QByteArray describe(const QByteArray &jobIds) const override;
};

} // namespace slipway::pbs
