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
    return std::max(ended.value_or(now) - *started - extras->suspendedFor.value_or(Seconds(0)), Seconds(0));
}

QStringView Job::arrayId() const
{
    const JobId parts(id);
    return parts.tasks().isEmpty() ? QStringView() : parts.number();
}

bool Job::waitsForALimit() const
{
    using enum WaitReason;
    return isWaiting(state) &&
           std::ranges::count(std::array{JobLimit, UsageLimit, TimeBudget, Licences}, waitReason) > 0;
}

qint64 Job::taskCount() const
{
    const JobId parts(id);
    if (!parts.isTaskSet())
        return 1;
    qint64 count = 0;
    for (const IndexRange &range : parseArray(parts.tasks()).value_or(ArrayRequest()).ranges)
        count += (range.last - range.first) / range.step + 1;
    return std::max<qint64>(count, 1);
}

std::vector<int> Job::taskIndices() const
{
    return arrayIndices(parseArray(JobId(id).tasks()).value_or(ArrayRequest()));
}

bool Job::belongsTo(QStringView jobId) const
{
    const JobId own(id);
    const JobId other(jobId);
    return own.number() == other.number() && (other.tasks().isEmpty() || own.tasks() == other.tasks());
}

bool Job::runsAt(Instant time) const
{
    constexpr std::chrono::hours grace{1};
    if (!started || *started > time)
        return false;
    return ended ? *ended > time : holdsNodes(state) && (!timeLimit || time < *started + *timeLimit + grace);
}

} // namespace slipway
