#include "core/Job.h"

#include "core/ArrayIndices.h"
#include "core/Tr.h"

namespace slipway {

QString displayName(JobState state)
{
    switch (state) {
    case JobState::Pending: return Tr::tr("Pending");
    case JobState::Held: return Tr::tr("Held");
    case JobState::Running: return Tr::tr("Running");
    case JobState::Suspended: return Tr::tr("Suspended");
    case JobState::Completed: return Tr::tr("Completed");
    case JobState::Failed: return Tr::tr("Failed");
    case JobState::Cancelled: return Tr::tr("Cancelled");
    case JobState::Timeout: return Tr::tr("Timed out");
    case JobState::OutOfMemory: return Tr::tr("Out of memory");
    case JobState::NodeFailure: return Tr::tr("Node failure");
    case JobState::Preempted: return Tr::tr("Preempted");
    case JobState::Unknown: break;
    }
    return Tr::tr("Unknown");
}

std::optional<Seconds> Job::elapsed(Instant now) const
{
    if (!started || !(ended || holdsNodes(state)))
        return {};
    return std::max(ended.value_or(now) - *started, Seconds(0));
}

QStringView Job::arrayId() const
{
    return QStringView(id).first(std::max<qsizetype>(id.indexOf('_'), 0));
}

qint64 Job::taskCount() const
{
    if (!id.endsWith(']'))
        return 1;
    qint64 count = 0;
    for (const IndexRange &range :
         parseArray(QStringView(id).sliced(id.indexOf('[') + 1).chopped(1)).value_or(ArrayRequest()).ranges)
        count += (range.last - range.first) / range.step + 1;
    return std::max<qint64>(count, 1);
}

std::vector<int> Job::taskIndices() const
{
    if (arrayId().isEmpty())
        return {};
    return arrayIndices(parseArray(id.sliced(arrayId().size() + 1).remove('[').remove(']')).value_or(ArrayRequest()));
}

bool Job::belongsTo(QStringView jobId) const
{
    return id.startsWith(jobId) && (id.size() == jobId.size() || id[jobId.size()] == u'_');
}

} // namespace slipway
