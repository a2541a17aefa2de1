#include "core/Tr.h"
#include "schedulers/SavedOutput.h"
#include "schedulers/slurm/Json.h"
#include "schedulers/slurm/SacctParser.h"
#include "workload/Formats.h"

namespace slipway {

Result<LineReader> openAsText(const QString &path)
{
    LineReader lines(path);
    if (!lines.startsWith('{'))
        return lines;
    return lines.readAll(maxSavedBytes)
        .and_then([](const QString &text) {
            return slurm::isSlurmJson(text) ? slurm::textOfJson(text) : slurm::JsonAsText();
        })
        .map([](const slurm::JsonAsText &json) { return LineReader::ofText(json.table); });
}

Result<> readAccounting(TableReader &table, Workload &workload)
{
    if (table.column({"jobid", "jobidraw"}) < 0 || !table.has("submit") || !table.has("end") ||
        table.column({"ncpus", "alloccpus", "reqcpus", "reqtres", "alloctres"}) < 0)
        return table.lines().fault(
            Tr::tr("Accounting needs the columns JobID, Submit, Start, End, and NCPUS or AllocTRES."));

    const auto add = [&](const PastJob &job, qint64 line) -> Result<> {
        // A job that was held, or that waited for another, could not have started before it became eligible.
        const std::optional<Instant> queued = job.eligible ? job.eligible : job.submitted;
        if (!job.ended || !job.started || !queued || job.cpus.value_or(0) == 0) {
            workload.skipped.add(job.ended ? Tr::tr("never ran") : Tr::tr("not finished"), line);
        } else if (!job.runtime) {
            workload.skipped.add(Tr::tr("ends before it starts"), line);
        } else if (const Result<> added = workload.add(
                       job.id, {*queued, *job.runtime, workload.demandIndex(inferRequest(job)),
                                workload.ownerIndex(job.user, job.account), static_cast<std::uint32_t>(line)});
                   !added) {
            return table.lines().fault(added.error().message, line);
        } else {
            workload.recordedWaits.push_back(
                static_cast<std::int32_t>(std::clamp<qint64>((*job.started - *queued).count(), 0, engine::noLimit)));
        }
        return {};
    };
    return slurm::SacctParser::read(table, add, std::bind_front(&SkippedRecords::add, &workload.skipped),
                                    slurm::SacctParser::Resources::Requested);
}

} // namespace slipway
