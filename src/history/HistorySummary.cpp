#include "history/HistorySummary.h"

namespace slipway {

Efficiency Efficiency::ofMemory(const Run &run)
{
    if (!run.hasExactPeak() || !run.requestedMiB || !run.seconds)
        return {};
    return {*run.peakMiB * run.hours(), *run.requestedMiB * run.hours(), 1};
}

void Efficiency::add(double use, double request)
{
    add({use, request, 1});
}

void Efficiency::add(const Efficiency &part)
{
    used += part.used;
    asked += part.asked;
    jobs += part.jobs;
}

HistorySummary summariseHistory(const History &history, const RunSet &runs)
{
    constexpr qsizetype maxFamilies = 200;
    HistorySummary summary{std::ssize(runs)};
    QList<FamilyTotal> &families = summary.families;
    families.resize(history.families().size());
    for (const Run &run : runs) {
        summary.killedForMemory += run.wasKilledForMemory ? 1 : 0;
        summary.memory.add(Efficiency::ofMemory(run));
        if (run.busyCpus && run.cpus > 0)
            summary.cpus.add(*run.busyCpus * run.hours(), run.cpus * run.hours());
        if (const double cpus = std::max(run.cpus, 1); run.seconds > 0 && run.limitSeconds)
            summary.time.add(cpus * *run.seconds, cpus * *run.limitSeconds);
        FamilyTotal &family = families[run.family];
        family = {&run, family.runs + 1, family.unusedGiBHours + run.unusedGiBHours()};
        summary.unusedGiBHours += run.unusedGiBHours();
    }
    families.removeIf([](const FamilyTotal &total) { return !total.latest; });
    const qsizetype kept = std::min(families.size(), maxFamilies);
    std::ranges::partial_sort(families, families.begin() + kept, std::greater(),
                              [](const FamilyTotal &total) { return std::pair(total.unusedGiBHours, total.latest); });
    families.resize(kept);
    return summary;
}

} // namespace slipway
