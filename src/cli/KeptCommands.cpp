// The commands about jobs that Slipway has kept: script, report and forget.

#include "cli/Command.h"
#include "cli/Output.h"
#include "monitor/EarlierJobs.h"
#include "monitor/HelpDeskReport.h"

namespace slipway::cli {
namespace {

/// A scheduler that has the job knows best, in case its id has been used again. A simulated one keeps no commands.
Result<QByteArray> findScript(const Invocation &invocation, const ClusterSource &source)
{
    const QString id = invocation.arguments().first();
    const std::optional<QByteArray> kept = KeptJobs(invocation.context().dataFolder, source.key()).script(id);
    if (kept && source.provenance() == Provenance::Simulated)
        return *kept;
    const auto found = invocation.backend().and_then([&id](const auto &backend) { return backend->scriptOf(id); });
    if (found && *found)
        return **found;
    if (kept && (found || found.error().kind != ErrorKind::BadInput))
        return *kept;
    return fail(
        found ? Error{ErrorKind::Refused, Tr::tr("Neither Slipway nor the cluster has the script of job %1.").arg(id)}
              : found.error());
}

Result<> script(const Invocation &invocation)
{
    return invocation.source()
        .and_then(std::bind_front(findScript, std::cref(invocation)))
        .map([&invocation](const QByteArray &bytes) {
            printAnswer(invocation.wantsJson(),
                        {{"id", invocation.arguments().first()}, {"script", QString::fromUtf8(bytes)}}, bytes);
        });
}

Result<QString> reportOn(ClusterBackend &backend, const QString &id, const ClusterSource &source)
{
    return backend.pollCluster().and_then([&](const SnapshotPtr &snapshot) {
        return findJobRows(backend, *snapshot, id).and_then([&](const QList<Job> &rows) {
            const Job job = std::ranges::max(
                rows, {}, [](const Job &row) { return std::pair(hasFailed(row.state), row.started.has_value()); });
            return helpDeskReport(backend, snapshot, job, source);
        });
    });
}

Result<> report(const Invocation &invocation)
{
    return invocation.backend(PollScope::Cluster)
        .and_then([&](const auto &backend) {
            return reportOn(*backend, invocation.arguments().first(), *invocation.source());
        })
        .map([&invocation](const QString &text) {
            if (invocation.wantsJson())
                printJson(QJsonObject{{"id", invocation.arguments().first()}, {"text", text}});
            else
                std::ranges::for_each(text.trimmed().split('\n'), say);
        });
}

Result<> forget(const Invocation &invocation)
{
    return invocation.source().and_then([&invocation](const ClusterSource &source) {
        const KeptJobs kept(invocation.context().dataFolder, source.key());
        Result<> done;
        for (const QString &id : invocation.arguments()) {
            const Result<> removed = kept.find(id)
                                         ? kept.remove(id)
                                         : fail(ErrorKind::Refused, Tr::tr("Nothing is kept of job %1.").arg(id));
            done = done ? removed : done;
        }
        if (done && invocation.wantsJson())
            printJson(QJsonObject{{"ids", QJsonArray::fromStringList(invocation.arguments())}});
        return done;
    });
}

} // namespace

QList<Command> keptCommands()
{
    return {{.name = "script",
             .syntax = "SOURCE ID",
             .summary = Tr::tr("Print a job's script as it was submitted."),
             .run = script},
            {.name = "report",
             .syntax = "SOURCE ID",
             .summary = Tr::tr("Print a report on a job for a help desk."),
             .run = report},
            {.name = "forget",
             .syntax = "SOURCE ID...",
             .summary = Tr::tr("Delete what this computer keeps of jobs."),
             .run = forget}};
}

} // namespace slipway::cli
