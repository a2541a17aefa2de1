#include "backend/ClusterBackend.h"

#include "backend/LogFile.h"
#include "core/Tr.h"
#include "schedulers/Registry.h"

namespace slipway {
namespace {

tl::unexpected<Error> readOnly()
{
    return fail(ErrorKind::Refused, Tr::tr("Saved output is read-only."),
                Tr::tr("Connect to the cluster, or simulate a copy of it."));
}

} // namespace

const ScriptDialect &Capabilities::dialectFor(const QString &script) const
{
    return secondDialect && dialectOfScript(script) == secondDialect ? *secondDialect : *dialect;
}

Result<QString> ClusterBackend::submit(const JobScript & /*script*/, const QString & /*tag*/)
{
    return readOnly();
}

Result<std::optional<QString>> ClusterBackend::findByTag(const QString & /*tag*/, Seconds /*age*/)
{
    return readOnly();
}

Result<QList<PastJob>> ClusterBackend::pastJobs(TimeWindow /*window*/)
{
    return readOnly();
}

Result<QList<Job>> ClusterBackend::everyonesRuns(TimeWindow /*window*/)
{
    return fail(ErrorKind::Refused, Tr::tr("Accounting here does not say where other users' jobs ran."));
}

Result<QHash<QString, MemoryUse>> ClusterBackend::memoryInUse(const QList<Job> & /*running*/)
{
    return readOnly();
}

Result<Transport *> ClusterBackend::loginNode()
{
    return fail(ErrorKind::Refused, Tr::tr("Only a real cluster has a login node."));
}

Result<> ClusterBackend::control(JobAction /*action*/, const QStringList & /*jobIds*/)
{
    return readOnly();
}

Result<LogChunk> ClusterBackend::readLog(const LogRequest & /*request*/)
{
    return readOnly();
}

Result<QList<qint64>> ClusterBackend::searchLog(const LogRequest &request, const QString &text)
{
    return readLog({request.jobId, request.stream, 0}).map([&text](const LogChunk &chunk) {
        const QString log = QString::fromUtf8(chunk.bytes);
        QList<qint64> offsets;
        for (qsizetype at = log.indexOf(text, 0, Qt::CaseInsensitive); at >= 0 && offsets.size() < maxLogMatches;
             at = log.indexOf(text, at + 1, Qt::CaseInsensitive))
            offsets.append(QStringView(log).first(at).toUtf8().size());
        return offsets;
    });
}

Result<JobRecord> ClusterBackend::recordOf(const QString & /*jobId*/)
{
    return JobRecord();
}

Result<QList<Job>> ClusterBackend::finishedJobs(const QStringList & /*jobIds*/)
{
    return QList<Job>();
}

Result<QList<GpuReading>> ClusterBackend::measureGpus(const QString & /*jobId*/)
{
    return fail(ErrorKind::Refused, Tr::tr("Only a real cluster's GPUs can be measured."));
}

Result<std::optional<QByteArray>> ClusterBackend::scriptOf(const QString & /*jobId*/)
{
    return std::nullopt;
}

Result<QList<JobSource>> ClusterBackend::sourcesOf(const QStringList &jobIds)
{
    return QList<JobSource>(jobIds.size());
}

Result<QList<Job>> ClusterBackend::queuedJobs()
{
    return QList<Job>();
}

Result<> ClusterBackend::update(const QString & /*jobId*/, const JobChange & /*change*/)
{
    return readOnly();
}

Result<QHash<QString, LogEnd>> ClusterBackend::logEnds(const QStringList &taskIds, const QString &label)
{
    QHash<QString, LogEnd> ends;
    for (const QString &id : taskIds) {
        const QString tail = QString::fromUtf8(readLog({id}).value_or(LogChunk()).bytes);
        ends.insert(id, {tail, figureIn(tail, label)});
    }
    return ends;
}

Result<ModuleList> ClusterBackend::modules()
{
    return ModuleList();
}

Result<ModuleList> ClusterBackend::withPrerequisites(const ModuleList &modules, const QStringList & /*names*/)
{
    return modules;
}

Result<std::optional<DryRun>> ClusterBackend::dryRun(const JobScript & /*script*/)
{
    return std::nullopt;
}

Result<RemoteFiles *> ClusterBackend::files()
{
    return fail(ErrorKind::Refused, Tr::tr("Only a real cluster has files."));
}

Result<> ClusterBackend::steer(const steering::Command & /*command*/)
{
    return fail(ErrorKind::Refused, Tr::tr("Only a simulated cluster's clock and nodes can be changed."));
}

} // namespace slipway
