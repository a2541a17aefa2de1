#pragma once

#include "schedulers/gridengine/GridEngineDialect.h"
#include "schedulers/qsub/QsubScheduler.h"

namespace slipway::gridengine {

class GridEngineScheduler final : public qsub::QsubScheduler
{
public:
    [[nodiscard]] const ScriptDialect &dialect() const override { return m_dialect; }
    [[nodiscard]] Query<bool> detect() const override;
    [[nodiscard]] Query<Snapshot> poll(const PollExtras &extras) const override;
    [[nodiscard]] Query<void> control(JobAction action, const QStringList &jobIds) const override;
    [[nodiscard]] Query<QString> locateLog(const QString &jobId, LogStream stream) const override;
    [[nodiscard]] Query<JobRecord> fetchRecord(const QString &jobId) const override;
    [[nodiscard]] Query<QList<Job>> finishedJobs(const QStringList &jobIds) const override;
    [[nodiscard]] Query<QList<PastJob>> pastJobs(TimeWindow window) const override;
    [[nodiscard]] Query<QHash<QString, MemoryUse>> memoryInUse() const override;
    [[nodiscard]] bool isJobId(const QString &text) const override;

private:
    [[nodiscard]] QStringList submitOptions(const QString &script, const QString &tag) const override;
    [[nodiscard]] QByteArray findInQueue(const QString &tag) const override;

    GridEngineDialect m_dialect;
};

} // namespace slipway::gridengine
