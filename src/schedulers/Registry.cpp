#include "schedulers/Registry.h"

#include "schedulers/gridengine/GridEngineScheduler.h"
#include "schedulers/pbs/PbsScheduler.h"
#include "schedulers/slurm/SlurmScheduler.h"

#include <QRegularExpression>

namespace slipway {
namespace {

template <typename T, auto... arguments>
const Scheduler *instance()
{
    static const T scheduler{arguments...};
    return &scheduler;
}

QList<const Scheduler *> &registry()
{
    static QList<const Scheduler *> schedulers{
        instance<slurm::SlurmScheduler>(), // First, since it may come with a qsub and a qstat of its own.
        instance<pbs::PbsScheduler, pbs::Flavour::Pro>(),
        instance<pbs::PbsScheduler, pbs::Flavour::Torque>(),
        instance<gridengine::GridEngineScheduler>(),
    };
    return schedulers;
}

} // namespace

const QList<const Scheduler *> &allSchedulers()
{
    return registry();
}

QStringList schedulerIds()
{
    QStringList ids;
    for (const Scheduler *scheduler : allSchedulers())
        ids.append(scheduler->traits().id);
    return ids;
}

void registerScheduler(const Scheduler &scheduler)
{
    if (!registry().contains(&scheduler))
        registry().prepend(&scheduler);
}

const Scheduler &schedulerOf(const QString &id)
{
    return *allSchedulers().at(schedulerIds().indexOf(id));
}

const ScriptDialect &dialectOf(const QString &id)
{
    return schedulerOf(id).dialect();
}

bool saysQueue(const Snapshot &snapshot)
{
    return schedulerOf(snapshot.scheduler).traits().saysQueue;
}

const ScriptDialect *dialectOfScript(const QString &script, const QString &preferred)
{
    const ScriptDialect *best = nullptr;
    int bestCount = 0;
    const auto affinity = [&](const ScriptDialect &dialect) {
        return dialect.affinityTo(script) + (dialect.traits().id == preferred ? 1 : 0);
    };
    for (const Scheduler *scheduler : allSchedulers()) {
        const QString &directive = scheduler->traits().directive;
        int count = 0;
        for ([[maybe_unused]] const auto &match : QRegularExpression("(?m)^" + directive).globalMatch(script))
            ++count;
        const bool isRival = best && best->traits().directive == directive;
        if (count > bestCount || (isRival && affinity(scheduler->dialect()) > affinity(*best)))
            std::tie(best, bestCount) = std::tuple(&scheduler->dialect(), count);
    }
    return best;
}

} // namespace slipway
