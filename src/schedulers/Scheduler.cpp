#include "schedulers/Scheduler.h"

#include "core/Tr.h"
#include "schedulers/gridengine/GridEngineScheduler.h"
#include "schedulers/pbs/PbsScheduler.h"
#include "schedulers/slurm/SlurmScheduler.h"

namespace slipway {

Result<> Scheduler::checkIds(const QStringList &jobIds) const
{
    for (const QString &id : jobIds) {
        if (!isJobId(id))
            return fail(ErrorKind::BadInput, Tr::tr("\"%1\" is not a job id.").arg(id));
    }
    return {};
}

const Scheduler &schedulerOf(SchedulerKind kind)
{
    static const slurm::SlurmScheduler slurm;
    static const pbs::PbsProScheduler pbsPro;
    static const pbs::TorqueScheduler torque;
    static const gridengine::GridEngineScheduler gridEngine;
    return *std::array<const Scheduler *, 4>{&slurm, &pbsPro, &torque, &gridEngine}.at(static_cast<std::size_t>(kind));
}

} // namespace slipway
