#include "core/PastJob.h"

#include "core/Tr.h"
#include "core/Units.h"

namespace slipway {

QString explain(PeakDoubt doubt)
{
    switch (doubt) {
    case PeakDoubt::None: break;
    case PeakDoubt::Unstated: return Tr::tr("It is only a lower bound, since it may miss tasks or moments.");
    case PeakDoubt::LargestTask:
        return Tr::tr("Only the largest task was measured. In Slurm, the column TRESUsageInTot has them all.");
    case PeakDoubt::UnmeasuredNodes:
        return Tr::tr("Accounting does not show that every node was measured. It misses what is started through ssh.");
    case PeakDoubt::UnmeasuredSteps: return Tr::tr("Accounting has no measurement of one of the steps.");
    case PeakDoubt::UntimedSteps:
        return Tr::tr("The steps may have run side by side. The columns Start and End would tell.");
    case PeakDoubt::Sampled: return Tr::tr("The samples may have missed the moment at which it used most.");
    case PeakDoubt::PageCache:
        return Tr::tr("It reached the request without a kill, so the peak probably includes cached files, and the job "
                      "may need less.");
    case PeakDoubt::UnknownNodes:
        return Tr::tr("This is for one node. The column NNodes would tell whether there were more.");
    }
    return {};
}

QString displayPeak(qint64 mib, PeakKind kind)
{
    return (kind == PeakKind::LowerBound ? "≥ " : kind == PeakKind::UpperBound ? "≤ " : "") + displayMemory(mib);
}

bool PastJob::stoppedInTime() const
{
    constexpr Seconds usualMargin = std::chrono::minutes(11);
    return state == JobState::Failed && exitCode == timedOutExitCode && runtime && timeLimit &&
           *timeLimit - *runtime <= std::max(*timeLimit / 4, usualMargin);
}

void PastJob::suspectPageCache()
{
    if (peakKind() != PeakKind::Exact || !peakMemoryMiB || !(memoryMiB > 0) || state == JobState::Unknown ||
        isPeakVirtual)
        return;
    // Well past the request, nothing limits memory, and so the peak is real.
    if (100 * *peakMemoryMiB >= 95 * *memoryMiB && 100 * *peakMemoryMiB <= 102 * *memoryMiB)
        peakDoubt = PeakDoubt::PageCache;
}

GpuUsage PastJob::totalGpuUsage() const
{
    if (gpuUsage.isEmpty())
        return {};
    const auto total = [this](std::optional<qint64> GpuUsage::*figure, qsizetype divisor) -> std::optional<qint64> {
        qint64 sum = 0;
        for (const GpuUsage &gpu : gpuUsage) {
            if (!(gpu.*figure))
                return {};
            sum += *(gpu.*figure);
        }
        return (sum + divisor / 2) / divisor;
    };
    return {{},
            total(&GpuUsage::meanPercent, gpuUsage.size()),
            total(&GpuUsage::peakPercent, gpuUsage.size()),
            total(&GpuUsage::peakMiB, 1),
            total(&GpuUsage::memoryMiB, 1)};
}

} // namespace slipway
