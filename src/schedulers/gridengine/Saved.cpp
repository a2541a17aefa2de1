#include "core/Tr.h"
#include "schedulers/gridengine/Accounting.h"
#include "schedulers/gridengine/GridEngineScheduler.h"
#include "schedulers/gridengine/Listings.h"
#include "schedulers/qsub/Values.h"

#include <QRegularExpression>

namespace slipway::gridengine {
namespace {

void addXml(const qsub::XmlElement &root, Snapshot &snapshot)
{
    if (root.name == "qhost")
        snapshot.layout.nodes += readHosts(root);
    else if (root.name == "job_info")
        readQueueListing(root, Qt::LocalTime, false, snapshot);
    for (const JobDetails &details : root.name == "detailed_job_info" ? readJobDetails(root) : QList<JobDetails>())
        snapshot.jobs.emplaceBack(details.job).reason = details.message;
}

/// Of qconf -sq.
std::optional<Partition> queueIn(const QString &text)
{
    const auto valueOf = [&text](const QString &key) {
        return QRegularExpression('^' + key + R"( +([^\s,]+))", QRegularExpression::MultilineOption)
            .match(text)
            .captured(1);
    };
    if (!text.contains("hostlist") || valueOf("qname").isEmpty())
        return {};
    const std::optional<Seconds> limit = qsub::parseTime(valueOf("h_rt"));
    return Partition{.name = valueOf("qname"), .defaultTime = limit, .maxTime = limit};
}

Result<bool> addIfKnown(const QString &text, SavedOutput &saved)
{
    static const QRegularExpression root(R"(\A\s*(?:<\?xml.*\s*)?<(job_info|detailed_job_info|qhost|unknown_jobs)\b)");
    static const QRegularExpression unknownId(R"(<ST_name>([^<]*))");
    const QString rootName = root.match(text).captured(1);
    // That one is not well-formed.
    if (rootName == "unknown_jobs") {
        saved.snapshot.warnings.append(Tr::tr("Grid Engine knew no job %1.").arg(unknownId.match(text).captured(1)));
        return true;
    }
    if (!rootName.isEmpty()) {
        return qsub::readXml(text).map([&saved](const qsub::XmlElement &element) {
            addXml(element, saved.snapshot);
            return true;
        });
    }
    if (const std::optional<Partition> queue = queueIn(text)) {
        saved.snapshot.layout.partitions.append(*queue);
        return true;
    }
    const QList<PastJob> jobs = readAccounting(text, Qt::LocalTime);
    saved.add(jobs);
    if (const QList<int> damaged = jobs.isEmpty() ? QList<int>() : damagedAccountingLines(text); !damaged.isEmpty())
        saved.snapshot.warnings.append(Tr::tr("Damaged records that were skipped: %L1, the first at line %2")
                                           .arg(damaged.size())
                                           .arg(saved.linesAbove + damaged.first()));
    return !jobs.isEmpty();
}

struct Reader final : SavedOutputReader
{
    Result<bool> take(const QString & /*path*/, const QString &text, SavedOutput &saved) override
    {
        return addIfKnown(text, saved);
    }

    Result<> finish(SavedOutput &saved) override
    {
        saved.snapshot.scheduler = "gridengine";
        return {};
    }
};

} // namespace

std::unique_ptr<SavedOutputReader> GridEngineScheduler::savedOutputReader() const
{
    return std::make_unique<Reader>();
}

} // namespace slipway::gridengine
